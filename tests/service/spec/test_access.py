"""Who is let in, at every route in the spec. A new route fails here until it has a line."""

import re
from dataclasses import dataclass

import pytest

from events.keys import ANY_STREAM
from service.api.tournaments import rounds
from tests.rig.api import Api
from tests.rig.sockets import Socket
from tests.service.spec.conformance import held_to_the_spec, operations
from tests.service.spec.scene import Scene

OPERATOR_KEY = "an operator's key, long enough"

HOST, OWNER, OPERATOR = {"host"}, {"owner"}, {"operator"}
SEATS = {"owner", "rival"}
MEMBERS = SEATS | HOST
PLAYERS = MEMBERS | {"spectator"}
ANYONE = PLAYERS | {"stranger"}
REASON = {"reason": "Slow play"}


@dataclass
class Door:
    lets_in: set
    thing: str | None = None
    """The scene's table or tournament, if it is not the one in play."""
    body: object = None
    """JSON, text, or a function that makes it from the scene."""
    query: str = ""


def first_action(scene):
    prompt = scene.playing["prompt"]
    return {"prompt": prompt["id"], "action": prompt["actions"][0]}


def claim(scene):
    roster = scene.host.ask(
        "POST", f"/v1/tournaments/{scene.signing_up['id']}/roster", content="name\nCy\n"
    )
    return {"code": roster["items"][0]["claim_code"]}


def doors(lets_in, ids, *terms):
    return dict.fromkeys(ids.split(), Door(lets_in, *terms))


