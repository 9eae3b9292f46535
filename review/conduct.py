"""How each seat used its time: thinking, timeouts and absences."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal

from msgspec import Struct

from events.moments import Moment
from hosting.tables.events import PromptTimedOut, events_of
from hosting.tables.state import Presence, Table
from review.answers import Answered


class Thought(Struct, frozen=True):
    """The time from a prompt to its player's answer, which is the entry `version`."""

    version: int
    ms: int


class Absence(Struct, frozen=True):
    """From the entry `since` to the entry `until`, a bot stood in. A forfeit is a ruling's."""

    cause: Literal["away", "resigned", "forfeited"]
    since: int
    until: int
    ms: int


class Conduct(Struct, frozen=True):
    decisions: int
    moves_by_service: int
    thoughts: list[Thought]
    """A house bot has none, since the service sets its pace."""
    timeouts: list[int]
    """The version of each."""
    absences: list[Absence]


def conduct_of(seat: int, moments: Sequence[Moment[Table]], answers: Sequence[Answered]) -> Conduct:
    given = [answer for answer in answers if answer.seat == seat]
    return Conduct(
        decisions=sum(answer.is_decision for answer in given),
        moves_by_service=sum(not answer.is_own for answer in given),
        thoughts=[
            Thought(answer.entry.version, answer.after.at - answer.before.asked_at)
            for answer in given
            if answer.is_own and answer.entry.by
        ],
        timeouts=[
            answer.entry.version
            for answer in given
            if PromptTimedOut(seat) in events_of(answer.before.game, answer.entry)
        ],
        absences=list(_absences(seat, moments)),
    )


def _absences(seat: int, moments: Sequence[Moment[Table]]) -> Iterator[Absence]:
    def presence(moment: Moment[Table]) -> Presence:
        return moment.state.seats[seat].presence

    changes = [next(run) for _, run in groupby(moments, presence)]
    end = next(moment for moment in moments if moment.state.is_over)
    for since, until in pairwise([*changes, end]):
        ms = max(until.at - since.at, 0)  # The service's clock may have been set back.
        if presence(since) is Presence.AWAY:
            yield Absence("away", since.version, until.version, ms)
        elif seat in since.state.forfeited:
            yield Absence("forfeited", since.version, until.version, ms)
        elif presence(since) is Presence.RESIGNED:
            yield Absence("resigned", since.version, until.version, ms)
