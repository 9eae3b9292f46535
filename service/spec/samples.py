"""Examples that the rules themselves deal, so that they cannot go out of date."""

from typing import Any

import msgspec

from events.entries import SECRET_BYTES
from events.moments import advance, propose
from games.card_sets import CardLibrary
from games.protocol import AnyGame
from games.registry import registered_games
from hosting.players.decider import Player
from hosting.tables.commands import OpenTable
from hosting.tables.decider import TableDecider
from hosting.tables.setup import Place, new_setup
from projections.table_views import table_view
from service.spec.schemas import Json

_AT = 1_800_000_000_000
_TABLE = "x4kq7mzt2hbw6rdc"
_ANA = Player("p3vn5yfa7jsg2ule", "Ana", _AT)


def samples() -> dict[str, Json]:
    """For the name of a schema, an example from each game."""
    tables = {id: _first_prompt(game) for id, game in registered_games().items()}
    answers = {
        id: {"prompt": table["prompt"]["id"], "action": table["prompt"]["actions"][0]}
        for id, table in tables.items()
    }
    return {"TableView": tables, "Answer": answers}


def _first_prompt(game: type[AnyGame]) -> Any:
    places = [Place(player=_ANA.id), *[Place(bot="random")] * (game.min_seats - 1)]
    opening = OpenTable(new_setup(CardLibrary(None), game.id, {"first_seat": 0}, places))
    decider, secret = TableDecider(), bytes(SECRET_BYTES)
    stored = propose(decider, _TABLE, None, opening, at=_AT, by=_ANA.id, secret=secret)
    assert stored
    moment = advance(decider, _TABLE, None, stored)
    asked = moment.state.ask.seat if moment.state.ask else None
    shown = table_view(moment, _ANA.id, lambda _: _ANA, asked)
    return msgspec.json.decode(msgspec.json.encode(shown))
