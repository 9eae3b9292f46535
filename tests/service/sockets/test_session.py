"""Following and acting on the socket give what HTTP gives."""

import json
from random import Random

import pytest
from prometheus_client import REGISTRY
from redis import ConnectionError

from tests.rig.api import Api
from tests.rig.waiting import wait_until
from tests.service.spec.conformance import check_value

OPERATOR_KEY = "an operator's key, long enough"


def fits(side, message):
    check_value({"$ref": f"#/components/schemas/{side}Message"}, message)
    return message


def timeless(message):
    return {key: value for key, value in message.items() if key not in ("op", "id", "now")}


def test_a_whole_game_is_played_on_two_sockets_and_matches_the_stream(local, pair, open_socket):
    ana, bo, table = pair
    sockets, heard, rng = [open_socket(ana), open_socket(bo)], [[], []], Random(0)
    for socket, views in zip(sockets, ("all", "prompts"), strict=True):
        answer = socket.ask("follow", table=table["id"], views=views)
        assert fits("Server", answer) == {"op": "ok", "ref": 1, "version": 2}
    while not heard[0] or heard[0][-1]["table"]["status"] != "finished":
        for socket, own in zip(sockets, heard, strict=True):
            own.append(socket.next())
        for socket, own in zip(sockets, heard, strict=True):
            if (seen := own[-1]["table"]) and seen["prompt"]:
                done = socket.act(seen, rng.choice(seen["prompt"]["actions"]))
                assert (done["version"], socket.news) == (seen["version"] + 1, [])
        if not heard[0][-1]["table"]["waiting_for"]:
            local.work()

    whole, brief = ([timeless(fits("Server", message)) for message in own] for own in heard)
    path = f"/v1/tables/{table['id']}/stream"
    assert whole == [timeless(message) for _, message in ana.stream(path)]
    streamed = [timeless(message) for _, message in bo.stream(path)]
    for message in streamed[:-1]:
        message["table"] = message["table"] if message["table"]["prompt"] else None
    assert brief == streamed
    assert {message["id"] for message in heard[0]} == {table["id"]}


def test_one_socket_carries_tables_a_tournament_and_notices(local, open_socket):
    ana, bo = local.players("Ana", "Bo")
    socket, tables = open_socket(ana), [ana.open("me", "open") for _ in range(2)]
    cup = ana.post("/v1/tournaments", {"name": "Cup", "game": "tapas", "rounds": 1})
    for table in tables:
        socket.ask("follow", table=table["id"], after=1)
    socket.ask("follow", tournament=cup["id"])
    assert fits("Server", socket.next())["tournament"] == cup
    start = fits("Server", socket.ask("follow", me=True))["after"]
    bo.post(f"/v1/tournaments/{cup['id']}/entrants")
    for table in tables:
        bo.sit(table)
    wanted = {(cup["id"], 2), *((table["id"], 2) for table in tables)}
    started = []
    while wanted or len(started) < 2:
        message = fits("Server", socket.next())
        if message["op"] != "notice":
            wanted.remove((message["id"], message["version"]))
        elif message["notice"]["type"] == "game_started":
            started.append(message)

    again = open_socket(ana)
    again.ask("follow", me=True, after=start)
    assert again.next() == started[0]


def test_following_again_resumes_exactly_and_unfollowing_stops(pair, open_socket):
    ana, bo, table = pair
    socket = open_socket(bo)
    socket.ask("follow", table=table["id"], after=1)
    assert socket.next()["version"] == 2
    socket.ask("follow", table=table["id"], after=2)
    table = ana.act(table)
    assert socket.next()["version"] == 3
    for _ in range(2):
        socket.ask("unfollow", table=table["id"])
    ana.post(f"/v1/tables/{table['id']}/resign")
    socket.ask("ping")
    assert socket.news == []
    socket.ask("follow", table=table["id"], after=99)
    assert socket.next()["table"] == bo.look(table)


def test_a_move_sent_again_by_any_way_is_played_once(pair, open_socket):
    ana, _, table = pair
    assert [open_socket(ana).act(table)["version"] for _ in range(2)] == [3, 3]
    assert ana.act(table)["version"] == 3


