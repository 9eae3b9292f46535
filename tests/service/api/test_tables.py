"""Opening tables, and their seats."""

from concurrent.futures import ThreadPoolExecutor

import pytest


def seats(table):
    return f"/v1/tables/{table['id']}/seats"


def test_a_table_starts_when_no_seat_is_open(local):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", "bot:greedy")
    assert (table["status"], table["you"], table["view"], table["deadline"]) == (
        "open",
        0,
        None,
        None,
    )
    table = bo.sit(table)
    assert (table["status"], table["you"], table["version"]) == ("playing", 1, 2)
    assert [seat["name"] for seat in table["seats"]] == ["Ana", "Bo", "Greedy bot 3"]


def test_bots_play_in_jobs_and_never_in_a_request(local):
    host = local.api.sign_up()
    table = host.open("bot:greedy", "bot:random")
    assert (table["you"], host.look(table)["version"]) == (None, 1)
    local.work()
    assert host.look(table)["status"] == "finished"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"seats": ["me"]}, "2 to 6 seats"),
        ({"seats": ["open"] * 7}, "2 to 6 seats"),
        ({"seats": ["me", "me"]}, "only one seat"),
        ({"seats": ["me", "bot:oracle"]}, "no bot 'oracle'"),
        ({"seats": ["me", "friend"]}, "seats.1"),
        ({"options": {"jokers": True}}, "jokers"),
        ({"options": {"first_seat": 2}}, "first_seat"),
        ({"options": {"card_set": "../secrets"}}, "no card set"),
        ({"clock": {"seconds_per_prompt": 1}}, "clock.seconds_per_prompt"),
        ({"clock": {"seconds_per_prompt": "30"}}, "clock.seconds_per_prompt"),
        ({"private": "yes"}, "private"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_bad_table_is_told_its_cause_and_makes_nothing(local, body, cause):
    ana = local.api.sign_up()
    reply = ana.send("POST", "/v1/tables", {"game": "tapas", "seats": ["me", "open"]} | body)
    assert reply.status_code == 422 and cause in reply.json()["detail"]
    assert set(local.stores.log.streams()) == {f"player:{ana.id}"}


def test_of_several_who_take_the_last_seat_at_once_exactly_one_sits(local):
    host, *others = local.players(*"ABCDEFG")
    table = host.open("me", "open")
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda player: player.send("POST", seats(table), {}), others))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5


def test_sitting_twice_takes_one_seat(local):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", "open")
    assert bo.sit(table) == bo.sit(table)


def test_a_player_may_choose_an_open_seat(local):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", "open")
    assert bo.refusal("POST", seats(table), {"seat": 0}) == (409, "seat_taken")
    assert bo.sit(table, seat=2)["you"] == 2


def test_leaving_opens_the_seat_again_but_only_before_the_start(local):
    ana, bo, cy = local.players("Ana", "Bo", "Cy")
    table = ana.open("me", "open", "open")
    bo.sit(table)
    for _ in range(2):
        bo.ask("DELETE", f"{seats(table)}/me")
    assert cy.sit(table)["you"] == 1
    assert [e["text"] for e in ana.events(table) if e["type"] == "player_seated"] == [
        "Bo sits down.",
        "Cy sits down.",
    ]
    bo.sit(table)
    assert bo.refusal("DELETE", f"{seats(table)}/me") == (409, "not_open")


def test_a_late_retry_does_not_seat_a_player_who_has_left(local):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", "open")
    bo.post(seats(table), key="k")
    bo.ask("DELETE", f"{seats(table)}/me")
    assert bo.post(seats(table), key="k")["you"] is None


def test_only_the_creator_fills_a_table_with_bots_or_cancels_it(local):
    ana, bo = local.players("Ana", "Bo")
    table, other = ana.open("me", "open", "open"), ana.open("me", "open")
    bo.sit(table)
    assert bo.refusal("POST", f"/v1/tables/{table['id']}/bots", {}) == (403, "not_creator")
    assert bo.refusal("DELETE", f"/v1/tables/{other['id']}") == (403, "not_creator")
    filled = ana.post(f"/v1/tables/{table['id']}/bots", {"bot": "random"})
    assert (filled["status"], filled["seats"][2]["bot"]) == ("playing", "random")
    assert ana.ask("DELETE", f"/v1/tables/{other['id']}")["status"] == "abandoned"
    assert bo.refusal("POST", seats(other), {}) == (409, "not_open")


def test_a_private_table_is_for_those_with_its_code(local):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", private=True)
    for tail in ("", "/events", "/stream"):
        assert bo.refusal("GET", f"/v1/tables/{table['id']}{tail}") == (403, "private_table")
    assert bo.refusal("POST", seats(table), {"invite": "guéss"}) == (403, "private_table")
    assert local.api.look(table, invite=table["invite"])["invite"] is None
    assert bo.sit(table, invite=table["invite"])["you"] == 1
    assert bo.look(table)["status"] == "playing"


def test_a_players_entropy_changes_the_deal_under_the_same_seed(local):
    local.fix_seeds()
    ana, bo = local.players("Ana", "Bo")
    one, same, other = (bo.sit(ana.open("me", "open"), entropy=text) for text in ("a", "a", "b"))
    assert one["commitment"] == other["commitment"]
    assert one["view"] == same["view"] != other["view"]


def test_an_idempotency_key_makes_one_table_for_each_caller(local):
    ana, bo = local.players("Ana", "Bo")
    body = {"game": "tapas", "seats": ["me", "open"]}
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: ana.send("POST", "/v1/tables", body, key="k"), range(6)))
    assert {(reply.status_code, reply.text) for reply in replies} == {(201, replies[0].text)}
    assert bo.post("/v1/tables", body, key="k")["id"] != replies[0].json()["id"]
    changed = body | {"game": "bambam"}
    assert ana.refusal("POST", "/v1/tables", changed, key="k") == (422, "idempotency_key_reused")
