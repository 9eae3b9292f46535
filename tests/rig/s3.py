"""S3 servers on loopback: a real one, and a small one that misbehaves when it is told to."""

import json
import os
import re
import signal
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx

from service.processes.child import die_with_parent
from service.processes.redis_program import fetch_server
from tests.rig.redis_server import free_port
from tests.rig.waiting import wait_until

BUCKET, KEY_ID, SECRET = "games", "TEST-KEY-ID", "test-secret-of-the-key"


def point_at(monkeypatch, endpoint, secret=SECRET):
    """With credentials given, the client asks no metadata service for any."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_ENDPOINT_URL", endpoint)
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", KEY_ID)
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", secret)
    monkeypatch.setenv("AWS_REGION", "us-east-1")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")


@contextmanager
def seaweed():
    """Yields the endpoint of a SeaweedFS that has the bucket, and its process."""
    with tempfile.TemporaryDirectory(prefix="s3-", dir="/tmp") as name:
        folder, credentials = Path(name), [{"accessKey": KEY_ID, "secretKey": SECRET}]
        user = {"name": "test", "credentials": credentials, "actions": ["Read", "Write", "List"]}
        (folder / "users.json").write_text(json.dumps({"identities": [user]}))
        parts = ("master", "volume", "filer", "s3")
        ports = {f"{part}.port{kind}": free_port() for part in parts for kind in ("", ".grpc")}
        command = [
            *(fetch_server("seaweedfs", 4, "weed"), f"-logdir={name}", "server", f"-dir={name}"),
            *("-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"),
            *("-s3", "-s3.config=users.json", "-s3.port.iceberg=0"),
            *(f"-filer.localSocket={name}/filer", f"-s3.localSocket={name}/s3"),
            *("-master.volumeSizeLimitMB=64", "-volume.max=20", "-volume.minFreeSpace=0"),
            *(f"-{flag}={port}" for flag, port in ports.items()),
        ]
        process = subprocess.Popen(
            command,
            cwd=folder,
            stderr=subprocess.DEVNULL,
            preexec_fn=lambda: die_with_parent(signal.SIGKILL),
        )
        endpoint, filer = (f"http://127.0.0.1:{ports[f'{one}.port']}" for one in ("s3", "filer"))

        def is_ready():
            assert process.poll() is None
            with httpx.Client(trust_env=False, timeout=30) as http:
                made = http.put(f"{filer}/buckets/{BUCKET}/first", content=b"It makes the bucket.")
                return made.is_success and http.get(f"{endpoint}/healthz").is_success

        try:
            wait_until(is_ready, "SeaweedFS to start", seconds=120, ignoring=httpx.HTTPError)
            yield endpoint, process
        finally:
            process.kill()
            process.wait()


class FaultyS3(ThreadingHTTPServer):
    """It behaves while `fault` is None. `hung` counts the requests that it is sitting on."""

    daemon_threads, request_queue_size = True, 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.endpoint = f"http://127.0.0.1:{self.server_port}"
        self.objects, self.fault, self.hung, self.closing = {}, None, 0, threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_PUT(self):
        data = self.rfile.read(int(self.headers["Content-Length"]))
        if not self._fails():
            self.server.objects[self.path] = (
                data[:-1] if self.server.fault == "stores less" else data
            )
            self._reply(200, b"")

    def do_GET(self):
        if self._fails():
            return
        if (data := self.server.objects.get(self.path)) is None:
            self._reply(404, b"")
            return
        first, last = map(int, re.findall(r"\d+", self.headers["Range"]))
        if self.server.fault == "ignores ranges" and first:
            self._reply(200, data)
        else:
            part = data[first : last + 1]
            self._reply(206, part, f"bytes {first}-{first + len(part) - 1}/{len(data)}")

    def log_message(self, *_):
        pass

    def _fails(self):
        if self.server.fault == "hangs":
            self.server.hung += 1
            self.server.closing.wait(60)
            return True
        if status := {"refuses": 403, "fails": 500, "rejects": 400}.get(self.server.fault):
            self._reply(status, f"<Error>{self.headers['Authorization']}</Error>".encode())
        return bool(status)

    def _reply(self, status, body, extent=None):
        self.send_response(status)
        headers = {"Content-Length": len(body), "ETag": '"1"', "Content-Range": extent}
        for name, value in headers.items():
            if value is not None:
                self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if self.server.fault == "sends less" else body)
