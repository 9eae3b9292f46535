"""A real Redis server that a test can stop, kill, pause and start again."""

import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from service.processes.child import die_with_parent
from service.processes.redis_program import find_redis
from tests.rig.waiting import wait_until

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        return holder.getsockname()[1]


class RedisServer:
    """On a Unix socket, which no other test can take, or with `tcp` on any or that port."""

    def __init__(self, *arguments, tcp=False, program=None, config="", password=None, disk="/tmp"):
        self._folder = tempfile.TemporaryDirectory(prefix="redis-", dir=disk)
        self.folder = Path(self._folder.name)
        self.port = free_port() if tcp is True else int(tcp)
        path = self.folder / "redis.sock"
        self.url = f"redis://127.0.0.1:{self.port}" if tcp else f"unix://{path}"
        (self.folder / "redis.conf").write_text(config)
        self._command = [
            *(program or find_redis(), self.folder / "redis.conf", *arguments),
            *("--port", str(self.port), "--bind", "127.0.0.1", "--unixsocket", path),
            *("--logfile", "redis.log"),
            *(() if "--sentinel" in arguments else ("--save", "")),
            *(("--requirepass", password) if password else ()),
        ]
        self.client = Redis(
            unix_socket_path=str(path), password=password, protocol=2, retry=Retry(NoBackoff(), 0)
        )
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.client.close()
        self._folder.cleanup()

    def start(self):
        self.process = subprocess.Popen(
            self._command, cwd=self.folder, preexec_fn=lambda: die_with_parent(signal.SIGKILL)
        )
        wait_until(self._answers, "Redis to start", ignoring=RedisError)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def pause(self):
        self.process.send_signal(signal.SIGSTOP)

    def resume(self):
        self.process.send_signal(signal.SIGCONT)

    def log(self):
        return (self.folder / "redis.log").read_text()

    def _answers(self):
        assert self.process.poll() is None, self.log()[-2000:]
        return self.client.ping()
