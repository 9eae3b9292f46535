"""Post one webhook's deliveries, several at a time, and log how each try went."""

import asyncio
import heapq
import ssl
import time
from functools import cache

import httpx
import msgspec
import structlog

from events.connection import UNAVAILABLE
from events.keys import PREFIX
from events.times import SECOND, now
from hosting.webhooks.commands import ReportTries
from hosting.webhooks.signing import signed_headers
from hosting.webhooks.state import Delivery, Webhook
from projections.webhook_views import body_of
from stores.stores import Stores
from stores.webhooks import TRIES

AT_ONCE = 16
TRY_SECONDS = 10
"""From looking up the host to the reply's status, however slowly the bytes come."""
TURN_SECONDS = 5
"""One sender at a time has a webhook's turn. It lapses this long after the sender has died."""

_GATHER_SECONDS = 0.05
_DOWN_SECONDS = 1
"""A rest when many tries fail together, so a dead receiver costs little however much waits."""
_MOST_READ = 64 * 1024

_log = structlog.get_logger()


class Sender:
    def __init__(self, stores: Stores, id: str) -> None:
        self._stores, self._id = stores, id
        self._turn = f"{PREFIX}:sending:{id}"
        self._renewed_at = time.monotonic()

    def take_turn(self) -> bool:
        return bool(self._stores.redis.set(self._turn, 1, nx=True, ex=TURN_SECONDS))

    def run(self) -> None:
        """Until nothing is due. After any fault, what is not logged as delivered still waits."""
        try:
            asyncio.run(self._send_all())
        except UNAVAILABLE as error:
            _log.warning("a webhook's sender could not reach Redis", error=type(error).__name__)
        except Exception:
            _log.exception("a webhook's sender failed", webhook=self._id)

    async def _send_all(self) -> None:
        webhooks, tries = self._stores.webhooks, dict[str, asyncio.Task[str | None]]()
        # The environment's proxies and .netrc are not for this, and httpx follows no redirect.
        async with httpx.AsyncClient(verify=_trusted(), timeout=None, trust_env=False) as client:
            while True:
                self._keep_turn()
                if room := AT_ONCE - len(tries):
                    webhook = webhooks.streams.load(self._id).state
                    for one in _ready(webhook, room, set(tries)):
                        tries[one.id] = asyncio.create_task(self._try(client, webhook, one))
                if not tries:
                    break
                await asyncio.wait(tries.values(), timeout=_GATHER_SECONDS)
                ended = [id for id, task in tries.items() if task.done()]
                if errors := {id: tries.pop(id).result() for id in ended}:
                    webhooks.run(self._id, ReportTries(errors), hold=bool(tries))
                if len(errors) >= AT_ONCE // 2 and all(errors.values()):
                    await asyncio.sleep(_DOWN_SECONDS)
            self._stores.redis.delete(self._turn)

    async def _try(
        self, client: httpx.AsyncClient, webhook: Webhook, delivery: Delivery
    ) -> str | None:
        body = msgspec.json.encode(body_of(delivery, self._stores.player))
        headers = signed_headers(webhook.secrets(now()), delivery.id, now() // SECOND, body)
        error = await _post(client, webhook.url, body, headers)
        TRIES.labels("failed" if error else "delivered").inc()
        return error

    def _keep_turn(self) -> None:
        if time.monotonic() - self._renewed_at > 1:
            self._stores.redis.expire(self._turn, TURN_SECONDS)
            self._renewed_at = time.monotonic()


def _ready(webhook: Webhook, most: int, under_way: set[str]) -> list[Delivery]:
    at, waiting = now(), () if webhook.paused else webhook.waiting.values()
    due = (one for one in waiting if one.due_at <= at and one.id not in under_way)
    return heapq.nsmallest(most, due, key=lambda one: one.due_at)


async def _post(
    client: httpx.AsyncClient, url: str, body: bytes, headers: dict[str, str]
) -> str | None:
    """Why it failed, if it did, in words that hold nothing of the URL or of the reply's body."""
    headers |= {"Content-Type": "application/json", "User-Agent": "Sobremesa"}
    status, error = None, None
    try:
        async with (
            asyncio.timeout(TRY_SECONDS),
            client.stream("POST", url, content=body, headers=headers) as reply,
        ):
            status = reply.status_code
            # Reading a short reply to its end lets the connection be used again.
            async for _ in reply.aiter_raw():
                if reply.num_bytes_downloaded > _MOST_READ:
                    break
    except TimeoutError:
        error = f"no answer within {TRY_SECONDS} s"
    except Exception as fault:  # A receiver can make the client fail in more ways than httpx names.
        error = f"the request failed: {_first_cause(fault)}"
    if status is None:
        return error
    return None if 200 <= status < 300 else f"the answer was {status}"


def _first_cause(error: BaseException) -> str:
    """Such as ConnectionRefusedError, where httpx says only ConnectError."""
    while cause := error.__cause__ or error.__context__:
        error = cause
    return type(error).__name__


@cache
def _trusted() -> ssl.SSLContext:
    """The system's certificates, or those that SSL_CERT_FILE names."""
    return ssl.create_default_context()
