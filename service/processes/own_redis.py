"""The two Redis servers of a data folder: a durable one for the log, and one for the queue."""

import os
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import structlog
from msgspec.structs import replace

from service.processes import CannotStart
from service.processes.child import Child, stop_all
from service.processes.data_folder import DataFolder
from service.processes.disk_room import require_room
from service.processes.redis_program import find_redis
from service.processes.torn_log import cut_torn_write, remove_unfinished_rewrites
from service.settings import Settings

log = structlog.get_logger()

_DURABLE = ("--appendonly", "yes", "--appendfsync", "always")
# Lost jobs are made again from the log, so RQ's many writes need not wait for the disk.
_NOT_PERSISTED = ("--appendonly", "no", "--dbfilename", "never-written.rdb")


@dataclass(frozen=True)
class OwnRedis:
    child: Child
    socket_path: Path
    log_path: Path

    @property
    def url(self) -> str:
        return f"unix://{quote(os.fsencode(self.socket_path))}"

    def answers(self) -> bool:
        """False while it starts or loads its data. Raises CannotStart if it has ended."""
        if self.child.exit_status is not None:
            raise CannotStart(f"Redis stopped as it started. {self._log_tail()}")
        try:
            with socket.socket(socket.AF_UNIX) as probe:
                probe.settimeout(1)
                probe.connect(str(self.socket_path))
                probe.sendall(b"PING\r\n")
                return probe.recv(16).startswith(b"+PONG")
        except OSError:
            return False

    def _log_tail(self) -> str:
        text = self.log_path.read_text(errors="replace") if self.log_path.exists() else ""
        lines = text.splitlines() or ["nothing"]
        return f"{self.log_path} ends: {lines[-1].rpartition(' # ')[2]}"


@contextmanager
def own_redis(
    settings: Settings, folder: DataFolder, give_up: Callable[[], bool] = lambda: False
) -> Iterator[tuple[Settings, list[Child]]]:
    """Run the servers that the settings name no URL for, and yield settings that reach them."""
    servers = []
    if not settings.redis_url:
        program = find_redis()
        servers.append(_server(program, folder, "redis", _DURABLE))
        archive_url = settings.archive_url or str(folder.archive)
        settings = replace(settings, redis_url=servers[-1].url, archive_url=archive_url)
        if not settings.queue_url:
            servers.append(_server(program, folder, "queue", _NOT_PERSISTED))
            settings = replace(settings, queue_url=servers[-1].url)
    children = [server.child for server in servers]
    try:
        for child in children:
            child.start()
        while not give_up() and not all(server.answers() for server in servers):
            time.sleep(0.01)
        yield settings, children
    finally:
        stop_all(children)


def _server(program: Path, folder: DataFolder, name: str, keeping: tuple[str, ...]) -> OwnRedis:
    home = folder.redis
    home.mkdir(mode=0o700, exist_ok=True)
    socket_path = folder.sockets / f"{name}.sock"
    command = (
        *(str(program), *keeping, "--save", "", "--maxmemory-policy", "noeviction"),
        *("--port", "0", "--unixsocket", str(socket_path), "--unixsocketperm", "700"),
        *("--logfile", f"{name}.log", "--loglevel", "warning"),
    )

    def mend() -> None:
        if keeping is not _DURABLE:
            return
        remove_unfinished_rewrites(home)
        # On a full disk it would load all its data, and exit at its first write.
        require_room(home)
        if kept := cut_torn_write(home):
            log.warning("cut an unfinished write off the end of Redis's file", kept_in=kept)

    # Redis refuses to start under a locale that is not installed.
    env = os.environ | {"LC_ALL": "C"}
    child = Child(name, command, folder.pids, env=env, cwd=home, before_start=mend)
    return OwnRedis(child, socket_path, home / f"{name}.log")
