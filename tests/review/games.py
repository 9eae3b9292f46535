"""Short games to review."""

from bots.local_table import LocalTable
from bots.tactics import tactics_for
from events.decider import plain
from events.moments import replay
from games.tapas.actions import DECLINE
from hosting.tables.commands import Move
from hosting.tables.decider import TableDecider
from hosting.tables.setup import SeatSetup
from review.tables import review_table
from tests.hosting.records.scribe import ANA, BO, Scribe


def moments_of(scribe):
    return list(replay(TableDecider(), scribe.id, scribe.log))


def reviewed(scribe):
    return review_table(moments_of(scribe), ["Ana", "Bo", "Cy"])


def thrown_game(seed=0):
    """Ana and Bo play as greedy does, until Ana declines to serve a customer, and resigns.

    Returns the game, and the version of that move.
    """
    scribe = Scribe(seed=seed, places=(SeatSetup(ANA), SeatSetup(BO)))
    twin = LocalTable(scribe.table.game, scribe.table.deal_key)
    while True:
        situation = twin.situation()
        throws = (situation.seat, situation.kind) == (0, "serve")
        action = DECLINE if throws else tactics_for(twin.game).greedy(situation)
        twin.play(action)
        scribe.do(Move(scribe.table.prompt_id, plain(action)), (ANA, BO)[situation.seat])
        if throws:
            version = scribe.table.version
            return scribe.resign(ANA), version
