"""The refusals of a tournament's commands."""

from events.refusals import Conflict, Forbidden, Invalid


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
