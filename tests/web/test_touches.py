"""Every kind of action, the rare ones too, can be made by touching what the table draws."""

from pathlib import Path

import msgspec
import pytest

from game_suite.playouts import random_moves, tables
from games.registry import find_game
from games.tapas import actions as tapas_actions

_MODULE = Path(__file__).with_name("touches.js").read_text().replace("export ", "")
TOUCH = f"(example) => {{ {_MODULE} return touch(example); }}"
MOST_GAMES = 40
# It takes an empty deck and an empty hand, which random games of the stand-in set do not reach.
OUT_OF_REACH = {tapas_actions.Pass}


def as_served(table):
    """As much of the API's table as a drawing reads, for the seat that is asked."""
    game, ask = table.game, table.game.asked(table.state)
    names = [f"Player {seat}" for seat in range(game.seats)]
    view = game.view(table.state, ask.seat)
    actions = [
        msgspec.to_builtins(action) | {"text": game.describe_action(action, view, names)}
        for action in game.legal_actions(table.state)
    ]
    served = {
        "game": game.id,
        "seats": [{"seat": seat, "name": name} for seat, name in enumerate(names)],
        "you": ask.seat,
        "waiting_for": [ask.seat],
        "prompt": {"kind": ask.kind, "actions": actions},
        "view": view,
    }
    return msgspec.json.decode(msgspec.json.encode(served))


def examples(kind):
    """A table and an action for each way to answer each kind of prompt, until all types are met."""
    found, unmet = {}, set(kind.action_types) - OUT_OF_REACH
    for table in tables(kind, MOST_GAMES):
        for action in random_moves(table, mistakes=False):
            game, state = table.game, table.state
            way = game.asked(state).kind, type(action), getattr(action, "item", None)
            if way not in found:
                served, index = as_served(table), game.legal_actions(state).index(action)
                found[way] = {"table": served, "action": served["prompt"]["actions"][index]}
                unmet.discard(type(action))
        if not unmet:
            return found
    pytest.fail(f"{MOST_GAMES} games never reached {unmet}")


@pytest.mark.parametrize("game", ["bambam", "tapas"])
def test_every_kind_of_action_is_made_by_touch(visit, game):
    page = visit().open("/nowhere")
    for way, example in examples(find_game(game)).items():
        assert page.evaluate(TOUCH, example) == [example["action"]], way
