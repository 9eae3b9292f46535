"""Tables' logs and records, made by the real decider with no Redis. A seed fixes every byte."""

from hashlib import sha256
from random import Random

from events.decider import plain
from events.entries import Request
from events.ids import derived_id
from events.moments import advance, propose
from games.cards.library import CardLibrary
from hosting.records.format import table_record
from hosting.tables import commands
from hosting.tables.auto_answers import auto_answer
from hosting.tables.dealing import pledge_of
from hosting.tables.decider import TableDecider
from hosting.tables.setup import SeatSetup, new_setup

ANA, BO, CY = (derived_id("player", name) for name in ("Ana", "Bo", "Cy"))
NAMES = {ANA: "Ana", BO: "Bo", CY: "Cy Núñez"}
START = 1_800_000_000_000

_DECIDER, _LIBRARY = TableDecider(), CardLibrary()


class Scribe:
    """Ana opens a table. By default she sits, a seat is open, and a bot has the third."""

    def __init__(self, game="tapas", options=None, *, seed=0, places=None, **terms):
        self.id, self.luck = derived_id("table", game, seed), Random(seed)
        self.secret = sha256(self.id.encode()).digest()
        self.moment, self.log, self.at = None, [], START
        places = places or (SeatSetup(ANA), SeatSetup(), SeatSetup(bot="random"))
        setup = new_setup(_LIBRARY, game, options or {}, places, **terms)
        self.do(commands.OpenTable(setup), ANA, request=Request("k" * 16, "f" * 32))

    @property
    def table(self):
        return self.moment.state

    def do(self, command, by=None, after=1000, **more):
        self.at += after
        terms = {"at": self.at, "by": by, "secret": self.secret, **more}
        self.log.append(propose(_DECIDER, self.id, self.moment, command, **terms))
        self.moment = advance(_DECIDER, self.id, self.moment, self.log[-1])
        return self

    def sit(self, player=BO, entropy="Bo's dice"):
        return self.do(commands.TakeSeat(entropy=entropy), player)

    def play(self, moves=10**6):
        """Answer prompts at random, and score the game if play ends."""
        while moves and (ask := self.table.ask):
            table, moves = self.table, moves - 1
            action = plain(self.luck.choice(table.game.legal_actions(table.state)))
            if auto := auto_answer(table, ask):
                self.do(commands.AutoMove(table.prompt_id, plain(auto.action), auto.order))
            elif (seat := table.seats[ask.seat]).has_person:
                self.do(commands.Move(table.prompt_id, action), seat.player)
            else:
                self.do(commands.BotMove(table.prompt_id, action))
        return self if self.table.ask else self.do(commands.ScoreGame())

    def play_until_asked(self, player):
        while self.table.seats[self.table.ask.seat].player != player:
            self.play(1)
        return self

    def time_out(self):
        table = self.table
        safe = plain(table.game.safe_action(table.state))
        return self.do(commands.TimeOut(table.prompt_id, safe), after=table.deadline - self.at)

    def resign(self, *players):
        for player in players:
            self.do(commands.Resign(), player)
        return self.play(0)

    def record(self):
        entries = (stored.entry for stored in self.log)
        return plain(table_record(self.table, entries, lambda id: NAMES.get(id, id)))


def pledged_game(game="tapas", seed=0):
    """Ana pledges as she opens, and reveals. Bo pledges as he sits, and never does."""
    places = (SeatSetup(ANA, pledge=pledge_of("Ana's dice")), SeatSetup(), SeatSetup(bot="random"))
    scribe = Scribe(game, seed=seed, places=places)
    scribe.do(commands.TakeSeat(pledge=pledge_of("Bo's dice")), BO)
    scribe.do(commands.Reveal("Ana's dice"), ANA).do(commands.Deal(), after=30_000)
    return scribe.play(4).resign(ANA, BO)


def short_game(game="tapas", seed=0):
    """A few moves, with a seat given up, a timeout, an outage and resignations."""
    places = (SeatSetup(ANA), SeatSetup(), SeatSetup())
    scribe = Scribe(game, seed=seed, places=places, seconds_per_prompt=30)
    scribe.sit(CY, "").do(commands.LeaveSeat(), CY).sit().do(commands.FillSeats("random"), ANA)
    table = scribe.play(3).play_until_asked(BO).table
    scribe.do(commands.ExtendDeadline(table.prompt_id, table.deadline, 40_000), after=40_000)
    return scribe.time_out().play(2).resign(ANA, BO)
