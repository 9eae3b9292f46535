"""The refusals of a table's commands."""

from events.refusals import Conflict, Forbidden, Invalid, NotFound
from games.rule_ids import UNSPECIFIED


class PrivateTable(Forbidden):
    """The table is private."""


class NotSeated(Forbidden):
    """The caller has no seat at this table."""


class NotCreator(Forbidden):
    """Only the table's creator may do this."""


class NoSeatKept(Forbidden):
    """No seat at this table is kept for the caller."""


class RemovedFromTable(Forbidden):
    """The table's creator has removed the caller."""


class NoSuchGuest(NotFound):
    """That player is not a guest at this table."""


class NotYourPrompt(Forbidden):
    """The prompt is another seat's."""


class TableFull(Conflict):
    """No seat is left."""


class SeatTaken(Conflict):
    """That seat is not open."""


class NotOpen(Conflict):
    """The table is no longer waiting for players."""


class NotPlaying(Conflict):
    """No game is in play at this table."""


class NotOver(Conflict):
    """The game is not over."""


class AlreadyResigned(Conflict):
    """The caller has resigned."""


class PromptPassed(Conflict):
    """The prompt has had another answer."""


class UnknownPrompt(Conflict):
    """The table has not asked that prompt."""


class RevealNotWanted(Conflict):
    """The table is not waiting for reveals."""


class WrongEntropy(Invalid):
    """The entropy does not match the seat's pledge."""


class PledgeReused(Invalid):
    """A pledge serves for one deal only."""


class NotDue(Conflict):
    """The service's own step is not called for."""


class TooManyOrders(Conflict):
    """The seat has changed its standing orders as often as one may."""


class UnknownOrder(Invalid):
    """The game has no such standing order."""


class InvalidSetup(Invalid):
    """The game, options and seats do not make a table."""


class IllegalAction(Invalid):
    """The action breaks a rule of the game."""

    rule = UNSPECIFIED

    def __init__(self, *args: object, rule: str = UNSPECIFIED) -> None:
        super().__init__(*args)
        self.rule = rule
