"""The one stream of results. Ratings depend on order, and this stream is that order."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from events.decider import Context, Decider
from events.entries import Entry
from games.shapes import snake_case
from hosting.tables.ending import result_of
from hosting.tables.state import Presence, Table

RESULTS_ID = "all"


class Placing(Struct, frozen=True, omit_defaults=True):
    """One who was `absent` at the end had left a house bot playing for them."""

    player: str
    score: int
    rank: int
    absent: bool = False


class ResultPosted(Struct, frozen=True, tag_field="type", tag=snake_case):
    """How the players of one game did. It may be posted twice, and counts once."""

    table: str
    game: str
    rated: bool
    placings: tuple[Placing, ...]


def posting_of(table: Table) -> ResultPosted | None:
    """What a game whose play is over adds to the scoreboards. House bots are left out."""
    placings = tuple(
        Placing(seat.player, result.score, result.rank, result.presence is Presence.AWAY)
        for seat, result in zip(table.seats, result_of(table).seats, strict=True)
        if seat.player and not seat.bot
    )
    rated = len(placings) == len(table.seats)
    return ResultPosted(table.id, table.setup.game, rated, placings) if placings else None


class ResultsDecider(Decider[ResultPosted]):
    """The state is only the newest posting, so nobody need read the stream to add to it."""

    kind = "results"
    forgetful = True

    def decide(
        self, state: ResultPosted | None, command: ResultPosted, context: Context
    ) -> Sequence[ResultPosted] | None:
        return None if command == state else [command]

    def evolve(self, state: ResultPosted | None, entry: Entry, context: Context) -> ResultPosted:
        return msgspec.convert(entry.events[0], ResultPosted)

    def action_of(self, state: ResultPosted | None, command: ResultPosted) -> dict[str, Any]:
        return {"type": "post_result"}