DOORS = {
    **doors(ANYONE, "get_health get_readiness get_metrics get_spec get_docs get_web_client"),
    **doors(ANYONE, "get_player list_games get_game list_tables list_player_tables"),
    **doors(ANYONE, "list_languages"),
    **doors(ANYONE, "get_scoreboard get_scoreboard_row list_rating_changes"),
    **doors(ANYONE, "list_figures list_head_to_head list_player_scores"),
    **doors(PLAYERS, "get_me change_me erase_me list_tokens create_token create_ticket"),
    **doors(PLAYERS, "export_me list_my_tables list_my_tournaments stream_notices"),
    "open_socket": Door(ANYONE),
    "create_player": Door(ANYONE, body={"name": "Cy"}),
    "sign_in_user": Door(OPERATOR, body={"name": "Cy", "user_id": "7"}),
    **doors(OWNER, "revoke_token revoke_sign_in_code"),
    "list_sign_in_codes": Door(PLAYERS),
    "create_sign_in_code": Door(PLAYERS, body={"kind": "link"}),
    "sign_in_with_code": Door(ANYONE, body=lambda scene: {"code": scene.sign_in_code["code"]}),
    # The operator
    **doors(OPERATOR, "get_player_details erase_player export_player list_operator_actions"),
    **doors(OPERATOR, "list_operator_keys revoke_operator_key"),
    **doors(OPERATOR, "void_game stop_any_tournament", None, REASON),
    "find_players": Door(OPERATOR, query="?name=O"),
    "change_player": Door(OPERATOR, body=REASON | {"banned": True}),
    "read_record": Door(OPERATOR, "finished"),
    "add_operator_key": Door(OPERATOR, body={"key": "k" * 24}),
    **doors(OPERATOR, "list_webhooks get_webhook delete_webhook list_webhook_failures"),
    **doors(OPERATOR, "replace_webhook_secret test_webhook resend_deliveries"),
    "create_webhook": Door(OPERATOR, body=lambda scene: {"url": scene.receiver_url}),
    "change_webhook": Door(OPERATOR, body={"paused": True}),
    # Tables
    "create_table": Door(PLAYERS, body={"game": "tapas", "seats": ["me", "open"]}),
    "quick_match": Door(PLAYERS, body={"game": "tapas", "seats": 2}),
    **doors(ANYONE, "get_table list_events stream_table"),
    **doors(SEATS, "resign return_to_seat"),
    **doors(HOST, "cancel_table fill_seats", "open"),
    "take_seat": Door(PLAYERS, "open"),
    "leave_seat": Door(SEATS, "open"),
    "decline": Door(OWNER, "inviting"),
    "remove_guest": Door(HOST, "open"),
    **doors(ANYONE, "get_keys get_receipt"),
    "reveal_entropy": Door(SEATS, "locked", {"entropy": "dice"}),
    "set_orders": Door(SEATS, body={"orders": ["decline_trades"]}),
    "post_action": Door(OWNER, body=first_action),
    "get_record": Door(ANYONE, "finished"),
    **doors(ANYONE, "start_review get_review", "finished"),
    "rematch": Door(SEATS, "finished"),
    # Tournaments
    "create_tournament": Door(PLAYERS, body={"name": "Cup", "game": "tapas", "rounds": 1}),
    **doors(ANYONE, "list_tournaments get_tournament stream_tournament get_standings_csv"),
    **doors(ANYONE, "list_entrants list_rulings"),
    "get_tournament_record": Door(ANYONE, "stopped"),
    "enter_tournament": Door(PLAYERS),
    **doors(OWNER | HOST, "check_in drop_entrant rejoin"),
    "pledge_for_next_table": Door(SEATS, body={"pledge": "a" * 64}),
    "enter_roster": Door(HOST, body="name\nCy\n"),
    "list_roster_columns": Door(HOST, body="name\nCy\n"),
    # The code lets anyone in who is not an entrant already.
    "claim_entrant": Door(ANYONE - SEATS, "signing_up", claim),
    **doors(HOST, "list_claim_codes name_judge remove_judge"),
    **doors(HOST, "start_tournament preview_round", "signing_up"),
    "release_round": Door(HOST, "signing_up", {"number": 1}),
    **doors(HOST, "stop_tournament end_table void_table revoke_penalty", None, REASON),
    **doors(HOST, "disqualify_entrant reinstate_entrant", None, REASON),
    "correct_result": Door(HOST, "voided", REASON | {"ranks": [2, 1]}),
    "give_penalty": Door(HOST, body=REASON | {"entrant": "e1", "points": 1}),
    "change_tournament": Door(HOST, body={"rounds": 3}),
    "hand_over_tournament": Door(HOST, body=lambda scene: {"player": scene.spectator.id}),
    "call_off_tournament": Door(HOST, body=REASON),
    "reopen_tournament": Door(HOST, "stopped", REASON),
    "check_in_many": Door(HOST, body={"entrants": ["e1"]}),
    "rename_entrant": Door(HOST, "from_roster", {"name": "Cyd"}),
    "merge_entrants": Door(HOST, "signing_up", {"into": "e2"}),
    "issue_claim_code": Door(HOST, "signing_up", REASON),
    "swap_seats": Door(HOST, "signing_up", {"number": 1, "entrants": ["e1", "e2"]}),
    "keep_apart": Door(HOST, body={"entrants": ["e1", "e2"]}),
    "withdraw_round": Door(HOST, body=REASON | {"number": 1}),
    "forfeit_entrant": Door(HOST, body=REASON | {"entrant": "e1"}),
    "replay_table": Door(HOST, "voided", REASON),
    "report_result": Door(MEMBERS, "in_person", {"scores": [2, 1]}),
    **doors(HOST, "pause_timer resume_timer", "in_person"),
    "extend_timer": Door(HOST, body={"seconds": 60}),
    "make_qr_codes": Door(ANYONE, body={"texts": ["https://example.org/"]}),
    # Leagues
    "create_league": Door(PLAYERS, body={"name": "Winter", "game": "tapas"}),
    **doors(ANYONE, "list_leagues get_league get_league_csv get_league_record"),
    **doors(PLAYERS, "list_my_leagues"),
    "change_league": Door(HOST, body={"best_events": 1}),
    "merge_members": Door(HOST, body={"into": "m2"}),
    "split_member": Door(HOST, "merged", lambda scene: {"tournament": scene.running["id"]}),
}
# Another's token is not shown to exist, and an entrant cannot be two.
REFUSED_AS = {"revoke_token": 404, "revoke_sign_in_code": 404, "claim_entrant": 409}


