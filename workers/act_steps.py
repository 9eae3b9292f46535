"""Go over an operator's act again, for what a crash or a request in flight has left undone."""

from events.decider import Due
from events.moments import Moment
from events.times import SECOND, now
from hosting.operator.acts import FOLLOW_UP_AFTER, Act, ActType, FollowUpAct
from usecases.operator.games import carry_out_stop, carry_out_void
from usecases.operator.players import carry_out_erasure, enforce_ban
from usecases.operator.webhooks import carry_out_deletion
from workers.context import WorkerContext

_AGAIN = {
    ActType.ERASE_PLAYER: carry_out_erasure,
    ActType.VOID_TABLE: carry_out_void,
    ActType.STOP_TOURNAMENT: carry_out_stop,
    ActType.DELETE_WEBHOOK: carry_out_deletion,
}


def next_step(worker: WorkerContext, moment: Moment[Act]) -> FollowUpAct | Due:
    stores, deed = worker.stores, moment.state.deed
    # A player's seats are found by the lists, so those must have caught up.
    if (stores.feed.oldest() or now()) < moment.state.at + FOLLOW_UP_AFTER:
        return Due(now() + SECOND)
    if deed.banned:
        return FollowUpAct(finished=enforce_ban(stores, deed.subject))
    _AGAIN[deed.type](stores, deed.subject)
    return FollowUpAct(finished=True)
