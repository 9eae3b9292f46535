"""Hold a reply back until a stream has changed."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import TypeVar

from marshmallow import fields, validate

from service.http.calls import Call
from service.http.forms import (
    Input,
    default,
)
from service.http.inputs import about
from service.http.problems import Unauthorized

T = TypeVar("T")

MAX_WAIT_SECONDS = 60


def wait_field() -> Input[float]:
    described = about("Wait up to this many seconds for the version to pass `after`.")
    return default(
        fields.Float(validate=validate.Range(0, MAX_WAIT_SECONDS), metadata=described), 0
    )


def long_poll(
    call: Call, stream: str, seconds: float, look: Callable[[float], T], ready: Callable[[T], bool]
) -> T:
    """What `look` finds once it is ready, or when the time is up or the process stops.

    `look` is given the time of the latest news, and checks the caller's rights each time.
    """
    if not seconds:
        return look(time.monotonic())
    hub, give_up = call.services.hub, time.monotonic() + seconds
    with ExitStack() as held:
        held.callback(call.limits.hold_stream(call.who))
        watch = held.enter_context(hub.watch(stream))
        while True:
            found, left = look(watch.rung_at), give_up - time.monotonic()
            if call.caller and not call.caller.is_still_valid(call.stores):
                raise Unauthorized("the token was revoked during the wait")
            if ready(found) or left <= 0 or hub.closed.is_set():
                return found
            watch.wait(left)
