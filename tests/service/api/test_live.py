"""Server-sent events for a table and for a player."""

from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from projections.projector import wait_for_projections
from service.http import event_streams
from tests.rig.api import Api
from tests.rig.waiting import wait_until


@pytest.fixture
def pair(local):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", game="bambam", options={"first_seat": 0, "modules": []})
    bo.sit(table)
    return ana, bo, ana.look(table)


def path(table):
    return f"/v1/tables/{table['id']}/stream"


def test_each_message_holds_its_events_and_the_table_as_the_caller_may_see_it(local, pair):
    ana, bo, table = pair
    end = local.play_out(table, ana, bo)
    for caller in (bo, local.api):
        messages = list(caller.stream(path(table)))
        assert [id for id, _ in messages] == [str(n) for n in range(1, end["version"] + 1)]
        assert [e for _, message in messages for e in message["events"]] == caller.events(table)
        for _, message in messages[:10]:
            assert message["table"] == caller.look(table, at=message["version"])


def test_a_second_connection_resumes_exactly_while_the_first_lingers(pair):
    ana, bo, table = pair
    old = bo.stream(path(table))
    assert [id for id, _ in islice(old, 2)] == ["1", "2"]
    ana.act(table)
    new = bo.stream(path(table), last_id=2, after=0)
    assert next(new)[0] == next(old)[0] == "3"
    old.close()
    next(player.act(view) for player in (ana, bo) if (view := player.look(table))["prompt"])
    assert next(new)[0] == "4"


def test_a_finished_stream_tells_a_browser_not_to_come_back(local, pair):
    ana, _, table = pair
    ana.post(f"/v1/tables/{table['id']}/resign")
    local.work()
    *_, (last, _) = ana.stream(path(table))
    assert ana.send("GET", path(table), headers={"Last-Event-ID": last}).status_code == 204
    assert ana.refusal("GET", path(table), headers={"Last-Event-ID": "x"}) == (400, "bad_request")


def test_an_idle_stream_has_heartbeats(local, pair, monkeypatch):
    monkeypatch.setattr(event_streams, "HEARTBEAT_SECONDS", 0.01)
    _, _, table = pair
    with local.api.http.stream("GET", path(table), params={"after": table["version"]}) as reply:
        assert next(line for line in reply.iter_lines() if line.startswith(":")) == ": heartbeat"


def test_a_client_that_is_ahead_of_the_log_is_sent_the_newest_version(pair):
    ana, _, table = pair
    id, message = next(ana.stream(path(table), table["version"] + 5))
    assert (id, message["table"]) == (str(table["version"]), table)


def test_a_ticket_opens_streams_for_a_while_and_does_nothing_else(local, pair):
    ana, _, table = pair
    ticket = ana.post("/v1/me/tickets")["ticket"]
    assert ana.token.partition(".")[2] not in ticket
    assert next(local.api.stream(path(table), after=1, ticket=ticket))[1]["table"] == table
    assert local.api.look(table, ticket=ticket)["you"] is None
    assert Api(ana.http, ticket).refusal("GET", "/v1/me") == (401, "unauthorized")

    player, token_id, expires, signature = ticket.split(".")
    stretched = f"{player}.{token_id}.{int(expires) + 1}.{signature}"
    assert local.api.refusal("GET", path(table), ticket=stretched) == (401, "unauthorized")
    local.skip(121)
    assert local.api.refusal("GET", path(table), ticket=ticket) == (401, "unauthorized")


def test_revoking_a_token_ends_its_streams(pair):
    ana, _, table = pair
    issued = ana.post("/v1/me/tokens")
    stolen = Api(ana.http, issued["token"]).stream(path(table), after=1)
    next(stolen)
    ana.ask("DELETE", f"/v1/me/tokens/{issued['id']}")
    ana.act(table)
    assert list(stolen) == []


def test_revoking_a_token_refuses_its_waits(local, pair):
    ana, _, table = pair
    issued = ana.post("/v1/me/tokens")
    stolen, wait = Api(ana.http, issued["token"]), {"after": table["version"], "wait": 60}
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(stolen.refusal, "GET", f"/v1/tables/{table['id']}", **wait)
        wait_until(lambda: local.services.hub.listeners)
        ana.ask("DELETE", f"/v1/me/tokens/{issued['id']}")
        ana.act(table)
    assert waiting.result() == (401, "unauthorized")


def test_closing_the_hub_ends_every_stream(local, pair):
    ana, _, table = pair
    stream = ana.stream(path(table), after=1)
    next(stream)
    local.services.hub.close()
    assert list(stream) == [] and local.services.hub.listeners == 0


def test_a_player_hears_of_starts_turns_and_ends_and_can_resume(local):
    ana, bo = local.players("Ana", "Bo")
    stream = ana.stream("/v1/me/stream")
    table = bo.sit(ana.open("me", "open", options={"first_seat": 0}))
    (first, started), (_, turn) = islice(stream, 2)
    assert (started["type"], turn["type"], turn["table"]) == (
        "game_started",
        "your_turn",
        table["id"],
    )

    bo.post(f"/v1/tables/{table['id']}/resign")
    local.work()
    over = next(stream)[1]
    assert (over["type"], over["status"]) == ("game_over", "finished")
    bo.post(f"/v1/tables/{table['id']}/rematch")
    wait_for_projections(local.stores)
    resumed = [message["type"] for _, message in islice(ana.stream("/v1/me/stream", first), 3)]
    assert resumed == ["your_turn", "game_over", "rematch_offered"]


def test_a_stream_through_a_seats_eyes_ends_when_the_seat_is_anothers(local):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", game="bambam")
    stream = ana.stream(path(table), viewer=0)
    assert next(stream)[0] == "1"
    ana.ask("DELETE", f"/v1/tables/{table['id']}/seats/me")
    bo.sit(table, seat=0)
    ana.sit(table, seat=1)
    assert next(stream, None) is None
    assert ana.refusal("GET", path(table), viewer=0) == (409, "not_over")


def test_a_guests_stream_ends_when_they_leave_a_private_table(local):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", "open", private=True)
    bo.sit(table, invite=table["invite"])
    stream, invited = bo.stream(path(table), 1), bo.stream(path(table), 1, invite=table["invite"])
    assert next(stream)[0] == next(invited)[0] == "2"
    bo.ask("DELETE", f"/v1/tables/{table['id']}/seats/me")
    assert next(stream, None) is None
    assert next(invited)[0] == "3"