def test_a_refusal_is_the_problem_that_http_gives(local, pair, open_socket):
    ana, bo, table = pair
    prompt, action = table["prompt"]["id"], table["prompt"]["actions"][0]
    private = ana.open("me", "open", private=True)
    moves = [
        (bo, table["id"], {"prompt": prompt, "action": action}),
        (ana, table["id"], {"prompt": "9", "action": action}),
        (ana, table["id"], {"prompt": prompt, "action": {"type": "cheat"}}),
        (ana, table["id"], {"prompt": 1, "action": action, "more": 1}),
        (ana, "nowhere", {"prompt": prompt, "action": action}),
    ]
    looks = [(private["id"], {}), (private["id"], {"invite": "x"}), (table["id"], {"viewer": 0})]
    pairs = [
        (
            who.send("POST", f"/v1/tables/{id}/actions", body),
            open_socket(who).send("act", table=id, **body),
        )
        for who, id, body in moves
    ] + [
        (
            bo.send("GET", f"/v1/tables/{id}/stream", **query),
            open_socket(bo).send("follow", table=id, **query),
        )
        for id, query in looks
    ]
    for reply, answer in pairs:
        assert fits("Server", answer)["problem"] | {"request_id": 0} == reply.json() | {
            "request_id": 0
        }
    stranger = open_socket(local.api)
    assert stranger.refusal("act", table=table["id"], **moves[0][2]) == (401, "unauthorized")
    assert stranger.refusal("follow", me=True) == (401, "unauthorized")
    stranger.ask("follow", table=private["id"], invite=private["invite"])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("nonsense", "malformed_json"),
        ("[" * 17 + "]" * 17, "malformed_json"),
        ("[" * 30_000, "malformed_json"),
        ("[]", "invalid_request"),
        ("", "invalid_request"),
        ('{"op": ["act"]}', "invalid_request"),
        ('{"op": "follow"}', "invalid_request"),
        ('{"op": "follow", "table": "a", "me": true}', "invalid_request"),
        ('{"op": "follow", "table": {}}', "invalid_request"),
        ('{"op": "follow", "table": "a", "after": -1}', "invalid_request"),
        ('{"op": "follow", "table": "a", "after": 1e300}', "invalid_request"),
        ('{"op": "follow", "table": "a", "views": "some"}', "invalid_request"),
        ('{"op": "follow", "table": "a", "viewer": []}', "invalid_request"),
        ('{"op": "follow", "me": false}', "invalid_request"),
        ('{"op": "unfollow", "table": []}', "invalid_request"),
        (json.dumps({"op": "ping", "ref": "x" * 300}), "invalid_request"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_message_gets_an_error_and_the_socket_goes_on(local, open_socket, text, code):
    socket = open_socket(local.api)
    socket.link.send(text)
    answer = socket.receive()
    assert (answer["op"], answer["ref"], answer["problem"]["code"]) == ("error", None, code)
    socket.link.send(json.dumps(fits("Client", {"op": "ping", "ref": {"own": ["é", 1]}})))
    assert socket.receive() == {"op": "ok", "ref": {"own": ["é", 1]}}


def test_a_follow_that_loses_its_right_ends_with_an_error(local, open_socket):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", "open", private=True)
    bo.sit(table, invite=table["invite"])
    socket = open_socket(bo)
    ref = socket.ask("follow", table=table["id"], after=2)["ref"]
    bo.ask("DELETE", f"/v1/tables/{table['id']}/seats/me")
    ended = socket.next()
    assert (ended["ref"], ended["problem"]["code"]) == (ref, "private_table")
    socket.ask("ping")


def test_a_ticket_opens_it_and_revoking_the_token_closes_it(local, pair, open_socket):
    ana, _, table = pair
    issued = ana.post("/v1/me/tokens")
    ticket = Api(ana.http, issued["token"]).post("/v1/me/tickets")["ticket"]
    socket = open_socket(local.api, ticket=ticket)
    socket.act(table)
    ana.ask("DELETE", f"/v1/me/tokens/{issued['id']}")
    assert socket.close_code() == 1008
    assert socket.news[-1]["problem"]["code"] == "unauthorized"


def test_a_ban_through_another_process_closes_it(make_local, open_socket):
    here, there = make_local(), make_local(operator_key=OPERATOR_KEY)
    (ana,) = here.players("Ana")
    socket = open_socket(ana)
    socket.ask("ping")
    ban = {"banned": True, "reason": "Abuse"}
    Api(there.api.http, OPERATOR_KEY).ask("PATCH", f"/v1/operator/players/{ana.id}", ban)
    assert socket.close_code() == 1008
    assert socket.news[-1]["problem"]["code"] == "banned"


def test_without_redis_a_request_is_refused_and_a_follow_closes_it(
    local, pair, open_socket, monkeypatch
):
    def away(*_):
        raise ConnectionError

    ana, _, table = pair
    socket = open_socket(ana)
    monkeypatch.setattr(local.stores.log, "append", away)
    action = table["prompt"]["actions"][0]
    answer = socket.send("act", table=table["id"], prompt="1", action=action)
    assert (answer["problem"]["status"], answer["retry_after"]) == (503, 1)
    monkeypatch.setattr(local.stores.tables, "history_from", away)
    socket.link.send(json.dumps({"op": "follow", "table": table["id"]}))
    assert socket.close_code() == 1013


def test_a_stopping_process_closes_it_and_leaves_nothing_behind(local, pair, open_socket):
    ana, _, table = pair
    socket = open_socket(ana)
    socket.ask("follow", table=table["id"], after=2)
    local.services.hub.close()
    assert socket.close_code() == 1001
    wait_until(lambda: local.services.hub.listeners == 0)


def test_its_messages_are_counted_as_requests(pair, open_socket):
    def counted(status):
        labels = {"method": "SOCKET", "route": "act", "status": status}
        return REGISTRY.get_sample_value("sobremesa_requests_total", labels) or 0

    ana, _, table = pair
    before, socket = (counted("200"), counted("422")), open_socket(ana)
    socket.act(table)
    socket.refusal("act")
    assert (counted("200"), counted("422")) == (before[0] + 1, before[1] + 1)


def test_a_minimal_reply_to_a_move_has_no_body(pair):
    ana, _, table = pair
    path, prefer = f"/v1/tables/{table['id']}/actions", {"Prefer": "wait=5, return=minimal"}
    body = {"prompt": "1", "action": table["prompt"]["actions"][0]}
    for _ in range(2):
        reply = ana.send("POST", path, body, headers=prefer)
        assert (reply.status_code, reply.content) == (204, b"")
        assert reply.headers["Preference-Applied"] == "return=minimal"
    assert ana.post(path, body, headers={"Prefer": "return=representation"})["version"] == 3
    assert ana.refusal("POST", path, body | {"prompt": "7"}, headers=prefer)[0] == 409
