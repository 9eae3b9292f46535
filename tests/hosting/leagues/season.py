"""A league in memory, whose nights are played in person in an order that a test dictates."""

from msgspec.structs import replace

from events.decider import plain
from events.moments import advance, propose
from hosting.leagues import commands
from hosting.leagues.decider import LeagueDecider
from hosting.leagues.placings import namesakes, placings_of
from hosting.leagues.record import league_record
from hosting.leagues.standings import standings_of
from hosting.leagues.state import LeagueSettings
from hosting.tournaments.commands import Claim, Enter, EnterRoster, NoteCounted, ReportResult
from hosting.tournaments.plan import Play
from tests.hosting.tournaments.chronicle import Chronicle
from tests.hosting.tournaments.club import HOST

ID = "l" * 16


class Season:
    def __init__(self, **settings):
        self.decider, self.moment, self.log = LeagueDecider(), None, []
        self.names, self.nights = {}, []
        self.do(commands.CreateLeague(LeagueSettings("Winter", "tapas", **settings)))

    def do(self, command, by=HOST):
        stored = propose(self.decider, ID, self.moment, command, at=0, by=by)
        if stored:
            self.log.append(stored.entry)
            self.moment = advance(self.decider, ID, self.moment, stored)
        return stored is not None

    def night(self, *people):
        """Best first. "Ana" is a roster's row, "@a Ana" enters with the account `a` of that name,
        and "Ana @a" claims her row with it.
        """
        id = "abcdefgh"[len(self.nights)] * 16
        night = Chronicle(id=id, rounds=1, size=(2, 4, 5), play=Play.IN_PERSON, league=ID)
        self.do(commands.AddTournament(id, "tapas"))
        for number, person in enumerate(people, 1):
            first, _, second = person.partition(" ")
            if first.startswith("@"):
                self.names[first] = second
                night.do(Enter(), first)
                continue
            self.names[row := f"{id[0]}{number}"] = first
            night.do(EnterRoster((row,)))
            if second:
                night.do(Claim(f"e{number}"), second)
        (table,) = night.start().round.tables
        night.do(ReportResult(table.id, tuple(-int(one[1:]) for one in table.entrants)))
        self.nights.append(night.move_on())
        self.count(night)
        return night

    def count(self, night):
        placings = placings_of(night.state)
        found = namesakes(self.moment.state, placings or (), self.names)
        night.do(NoteCounted(night.state.version), None)
        return self.do(commands.CountTournament(night.state.id, "Night", placings, found), None)

    def table(self):
        members = self.moment.state.members
        rows = standings_of(self.moment.state)
        return [(row.rank, self.names[members[row.member][0]], row.points) for row in rows]

    def record(self):
        made = league_record(self.moment, self.log, str)
        return plain(replace(made, tournaments=[night.record() for night in self.nights]))
