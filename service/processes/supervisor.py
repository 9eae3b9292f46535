"""Run the whole service: start each process, start it again if it dies, and stop them in order."""

import http.client
import os
import socket
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

import structlog
from msgspec.structs import replace

from service.processes import CannotStart
from service.processes.child import SOBREMESA, SUPERVISED, Child, stop_all
from service.processes.data_folder import DataFolder, Holder, hold_folder
from service.processes.disk_room import folder_in_memory
from service.processes.listener import listen, url_of
from service.processes.own_redis import own_redis
from service.processes.signals import stop_event
from service.settings import Settings

log = structlog.get_logger()

_STEADY_SECONDS = 5.0
"""A child that dies sooner than this is restarted after a growing delay, of at most this."""
_LAST_REWRITE_SECONDS = 5.0


def serve(settings: Settings, on_ready: Callable[[str], object]) -> None:
    """Returns when a signal asks it to. Raises CannotStart."""
    stop = stop_event()
    if files := settings.archive_files():
        settings = replace(settings, archive_url=files.url)  # The same from any working folder.
    with ExitStack() as stack:
        folder = stack.enter_context(hold_folder(settings.data_dir, "serve"))
        # We own the socket, so that clients queue instead of failing while gunicorn restarts.
        listener = stack.enter_context(listen(settings.host, settings.port))
        if settings.redis_url:
            from service.processes.outside_redis import look_over

            look_over(settings, must_answer=True)
        settings, stores = stack.enter_context(own_redis(settings, folder, stop.is_set))
        if stop.is_set():
            return
        url = url_of(listener)
        urls = (settings.redis_url, settings.queue_url, url)
        archive = (settings.archive_url, str(settings.archive_after_days))
        folder.announce(Holder("serve", os.getpid(), *urls, *archive, has_own_redis=bool(stores)))
        metrics = stack.enter_context(folder_in_memory(otherwise=folder.metrics))
        children = _children(settings, folder, listener, metrics)
        after_children = stack.enter_context(ExitStack())
        stack.callback(stop_all, children)
        for child in children:
            child.start()
        stack.callback(listener.close)
        chores = [_Watch(child).look for child in (*stores, *children)]
        if stores and settings.redis_url:
            # Imported only now, while the children start.
            from events.connection import connect
            from service.processes.erased_names import ErasedNames

            erased = ErasedNames(connect(settings.redis_url), folder.redis)
            after_children.callback(erased.finish, _LAST_REWRITE_SECONDS)
            chores.append(erased.look)
        if _becomes_ready(url, [*stores, *children], stop):
            on_ready(url)
        while not stop.wait(0.1):
            for chore in chores:
                chore()


def _children(
    settings: Settings, folder: DataFolder, listener: socket.socket, metrics: Path
) -> list[Child]:
    env = os.environ | settings.to_env()
    env |= {SUPERVISED: "1", "PROMETHEUS_MULTIPROC_DIR": str(metrics)}

    def make_folder() -> None:
        metrics.mkdir(mode=0o700, exist_ok=True)  # systemd may clear it away at a logout.

    def child(name: str, *arguments: str, shared: Sequence[int] = ()) -> Child:
        command = (*SOBREMESA, *arguments)
        return Child(name, command, folder.pids, env, shared_files=shared, before_start=make_folder)

    # With no key nobody can add a webhook, so the odd restored one is not worth a process.
    senders = settings.webhook_workers if settings.operator_key else 0
    quick = (
        ("--lane", "quick") if settings.operator_key else ("--lane", "quick", "--lane", "webhook")
    )
    return [
        child("api", "api", "--listener", str(listener.fileno()), shared=[listener.fileno()]),
        child("projector", "projector"),
        *(child("quick-worker", "worker", *quick) for _ in range(settings.quick_workers)),
        *(child("webhook-worker", "worker", "--lane", "webhook") for _ in range(senders)),
        *(child("slow-worker", "worker", "--lane", "slow") for _ in range(settings.slow_workers)),
        *(
            child("reserved-worker", "worker", "--lane", "slow", "--awaited-only")
            for _ in range(settings.reserved_workers)
        ),
    ]


def _becomes_ready(url: str, children: Sequence[Child], stop: threading.Event) -> bool:
    while not stop.wait(0.02):
        for child in children:
            if child.exit_status is not None and not stop.wait(0.1):
                raise CannotStart(f"the {child.name} stopped as it started; its log is above.")
        try:
            with closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=0.5)) as api:
                api.request("GET", "/readyz")
                if api.getresponse().status == 200:
                    return True
        except (OSError, http.client.HTTPException):
            continue
    return False


@dataclass
class _Watch:
    child: Child
    started: float = field(default_factory=time.monotonic)
    pause: float = 0.0
    due: float | None = None

    def look(self) -> None:
        now = time.monotonic()
        if self.child.exit_status is None:
            return
        if self.due is None:
            young = now - self.started < _STEADY_SECONDS
            self.pause = min(self.pause * 2 + 0.05, _STEADY_SECONDS) if young else 0.0
            self.due = now + self.pause
            log.error("starting a process again", name=self.child.name, exit=self.child.exit_status)
        elif now >= self.due:
            self.started, self.due = now, None
            try:
                self.child.start()
            except (OSError, subprocess.SubprocessError) as error:
                log.error("cannot start a process", name=self.child.name, cause=error)
