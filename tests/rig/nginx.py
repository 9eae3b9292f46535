"""A real nginx on loopback, set up by the text of docs/proxies.md."""

import os
import re
import resource
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from service.processes.child import die_with_parent
from tests.rig.redis_server import free_port
from tests.rig.waiting import wait_until

PAGE = Path(__file__).parents[2] / "docs" / "proxies.md"
IMPATIENT = {"proxy_read_timeout 75s": "proxy_read_timeout 2s"}
"""A change to the page's text, so that a 504 takes little time."""

_SELF_SIGNED = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout sobremesa.key -out sobremesa.crt"
)


@dataclass
class Nginx:
    port: int
    folder: Path

    @property
    def url(self):
        return f"https://127.0.0.1:{self.port}"

    def logs(self):
        return "".join(path.read_text() for path in sorted(self.folder.glob("*.log")))

    def wait_for(self, pattern):
        """Until it has logged an answer like "POST /v1/players 502"."""
        wait_until(lambda: re.search(pattern, self.logs()), f"nginx to log {pattern}")


@contextmanager
def nginx_before(api_url, changes=None):
    """Meanwhile, Python's clients in this process and its children trust its certificate."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and shutil.which("openssl")):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("this test needs nginx and openssl on the PATH")
    with tempfile.TemporaryDirectory(dir="/tmp") as name, pytest.MonkeyPatch.context() as patch:
        nginx = Nginx(free_port(), Path(name))
        nginx.folder.chmod(0o755)  # Started by root, its workers are another user's.
        subprocess.run(_SELF_SIGNED.split(), cwd=name, check=True, capture_output=True)
        patch.setenv("SSL_CERT_FILE", f"{name}/sobremesa.crt")
        (nginx.folder / "nginx.conf").write_text(_config(nginx, api_url, changes or {}))
        command = [program, "-p", name, "-c", "nginx.conf", "-e", "error.log"]
        with subprocess.Popen(command, preexec_fn=_as_a_service) as process:
            try:
                wait_until(lambda: _listens(nginx, process), "nginx to start", ignoring=OSError)
                yield nginx
            finally:
                process.terminate()


def _config(nginx, api_url, changes):
    main, site = re.findall(r"```nginx\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    buffers = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    # One worker, and the two logs that Debian's nginx.conf has.
    text = f"""
        daemon off; pid nginx.pid; worker_processes 1; error_log /var/log/nginx/error.log;
        {main}
        http {{
            access_log /var/log/nginx/access.log;
            {" ".join(f"{kind}_temp_path {kind};" for kind in buffers)}
            {site}
        }}
    """
    here = {
        "listen 443": f"listen 127.0.0.1:{nginx.port}",
        "127.0.0.1:8000": api_url.removeprefix("http://"),
        "/etc/ssl": str(nginx.folder),
        "/var/log/nginx": str(nginx.folder),
    }
    for old, new in (changes | here).items():
        assert old in text, f"{PAGE.name} no longer says {old}"
        text = text.replace(old, new)
    return text


def _as_a_service():
    """systemd starts it with room for 1,024 open files."""
    die_with_parent(signal.SIGTERM)
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (1024, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )


def _listens(nginx, process):
    assert process.poll() is None, nginx.logs()
    socket.create_connection(("127.0.0.1", nginx.port)).close()
    return True
