"""Every variant of every game, played by clients that know no rules."""

import json
import random

import pytest

from events.decider import plain
from games.registry import registered_games
from games.secrecy import secrets_of
from hosting.tables.events import events_of

VARIANTS = [
    pytest.param(game.id, options, id=f"{game.id}-{name}")
    for game in registered_games().values()
    for name, options in game.variants().items()
]


@pytest.mark.parametrize(("game", "options"), VARIANTS)
def test_a_variant_is_played_to_its_result(local, game, options):
    ana = local.api.sign_up()
    local.fix_seeds()
    table = ana.open("me", "bot:greedy", "bot:greedy", game=game, options=options)
    end = local.play_out(table, ana)
    assert end["status"] == "finished" and (end["prompt"], end["waiting_for"]) == (None, [])
    assert [seat["seat"] for seat in end["result"]["seats"]] == [0, 1, 2]
    assert min(seat["rank"] for seat in end["result"]["seats"]) == 1


@pytest.mark.parametrize("game", registered_games())
def test_no_reply_during_play_holds_the_seed_or_a_shuffle(local, game):
    ana, rng = local.api.sign_up(), random.Random(1)
    table = ana.open("me", "bot:greedy", game=game)
    path, replies = f"/v1/tables/{table['id']}", [table]
    for _ in range(10):
        local.work()
        table = ana.look(table)
        replies += [table, ana.act(table, rng.choice(table["prompt"]["actions"]))]
    for caller in (ana, local.api):
        replies += [
            caller.look(table, at=1),
            caller.events(table),
            next(caller.stream(f"{path}/stream")),
        ]
        replies += [
            caller.items("/v1/tables", status="playing"),
            caller.send("GET", f"{path}/record").json(),
        ]
    text = json.dumps(replies)

    state = local.stores.tables.load(table["id"]).state
    whole = (
        e for m in local.stores.tables.history(state.id) for e in events_of(state.game, m.entry)
    )
    shuffles = [
        plain(getattr(event, field))
        for event in whole
        for field, seen_by in secrets_of(type(event)).items()
        if not seen_by
    ]
    longest = max(shuffles, key=len)
    assert len(longest) > 30
    assert state.seed.hex() not in text and state.deal_key.hex() not in text
    for run in (longest[:8], longest[-8:], longest[:-9:-1]):
        assert json.dumps(run)[1:-1] not in text