class Walk:
    def __init__(self, local, id, private):
        self.local, self.door, self.operation = local, DOORS[id], operations()[id]
        self.scene = scene = Scene(local, private)
        path = self.operation["path"]
        if path.startswith("/v1/scoreboards"):
            assert scene.finished
        self.path = re.sub(r"\{(\w+)\}", lambda m: scene.value(path, m[1], self.door.thing), path)
        self.path += self.door.query
        self.body = self.door.body(scene) if callable(self.door.body) else self.door.body

    def status_for(self, who, **headers):
        caller = Api(None, OPERATOR_KEY) if who == "operator" else getattr(self.scene, who)
        sent = {"content" if isinstance(self.body, str) else "json": self.body}
        headers |= {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
        if self.operation["operationId"] == "open_socket":
            Socket(caller).close()  # It raises unless the handshake succeeds.
            return 200
        method, http = self.operation["method"], self.local.api.http
        with http.stream(method, self.path, headers=headers, **sent) as reply:
            return reply.status_code


@pytest.fixture
def local(make_local, monkeypatch):
    monkeypatch.setattr(rounds, "PAIRING_SECONDS", 0)
    return held_to_the_spec(make_local(operator_key=OPERATOR_KEY))


def entries(local):
    redis = local.stores.redis
    return {key: redis.xlen(key) for key in redis.keys(ANY_STREAM)}


def check_door(local, id, lets_in, private=False):
    walk = Walk(local, id, private)
    before = entries(local)
    for who in sorted(ANYONE - lets_in):
        needs_token = {} not in walk.operation["security"]
        refusal = 401 if who == "stranger" and needs_token else REFUSED_AS.get(id, 403)
        assert walk.status_for(who) == refusal, who
    assert entries(local) == before
    for number, who in enumerate(sorted(lets_in)):
        if number and walk.operation["method"] != "GET":
            walk = Walk(local, id, private)
        assert walk.status_for(who) in (200, 201, 202, 204), who


def test_every_route_in_the_spec_has_its_line():
    assert DOORS.keys() == operations().keys()


@pytest.mark.parametrize("id", DOORS)
def test_a_route_lets_in_only_its_own(local, id):
    check_door(local, id, DOORS[id].lets_in)


@pytest.mark.parametrize(
    "id", [id for id, each in operations().items() if each["path"].startswith("/v1/tables/")]
)
def test_a_private_table_lets_in_only_its_members(local, id):
    check_door(local, id, DOORS[id].lets_in & MEMBERS, private=True)


@pytest.mark.parametrize("id", [id for id, each in operations().items() if each["method"] != "GET"])
def test_a_request_sent_again_is_answered_alike_and_changes_nothing(local, id):
    walk, who = Walk(local, id, private=False), max(DOORS[id].lets_in)
    key = {"Idempotency-Key": "as long and as random as a UUID"}
    first, before = walk.status_for(who, **key), entries(local)
    gone = {"erase_me": 401, "revoke_token": 404, "revoke_sign_in_code": 404}
    assert first in (200, 201, 202, 204) and walk.status_for(who, **key) == gone.get(id, first)
    assert entries(local) == before


def test_a_banned_player_is_let_in_nowhere(local):
    ana = local.api.sign_up()
    ban = REASON | {"banned": True}
    Api(local.api.http, OPERATOR_KEY).ask("PATCH", f"/v1/operator/players/{ana.id}", ban)
    for id, each in operations().items():
        if each["path"].startswith("/v1/"):
            assert ana.refusal(each["method"], each["path"]) == (403, "banned"), id


def test_a_host_sees_no_more_of_a_table_in_play_than_a_stranger(local):
    scene = Scene(local)
    for table in scene.playing, scene.running["rounds"][0]["tables"][0]:
        assert scene.host.look(table) == scene.stranger.look(table)
        assert scene.host.events(table) == scene.stranger.events(table)
        for path in "/record", "?viewer=0", "/events?viewer=all", "/stream?viewer=all":
            assert scene.host.refusal("GET", f"/v1/tables/{table['id']}{path}") == (409, "not_over")
