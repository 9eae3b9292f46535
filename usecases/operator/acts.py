"""Log an act around what it does."""

from collections.abc import Callable
from typing import Any, TypeVar

from events.ids import derived_id
from events.moments import propose
from events.repository import Repository
from events.times import now
from hosting.operator import OPERATOR
from hosting.operator.acts import Act, BeginAct, Deed, FinishAct
from stores.stores import Stores
from usecases.context import Context

S = TypeVar("S")


def act_once(
    stores: Stores, deed: Deed, reason: str | None, do: Callable[[Stores, str], object]
) -> Act:
    """For what cannot be undone. Asking again goes over the first act, and logs no second."""
    id = _id_of(deed)
    stores.acts.execute(id, BeginAct(deed, reason), OPERATOR)
    do(stores, deed.subject)
    return stores.acts.execute(id, FinishAct(), OPERATOR).state


def was_begun(stores: Stores, deed: Deed) -> bool:
    """Whether `act_once` has been asked for this."""
    return stores.acts.find(_id_of(deed)) is not None


def act_on(
    context: Context,
    repository: Repository[S],
    id: str,
    command: Any,
    deed: Deed,
    reason: str | None,
) -> S:
    """Run one command. One that is refused, or that changes nothing, logs no act."""
    acts, request, before = context.stores.acts, context.request, repository.find(id)
    if not propose(repository.decider, id, before, command, at=now(), by=OPERATOR, request=request):
        return repository.load(id).state
    act = context.new_id("act")
    acts.execute(act, BeginAct(deed, reason), OPERATOR, request=request)
    after = repository.execute(id, command, OPERATOR, request=request)
    acts.execute(act, FinishAct(), OPERATOR)
    return after.state


def note_look(context: Context, deed: Deed, reason: str | None) -> None:
    """Log that the operator is about to be shown something private."""
    act = context.new_id("act")
    for command in BeginAct(deed, reason), FinishAct():
        context.stores.acts.execute(act, command, OPERATOR)


def _id_of(deed: Deed) -> str:
    return derived_id("act", deed.type, deed.subject)
