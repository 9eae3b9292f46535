"""The refusals of a tournament's commands."""

from typing import Self

from events.refusals import Conflict, Forbidden, Invalid
from languages import _


class NotHost(Forbidden):
    """Only the tournament's host may do this."""


class NotEntrant(Forbidden):
    """Only an entrant may do this."""


class NotOfficial(Forbidden):
    """Only the tournament's host or one of its judges may do this."""


class NotInvited(Forbidden):
    """The tournament is by invitation."""


class BadClaimCode(Forbidden):
    """That is not one of the tournament's claim codes."""


class Disqualified(Forbidden):
    """The entrant is disqualified."""


class EntriesClosed(Conflict):
    """The tournament takes no more entrants."""


class TournamentFull(Conflict):
    """The tournament has reached its cap."""


class AlreadyClaimed(Conflict):
    """The claim code has been used."""


class AlreadyEntered(Conflict):
    """The caller is another entrant of this tournament."""


class NameEntered(Conflict):
    """An entrant has that name already, and may be another person."""


class TableInPlay(Conflict):
    """A table that this depends on is still in play."""


class TooFewEntrants(Conflict):
    """The entrants do not fill one table."""


class NoSuchRound(Conflict):
    """That round is not the next to be played."""


class TournamentOver(Conflict):
    """The tournament has finished."""


class TournamentNotOver(Conflict):
    """The tournament has not finished."""


class TournamentLimit(Conflict):
    """The tournament has as many of these as one may."""


class InvalidPlan(Invalid):
    """The game, format and table sizes do not make a tournament."""


class InvalidResult(Invalid):
    """The result does not fit the table."""


class BadRoster(Invalid):
    """The roster cannot be read in just one way."""

    cause: str | None = None
    """The message without its remedy, if it has one."""

    @classmethod
    def asking(cls, cause: str, remedy: str) -> Self:
        """`remedy` names the query's parameter that would settle it."""
        refusal = cls(_("{cause}; {remedy}", cause=cause, remedy=remedy))
        refusal.cause = cause
        return refusal


class NotAtTable(Forbidden):
    """Only the table's own entrants and the officials may report its result."""


class NotYourName(Forbidden):
    """The entrant is a player who chooses their own name."""


class NotAccepted(Conflict):
    """The player has not accepted the host's invitation."""


class OnRoster(Conflict):
    """The roster has an unclaimed row with the caller's name."""


class SettingFixed(Conflict):
    """Changing that setting now would rewrite what has been played."""


class WrongPlay(Conflict):
    """That is only for a tournament online, or only for one in person."""


class RoundBegun(Conflict):
    """Someone has played in the round, so it cannot be taken back."""


class NoWinner(Conflict):
    """A knockout table has no winner, so the next round cannot be paired."""


class NoReplay(Conflict):
    """The table cannot be played again."""


class NoTimer(Conflict):
    """There is no round in play to time, or it has no timer."""


class ResultSettled(Conflict):
    """An official has settled the table's result."""


class InvalidEntrants(Invalid):
    """The ruling does not fit these entrants."""
