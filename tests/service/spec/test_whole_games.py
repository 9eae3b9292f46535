"""Every reply and message of a whole game, and of a tournament, fits the spec."""

import json
from itertools import takewhile

import jsonschema_rs
import pytest

from games.registry import registered_games
from hosting.tournaments.commands import ReleaseRound
from service.http import event_streams
from tests.service.spec.conformance import check_message, check_value, held_to_the_spec

TABLE = {"$ref": "#/components/schemas/TableView"}


def all_that_is_ready(local, client, path, **query):
    """A stream's messages up to now. It is cut off at its first heartbeat."""
    headers = {"Authorization": f"Bearer {client.token}"}
    with local.api.http.stream("GET", path, params=query, headers=headers) as reply:
        lines = takewhile(lambda line: line != ": heartbeat", reply.iter_lines())
        messages = [json.loads(line[6:]) for line in lines if line.startswith("data: ")]
    assert messages
    return messages


@pytest.fixture
def local(local, monkeypatch):
    monkeypatch.setattr(event_streams, "HEARTBEAT_SECONDS", 0.01)
    local.fix_seeds()
    return held_to_the_spec(local)


@pytest.mark.parametrize("game", registered_games().values(), ids=registered_games())
def test_a_whole_game_fits_the_spec(local, game):
    ana, bo = local.players("Ana", "Bo")
    options = list(game.variants().values())[-1]
    clock = {"seconds_per_prompt": 600}
    table = ana.open("me", "open", "bot:greedy", game=game.id, options=options, clock=clock)
    path = f"/v1/tables/{table['id']}"
    bo.sit(table)
    local.skip(601)
    assert local.play_out(table, ana, bo)["status"] == "finished"

    for viewer in "0", "spectator", "all":
        assert ana.events(table, viewer=viewer)
        for message in all_that_is_ready(local, ana, f"{path}/stream", viewer=viewer):
            check_message("stream_table", message)
    for list_path in "/v1/games", "/v1/me/tables", f"/v1/scoreboards/{game.id}":
        assert ana.items(list_path)
    assert ana.get(f"{path}/record") and ana.get(f"/v1/games/{game.id}")
    for message in all_that_is_ready(local, ana, "/v1/me/stream", after="0-0"):
        check_message("stream_notices", message)


def test_a_whole_tournament_fits_the_spec(local):
    (host,) = local.players("Host")
    plan = {"name": "Cup", "game": "tapas", "rounds": 1}
    path = f"/v1/tournaments/{host.post('/v1/tournaments', plan)['id']}"
    for body in {}, {"bot": "greedy"}, {"bot": "greedy"}:
        host.post(f"{path}/entrants", body)
    local.stores.tournaments.execute(path.rpartition("/")[2], ReleaseRound(1), host.id)
    local.work()
    local.play_out(host.get(path)["rounds"][0]["tables"][0], host)
    local.skip(10)

    assert host.get(path)["status"] == "finished"
    assert host.get(f"{path}/record") and host.items("/v1/me/tournaments")
    for message in all_that_is_ready(local, host, f"{path}/stream"):
        check_message("stream_tournament", message)
    for message in all_that_is_ready(local, host, "/v1/me/stream", after="0-0"):
        check_message("stream_notices", message)


def test_a_reply_that_strays_from_the_spec_is_caught(local):
    (ana,) = local.players("Ana")
    table = ana.open("me", "bot:random")
    for stray in {"game": "bambam"}, {"seed": "00"}, {"view": table["view"] | {"deck": ["ham"]}}:
        with pytest.raises(jsonschema_rs.ValidationError):
            check_value(TABLE, table | stray)
