"""A tournament run in memory, through its real decider, with results that a test dictates."""

from events.moments import advance, propose
from games.cards.library import CardLibrary
from hosting.tables.setup import new_setup
from hosting.tournaments import commands
from hosting.tournaments.decider import TournamentDecider
from hosting.tournaments.pairing.sizes import TableSize
from hosting.tournaments.plan import Format, Plan, most_entrants
from hosting.tournaments.progress import ready_round
from hosting.tournaments.schedule import paired
from hosting.tournaments.standings import standings_of
from hosting.tournaments.state import Finish, Outcome, TournamentStatus

ID = "t" * 16
HOST = "host"


def plan(format="swiss", size=(3, 4, 4), game="bambam", **terms):
    usual = {
        "name": "Club night",
        "seed": "seed",
        "setup": new_setup(CardLibrary(), game, {}, ()),
        "points": tuple(reversed(range(size[1]))),
        "bye_points": size[1] - 1,
        "cap": most_entrants(Format(format)),
        "rounds": 3 if format == "swiss" else None,
    }
    return Plan(format=Format(format), table_size=TableSize(*size), **usual | terms)


def by_number(entrant):
    return int(entrant[1:])


class Club:
    """Player pN is entrant eN. Unless a test says otherwise, the lower number wins."""

    def __init__(self, entrants=0, id=ID, **terms):
        self.id = id
        self.decider, self.moment, self.log, self.now = TournamentDecider(), None, [], 0
        self.do(commands.CreateTournament(plan(**terms)))
        for _ in range(entrants):
            self.enter()

    @property
    def state(self):
        return self.moment.state

    @property
    def round(self):
        return self.state.rounds[-1]

    def do(self, command, by=HOST):
        """Whether the command changed anything."""
        stored = propose(self.decider, self.id, self.moment, command, at=self.now, by=by)
        if stored:
            self.log.append(stored)
            self.moment = advance(self.decider, self.id, self.moment, stored)
        return stored is not None

    def enter(self):
        self.do(commands.Enter(), f"p{len(self.state.entrants) + 1}")

    def start(self):
        self.do(commands.ReleaseRound(1))
        return self.move_on()

    def move_on(self):
        if self.do(commands.MoveOn(), None):
            self.do(commands.OpenRound(len(self.state.rounds)), None)
        return self

    def report(self, table, ranks, scores=None, absent=()):
        scores = scores or [0] * len(ranks)
        finishes = tuple(map(Finish, ranks, scores, [one in absent for one in table.entrants]))
        return self.do(commands.CollectOutcomes((Outcome(table.id, "", finishes),)), None)

    def play(self, strength=by_number):
        """End the tables in play. The lower an entrant's `strength`, the better they finish."""
        for table in self.state.in_play:
            keys = [strength(one) for one in table.entrants]
            self.report(table, [1 + sum(other < key for other in keys) for key in keys])
        return self

    def finish(self, strength=by_number):
        for _ in range(70):
            self.play(strength).move_on()
        assert self.state.status is TournamentStatus.FINISHED
        return self

    def preview(self):
        return paired(self.state, ready_round(self.state))

    def table_of(self, entrant):
        return next(table for table in self.round.tables if entrant in table.entrants)

    def standings(self):
        return {row.entrant: row for row in standings_of(self.state)}

    def points(self):
        return {entrant: row.points for entrant, row in self.standings().items()}

    def shape(self):
        """Each round's table sizes, with a 1 for each bye."""
        return [
            [len(table.entrants) for table in round.tables] + [1] * len(round.byes)
            for round in self.state.rounds
        ]
