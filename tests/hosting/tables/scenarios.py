"""Tables to start a scenario from, and the steps that many scenarios share."""

from events.decider import plain
from events.ids import derived_id
from games.cards.library import CardLibrary
from hosting.tables.commands import BotMove, Move, OpenTable, TimeOut
from hosting.tables.decider import TableDecider
from hosting.tables.events import TABLE_EVENTS
from hosting.tables.moves import TIMEOUTS_BEFORE_AWAY
from hosting.tables.setup import SeatSetup, new_setup
from tests.rig.scenario import Scenario

ANA, BO, CY = (derived_id("player", name) for name in ("Ana", "Bo", "Cy"))
OPEN, BOT = SeatSetup(), SeatSetup(bot="random")

_TABLE_EVENTS = {kind.__struct_config__.tag for kind in TABLE_EVENTS}


class TableScenario(Scenario):
    def compared_events(self):
        """The game's own events are left to the game's tests."""
        return [event for event in self.entry.events if event["type"] in _TABLE_EVENTS]

    def safe(self, kind=Move):
        """A command of this kind that answers the open prompt with the safe action."""
        return kind(self.state.prompt_id, plain(self.state.game.safe_action(self.state.state)))

    def other(self, kind=Move):
        """The same, with a legal action that is not the safe one."""
        legal = plain(list(self.state.game.legal_actions(self.state.state)))
        return kind(self.state.prompt_id, next(a for a in legal if a != self.safe().action))

    def when_due(self):
        return self.at(self.due.at)

    def answered(self):
        """The asked player, or the bot that plays the seat, makes the safe move."""
        seat = self.state.seats[self.state.ask.seat]
        if seat.has_person:
            return self.given(self.safe(), by=seat.player)
        return self.when_due().given(self.safe(BotMove))

    def asking(self, seat):
        """Safe moves are made until this seat is asked, or with None, until play is over."""
        table = self
        while (ask := table.state.ask) and ask.seat != seat:
            table = table.answered()
        return table

    def timed_out(self, seat, times=1):
        table = self
        for _ in range(times):
            table = table.asking(seat).when_due()
            table = table.given(table.safe(TimeOut))
        return table

    def away(self, seat):
        return self.timed_out(seat, TIMEOUTS_BEFORE_AWAY)


NO_TABLE = TableScenario(TableDecider())


def setup_of(*seats, **terms):
    """Tapas, with seat 0 first. A seat is a player's id or a `SeatSetup`."""
    places = [SeatSetup(seat) if isinstance(seat, str) else seat for seat in seats]
    return new_setup(CardLibrary(), "tapas", {"first_seat": 0}, places, **terms)


def table_of(*seats, by=ANA, **terms):
    return NO_TABLE.given(OpenTable(setup_of(*seats, **terms)), by)
