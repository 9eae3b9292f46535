"""Find a Redis server program: on the PATH, or fetched once into the user's cache."""

import fcntl
import importlib.util
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import platformdirs

from service.processes import CannotStart

OLDEST_REDIS = 7
FETCH_SECONDS = 600
_RATTLER = "py-rattler>=0.28,<0.29"


def find_redis() -> Path:
    for name in ("redis-server", "valkey-server"):
        found = shutil.which(name)
        if found and _major_version(Path(found)) >= OLDEST_REDIS:
            return Path(found).absolute()
    return fetch_server("redis-server", 8)


def fetch_server(package: str, major: int, name: str | None = None) -> Path:
    """conda-forge's build of a server, cached. `name` is its program's, if not the package's."""
    cache = platformdirs.user_cache_path("sobremesa", ensure_exists=True)
    prefix = cache / f"{package}-{major}"
    program, complete = prefix / "bin" / (name or package), prefix / "complete"
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (complete.exists() and program.exists()):
            print(
                f"Fetching {package} {major} from conda-forge into {prefix} (once) ...",
                file=sys.stderr,
            )
            shutil.rmtree(prefix, ignore_errors=True)
            _install(f"{package} {major}.*", prefix)
            complete.touch()
    return program


def _major_version(program: Path) -> int:
    try:
        banner = subprocess.run([program, "--version"], capture_output=True, check=False).stdout
    except OSError:
        return 0
    version = re.search(rb"v=(\d+)\.", banner)
    return int(version[1]) if version else 0


def _install(spec: str, prefix: Path) -> None:
    """The conda installer is large and needed once, so it lives in a folder that is thrown away."""
    with tempfile.TemporaryDirectory(prefix="fetch-", dir=prefix.parent) as scratch:
        _run(*_pip_install(scratch), "--quiet", "--no-deps", "--target", scratch, _RATTLER)
        script = Path(__file__).with_name("conda_install.py")
        _run(sys.executable, "-P", str(script), spec, str(prefix), scratch)


def _pip_install(scratch: str) -> list[str]:
    """Environments made by uv or pipx have no pip of their own."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip", "install"]
    if uv := shutil.which("uv"):
        return [uv, "pip", "install", "--python", sys.executable]
    _run(sys.executable, "-m", "venv", f"{scratch}/venv")
    return [f"{scratch}/venv/bin/python", "-m", "pip", "install"]


def _run(*command: str) -> None:
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=FETCH_SECONDS)
    except subprocess.TimeoutExpired:
        cause = f"no answer in {FETCH_SECONDS} seconds"
    else:
        if done.returncode == 0:
            return
        cause = (done.stderr or done.stdout or "no reason given").strip().splitlines()[-1].strip()
    raise CannotStart(
        f"could not fetch Redis ({cause}). Put redis-server or valkey-server, version "
        f"{OLDEST_REDIS} or newer, on the PATH, or give --redis-url."
    )
