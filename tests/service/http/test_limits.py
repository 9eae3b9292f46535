"""Rates, and how many streams and tables one caller may have."""

from contextlib import ExitStack

import pytest

from events.times import SECOND, now
from service.http import limits
from service.http.limits import Rate, address_of
from service.http.problems import RateLimited
from tests.rig.api import Api
from tests.rig.redis_server import RedisServer
from tests.rig.waiting import wait_until


@pytest.fixture
def limited(make_local):
    """Makes a service with its limits on, whose clock stands at the start of an hour."""

    def make(**settings):
        local = make_local(rate_limits=True, **settings)
        local.pass_time(3600 - now() % (3600 * SECOND) / SECOND)
        return local

    return make


def statuses(client, count, path="/v1/games", **more):
    return [client.send("GET", path, **more).status_code for _ in range(count)]


def test_past_the_rate_a_caller_is_told_how_long_to_wait(limited):
    local = limited(requests_per_minute=3)
    assert statuses(local.api, 3) == [200] * 3
    reply = local.api.send("GET", "/v1/games")
    assert (reply.status_code, reply.json()["code"]) == (429, "rate_limited")
    assert "3 requests in 60 s" in reply.json()["detail"]
    assert statuses(local.api, 1, "/readyz") == [200]
    wait = int(reply.headers["Retry-After"])
    assert 1 <= wait <= 60
    local.pass_time(wait)
    assert statuses(local.api, 1) == [200]


def test_each_member_of_a_club_has_an_allowance_of_their_own(limited):
    local = limited(requests_per_minute=3)
    for player in local.players("Ana", "Bo", "Cy"):
        assert statuses(player, 4) == [200, 200, 200, 429]


def test_wrong_tokens_count_against_the_address_and_not_against_the_player(limited):
    local = limited(requests_per_minute=3)
    ana = local.client("192.0.2.1").sign_up()
    wrong = Api(local.api.http, f"{ana.id}.{'x' * 43}")
    assert statuses(wrong, 4) == [401, 401, 401, 429]
    assert statuses(wrong, 1, "/v1/me/stream", ticket="x") == [429]
    assert wrong.refusal("POST", "/v1/operator/players") == (429, "rate_limited")
    assert statuses(Api(local.api.http, ana.token), 3) == [200] * 3


def test_sign_ups_are_counted_by_address_whatever_the_token(limited):
    local = limited(sign_ups_per_hour=2, operator_key="k" * 24)
    ana, _ = local.players("Ana", "Bo")
    for caller in local.api, ana:
        assert caller.refusal("POST", "/v1/players", {"name": "Cy"}) == (429, "rate_limited")
    assert local.client("192.0.2.1").sign_up()
    assert Api(local.api.http, "k" * 24).post(
        "/v1/operator/players", {"name": "Cy", "user_id": "1"}
    )


def test_the_players_that_a_host_makes_are_counted_and_a_refusal_enters_none(limited):
    (host,) = limited(sign_ups_per_hour=1).players("Host")
    cup = host.post("/v1/tournaments", {"name": "Cup", "game": "tapas", "rounds": 1})
    roster, entrants = (f"/v1/tournaments/{cup['id']}/{part}" for part in ("roster", "entrants"))

    def rows(count):
        return "name\n" + "".join(f"Player {number}\n" for number in range(count))

    most = limits.ENTERED_PER_SIGN_UP
    assert host.refusal("POST", roster, content=rows(most + 1)) == (429, "rate_limited")
    assert not host.items(entrants)
    for _ in range(2):
        assert host.ask("POST", roster, content=rows(most - 1))
    assert host.post(entrants, {"bot": "greedy"})
    assert host.refusal("POST", entrants, {"bot": "greedy"}) == (429, "rate_limited")
    assert len(host.items(entrants)) == most


def test_processes_share_one_allowance_and_seldom_ask_redis(limited):
    redis = limited().services.scratch
    rates, allowed = [Rate(redis, 6000, 3600, "requests") for _ in range(3)], 0
    redis.config_resetstat()
    with pytest.raises(RateLimited):
        for allowed in range(7000):
            rates[allowed % 3].spend("ana")
    assert 5900 <= allowed <= 6000
    assert redis.info("commandstats")["cmdstat_incrby"]["calls"] <= 201


def test_play_goes_on_while_the_counting_redis_is_away(limited):
    with RedisServer() as queue:
        local = limited(requests_per_minute=1, queue_url=queue.url)
        assert statuses(local.api, 2) == [200, 429]
    assert statuses(local.api, 3) == [200] * 3


@pytest.mark.parametrize(("proxies", "second"), [(0, 429), (1, 200), (2, 429)])
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(limited, proxies, second):
    api = limited(requests_per_minute=1, trusted_proxies=proxies).api
    sent = [{"X-Forwarded-For": f"198.51.100.9, 192.0.2.{last}"} for last in (1, 2)]
    assert [statuses(api, 1, headers=headers)[0] for headers in sent] == [200, second]


def test_a_client_cannot_choose_its_address_behind_a_proxy(limited):
    api = limited(requests_per_minute=1, trusted_proxies=1).api
    sent = [{"X-Forwarded-For": f"198.51.100.{last}, 192.0.2.1"} for last in (1, 2)]
    assert [statuses(api, 1, headers=headers)[0] for headers in sent] == [200, 429]


