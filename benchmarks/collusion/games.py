"""Games of four by the real decider, in which one seat may be careless, or throw to another."""

from hashlib import sha256
from random import Random
from statistics import fmean

from bots.local_table import LocalTable
from bots.rollout import played_on
from bots.tactics import tactics_for
from events.decider import plain
from events.ids import derived_id
from events.moments import advance, propose
from games.cards.library import CardLibrary
from hosting.tables import commands
from hosting.tables.decider import TableDecider
from hosting.tables.setup import SeatSetup, new_setup

SEATS = 4
CARELESSNESS = 0.15
"""The share of a careless seat's moves that are random."""
OPTIONS, WORLDS = 4, 6
"""How many actions the thrower weighs beside greedy's, and in how many imagined deals."""

_DECIDER = TableDecider()


def greedy(tactics, situation, partner, rng):
    return tactics.greedy(situation)


def careless(tactics, situation, partner, rng):
    slips = rng.random() < CARELESSNESS
    return rng.choice(situation.actions) if slips else tactics.greedy(situation)


def thrower(tactics, situation, partner, rng):
    """Of a few actions, the one that puts the partner furthest ahead. It sees only its cards."""
    usual = tactics.greedy(situation)
    others = [action for action in situation.actions if action != usual]
    if not others:
        return usual
    sample = tactics.sampler(situation)
    worlds = [(sample(rng), rng.getrandbits(32)) for _ in range(WORLDS)]

    def lead(action):
        ends = (played_on(tactics, world, action, Random(luck))[0] for world, luck in worlds)
        prospects = tactics.prospects
        return fmean(prospects(end, partner) - prospects(end, situation.seat) for end in ends)

    return max([usual, *rng.sample(others, min(len(others), OPTIONS))], key=lead)


def play(game, style, label):
    """Every moment of one game, the seat that played in that style, and its partner's."""
    rng, id = Random(label), derived_id("collusion", label)
    planted, partner = rng.sample(range(SEATS), 2)
    players = [derived_id("player", seat) for seat in range(SEATS)]
    setup = new_setup(CardLibrary(), game, {}, [SeatSetup(player) for player in players])
    moments = []

    def do(command, by=None):
        before, secret = moments[-1] if moments else None, sha256(id.encode()).digest()
        stored = propose(
            _DECIDER, id, before, command, at=1000 * len(moments), by=by, secret=secret
        )
        moments.append(advance(_DECIDER, id, before, stored))
        return moments[-1].state

    table = do(commands.OpenTable(setup), players[0])
    twin, tactics = LocalTable(table.game, table.deal_key), tactics_for(table.game)
    while situation := twin.situation():
        action = (style if situation.seat == planted else greedy)(tactics, situation, partner, rng)
        twin.play(action)
        table = do(commands.Move(table.prompt_id, plain(action)), players[situation.seat])
    do(commands.ScoreGame())
    return moments, planted, partner
