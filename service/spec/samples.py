"""Examples that the rules themselves deal, so that they cannot go out of date."""

from typing import Any

import msgspec

from events.entries import SECRET_BYTES
from events.moments import advance, propose
from games.cards.library import CardLibrary
from games.protocol import AnyGame
from games.registry import registered_games
from games.secrecy import Onlooker
from hosting.players.decider import Player
from hosting.tables.commands import OpenTable
from hosting.tables.decider import TableDecider
from hosting.tables.setup import SeatSetup, new_setup
from projections.table_views import VersionViews, table_view
from service.spec.schemas import Json

_AT = 1_800_000_000_000
_EVENTS_SHOWN = 6
_TABLE = "x4kq7mzt2hbw6rdc"
_ANA = Player("p3vn5yfa7jsg2ule", "Ana", _AT)


def samples() -> dict[str, Json]:
    """For the name of a schema, an example from each game."""
    found: dict[str, Json] = {}
    for id, game in registered_games().items():
        for name, value in _samples_of(game).items():
            found.setdefault(name, {})[id] = value
    return found


def _samples_of(game: type[AnyGame]) -> Json:
    table, entry = _first_prompt(game)
    seats = ["me", *["bot:random"] * (game.min_seats - 1)]
    return {
        "NewTable": {"game": game.id, "seats": seats, "clock": {"seconds_per_prompt": 60}},
        "MatchWish": {"game": game.id, "seats": game.min_seats, "bots_after_seconds": 30},
        "NewTournament": {"name": "Club night", "game": game.id, "rounds": 4, "top_cut": 4},
        "TableView": table,
        "Answer": {"prompt": table["prompt"]["id"], "action": table["prompt"]["actions"][0]},
        "EntryViewPage": {"items": [entry], "next": None},
    }


def _first_prompt(game: type[AnyGame]) -> Any:
    """A table that has just been dealt, and an entry with the start of its game."""
    places = [SeatSetup(player=_ANA.id), *[SeatSetup(bot="random")] * (game.min_seats - 1)]
    opening = OpenTable(new_setup(CardLibrary(None), game.id, {"first_seat": 0}, places))
    decider, secret = TableDecider(), bytes(SECRET_BYTES)
    stored = propose(decider, _TABLE, None, opening, at=_AT, by=_ANA.id, secret=secret)
    assert stored
    moment = advance(decider, _TABLE, None, stored)
    asked = moment.state.ask.seat if moment.state.ask else None
    shown = table_view(moment, _ANA.id, lambda _: _ANA, asked)
    viewer = Onlooker.SPECTATOR if asked is None else asked
    entry = VersionViews(moment, lambda _: _ANA).entry(viewer)
    entry.events = entry.events[1:_EVENTS_SHOWN]  # The first holds the whole card set.
    return msgspec.json.decode(msgspec.json.encode([shown, entry]))
