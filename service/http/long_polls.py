"""Hold a reply back until a stream has changed."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import TypeVar

from marshmallow import fields, validate

from events.moments import Moment
from events.repository import Repository
from service.following.follower import Alarm, Follower
from service.following.owner import LogOwner
from service.http.calls import Call
from service.http.forms import (
    Input,
    default,
)
from service.http.inputs import about

S = TypeVar("S")

MAX_WAIT_SECONDS = 60


def wait_field() -> Input[float]:
    described = about("Wait up to this many seconds for the version to pass `after`.")
    return default(
        fields.Float(validate=validate.Range(0, MAX_WAIT_SECONDS), metadata=described), 0
    )


def long_poll(
    call: Call,
    repository: Repository[S],
    id: str,
    seconds: float,
    ready: Callable[[Moment[S]], bool],
) -> Moment[S]:
    """The newest moment once it is ready, or when the time is up or the process stops.

    `ready` checks the caller's rights each time.
    """
    if not seconds:
        ready(moment := repository.load(id))
        return moment
    with ExitStack() as held:
        held.callback(call.limits.hold_stream(call.who))
        give_up, moment = time.monotonic() + seconds, repository.load(id)
        if ready(moment):
            return moment
        hub, alarm = call.services.hub, Alarm()
        follower = Follower(repository.stream(id), (repository, moment), call.require_valid_caller)
        held.enter_context(hub.following(follower, call.player, alarm.ring))
        owner: LogOwner[S] = follower.owner
        while True:
            follower.next_update()  # It has no messages of its own, but raises if it must end.
            moment, left = owner.recent[-1], give_up - time.monotonic()
            if ready(moment) or left <= 0 or hub.closed.is_set():
                return moment
            alarm.wait(left)
