"""The one stream of results. Ratings depend on order, and this stream is that order."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from events.decider import Context, Decider
from events.entries import Entry
from games.shapes import snake_case
from hosting.tables.ending import result_of
from hosting.tables.placing import PLACING_VERSION
from hosting.tables.state import Presence, Status, Table

RESULTS_ID = "all"
POSTING_VERSION = 2
"""Version 1 placed seats by the first rule, and has neither `private` nor `unplayed`."""


class Placing(Struct, frozen=True, omit_defaults=True):
    """One who was `absent` at the end had left a house bot playing for them."""

    player: str
    score: int
    rank: int
    absent: bool = False


class ResultPosted(Struct, frozen=True, omit_defaults=True, tag_field="type", tag=snake_case):
    """How the players of one game did. It may be posted twice, and counts once."""

    table: str
    game: str
    rated: bool
    placings: tuple[Placing, ...]
    private: bool = False
    unplayed: bool = False
    """It ended before each seat had had a turn, so it is not rated and is nobody's win."""
    version: int = 1


class ResultVoided(Struct, frozen=True, tag_field="type", tag=snake_case):
    """The operator has ruled that a game counts for nobody. Its result is posted before this."""

    table: str


ResultEvent: TypeAlias = ResultPosted | ResultVoided


def result_in(entry: Entry) -> ResultEvent:
    event: ResultEvent = msgspec.convert(entry.events[0], ResultEvent)
    return event


def posting_of(table: Table, version: int = POSTING_VERSION) -> ResultPosted | None:
    """What a game adds to the scoreboards once its play is over. House bots are left out."""
    if table.ask or table.status not in (Status.PLAYING, Status.FINISHED):
        return None
    results = result_of(table, 1 if version == 1 else PLACING_VERSION).seats
    placings = tuple(
        Placing(seat.player, result.score, result.rank, result.presence is Presence.AWAY)
        for seat, result in zip(table.seats, results, strict=True)
        if seat.player and not seat.bot
    )
    if not placings:
        return None
    setup, no_bots = table.setup, len(placings) == len(table.seats)
    if version == 1:
        return ResultPosted(table.id, setup.game, no_bots, placings)
    unplayed = len(table.had_turn) < len(table.seats)
    rated = no_bots and not unplayed and not setup.unrated
    return ResultPosted(
        table.id, setup.game, rated, placings, setup.private, unplayed, POSTING_VERSION
    )


class ResultsDecider(Decider[ResultEvent]):
    """The state is only the newest event, so nobody need read the stream to add to it."""

    kind = "results"
    last_entry_is_state = True

    def decide(
        self, state: ResultEvent | None, command: ResultEvent, context: Context
    ) -> Sequence[ResultEvent] | None:
        return None if command == state else [command]

    def evolve(self, state: ResultEvent | None, entry: Entry, context: Context) -> ResultEvent:
        return result_in(entry)

    def action_of(self, state: ResultEvent | None, command: ResultEvent) -> dict[str, Any]:
        return {"type": "void_result" if isinstance(command, ResultVoided) else "post_result"}
