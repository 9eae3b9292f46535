"""A tournament in memory whose tables are real, so that it has a record."""

from msgspec.structs import replace

from events.decider import plain
from events.moments import advance, propose
from hosting.records.format import table_record
from hosting.tables.commands import EndTable, ForfeitSeats, OpenTable, ScoreGame
from hosting.tables.decider import TableDecider
from hosting.tournaments.commands import CollectOutcomes, StopTable, VoidTable
from hosting.tournaments.progress import outcome_of
from hosting.tournaments.record import tournament_record
from tests.hosting.tournaments.club import Club


def same(thing):
    return thing


class Chronicle(Club):
    def __init__(self, entrants=0, **terms):
        super().__init__(entrants, game="tapas", **terms)
        self.games = {}

    def stop(
        self, table, *, void=False, ruled=True, forfeits=(), setup=same, outcome=same, reveals=()
    ):
        """The game is stopped as it is dealt. A forger has `forfeits`, `setup` and `outcome`."""
        if ruled:
            self.do((VoidTable if void else StopTable)(table.id, "time"))
        decider, moment, entries = TableDecider(), None, []
        opening = OpenTable(setup(self.state.setup_of(table)))
        taken = [ForfeitSeats(seats) for seats in [table.forfeits + forfeits] if seats]
        ending = [*taken, EndTable(void), *([] if void else [ScoreGame()])]
        for command, by in [(opening, None), *reveals, *((one, None) for one in ending)]:
            stored = propose(decider, table.id, moment, command, at=0, by=by)
            if stored:
                moment = advance(decider, table.id, moment, stored)
                entries.append(stored.entry)
        self.games[table.id] = table_record(moment.state, entries, str)
        self.do(CollectOutcomes((outcome(outcome_of(moment)),)), None)

    def stop_all(self, **how):
        while self.state.status == "playing":
            for table in self.state.in_play:
                self.stop(table, **how)
            self.move_on()
        return self

    def record(self):
        made = tournament_record(self.moment, (stored.entry for stored in self.log), str)
        games = [self.games[table.id] for table in self.state.dealt_tables()]
        return plain(replace(made, tables=games))