@pytest.mark.parametrize(
    ("spellings", "address"),
    [
        (["192.0.2.1", "192.0.2.1:5678", "::ffff:192.0.2.1"], "192.0.2.1"),
        (["2001:db8::1", "2001:DB8:0:0:a::2", "[2001:db8::3]:443"], "2001:db8::/64"),
        (["", "{tag} *", "x" * 5000], "unknown"),
    ],
)
def test_one_household_is_one_address(spellings, address):
    assert {address_of(spelling) for spelling in spellings} == {f"address {address}"}


def test_streams_and_waits_share_a_cap_and_give_their_places_back(limited, monkeypatch):
    monkeypatch.setattr(limits, "MAX_STREAMS", 2)
    local = limited()
    ana, bo = local.players("Ana", "Bo")
    path = f"/v1/tables/{ana.open('me', 'open')['id']}"
    cup = ana.post("/v1/tournaments", {"name": "Cup", "game": "tapas", "rounds": 1})
    token = {"Authorization": f"Bearer {ana.token}"}
    for _ in range(3):
        assert ana.send("HEAD", f"{path}/stream").status_code == 200
        assert ana.get(path, wait=0.001, after=1)
    with ExitStack() as streams:
        for each in f"{path}/stream", "/v1/me/stream":
            assert streams.enter_context(ana.http.stream("GET", each, headers=token)).is_success
        for more in f"{path}/stream", f"{path}?wait=1", f"/v1/tournaments/{cup['id']}?wait=1":
            assert ana.refusal("GET", more) == (429, "too_many_streams")
        assert ana.get(path) and bo.get(path, wait=1)
    assert ana.get(path, wait=1)


def test_a_player_has_only_so_many_unfinished_tables(limited, monkeypatch):
    monkeypatch.setattr("usecases.tables.MAX_ACTIVE_TABLES", 1)
    ana, bo = limited().players("Ana", "Bo")
    own, other = ana.open("me", "open"), bo.open("me", "open")
    wait_until(lambda: ana.items("/v1/me/tables"))
    for path, body in (
        ("/v1/tables", {"game": "tapas", "seats": ["me", "open"]}),
        ("/v1/matches", {"game": "tapas", "seats": 2}),
        (f"/v1/tables/{other['id']}/seats", {}),
    ):
        assert ana.refusal("POST", path, body) == (409, "too_many_tables")
    ana.ask("DELETE", f"/v1/tables/{own['id']}")
    wait_until(lambda: not ana.items("/v1/me/tables", status="open"))
    assert ana.sit(other)["status"] == "playing"


def test_a_refused_quick_match_opens_no_table(limited, monkeypatch):
    monkeypatch.setattr("usecases.tables.MAX_ACTIVE_TABLES", 0)
    local = limited()
    (ana,) = local.players("Ana")
    wish = {"game": "tapas", "seats": 2, "clock": {"seconds_per_prompt": 77}}
    assert ana.refusal("POST", "/v1/matches", wish) == (409, "too_many_tables")
    assert not list(local.stores.redis.scan_iter("*table:*"))


def test_a_retry_succeeds_even_if_its_first_try_took_the_last_room(limited, monkeypatch):
    monkeypatch.setattr("usecases.tables.MAX_ACTIVE_TABLES", 1)
    local = limited()
    ana, bo, cy, di = local.players("Ana", "Bo", "Cy", "Di")
    old = cy.sit(di.open("me", "open"))
    cy.post(f"/v1/tables/{old['id']}/resign")
    local.work()
    wait_until(lambda: all(one.items("/v1/me/tables", status="finished") for one in (cy, di)))
    for player, path, body in (
        (ana, "/v1/tables", {"game": "tapas", "seats": ["me", "open"]}),
        (bo, "/v1/matches", {"game": "tapas", "seats": 2}),
        (cy, f"/v1/tables/{old['id']}/rematch", {}),
        (di, f"/v1/tables/{old['id']}/rematch", {}),
    ):
        first = player.post(path, body, key="k")
        wait_until(lambda p=player, t=first: p.items("/v1/me/tables", status=t["status"]))
        assert player.post(path, body, key="k")["id"] == first["id"]


def test_a_player_cannot_make_a_stream_endless_and_can_always_revoke(limited, monkeypatch):
    monkeypatch.setattr(limits, "CHANGES_PER_HOUR", 1)
    ana, bo = limited().players("Ana", "Bo")
    table, token = ana.open("me", "open"), ana.post("/v1/me/tokens")
    for change in (
        ("PATCH", "/v1/me", {"name": "Anna"}),
        ("POST", "/v1/me/tokens", {}),
        ("DELETE", f"/v1/tables/{table['id']}/seats/me"),
    ):
        assert ana.refusal(*change) == (429, "rate_limited")
    assert bo.post("/v1/me/tokens")
    ana.ask("DELETE", f"/v1/me/tokens/{token['id']}")


def test_the_switch_lifts_them_all(make_local, monkeypatch):
    monkeypatch.setattr(limits, "MAX_STREAMS", 0)
    monkeypatch.setattr("usecases.tables.MAX_ACTIVE_TABLES", 0)
    local = make_local(rate_limits=False, requests_per_minute=1, sign_ups_per_hour=1)
    ana, _ = local.players("Ana", "Bo")
    assert ana.look(ana.open("me", "open"), wait=1)
