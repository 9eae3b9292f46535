"""Keep what a release promises, and a data folder that it wrote.

    python -m tests.kept.make_release CHECKOUT

CHECKOUT is a clean clone of the release. Redis 7.0 must be the first on the PATH, since no older
Redis and no Valkey opens the files of a later one. Files that are already kept stay as they are.
"""

import gzip
import json
import os
import socket
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tests.kept.club_night import play
from tests.kept.shelf import SHELF
from tests.rig.api import Api
from tests.rig.commands import Command, run

REDIS_7_0 = b"REDIS0010"


def keep_promises(folder):
    taken = subprocess.check_output([sys.executable, "-P", "-m", "tests.kept.promises"])
    (folder / "promises.json.gz").write_bytes(gzip.compress(taken, mtime=0))


def keep_data(folder, checkout):
    with tempfile.TemporaryDirectory() as data:
        with Command("serve", data_dir=data, open_table_seconds=365 * 86400) as serve:
            facts = play(Api(serve.url))
            assert serve.stop() == 0
        files = sorted(Path(data, "redis", "appendonlydir").iterdir())
        whole = b"".join(file.read_bytes() for file in files)
        assert whole.startswith(REDIS_7_0), "put Redis 7.0 first on the PATH"
        for word in (data, str(checkout), sys.prefix, socket.gethostname()):
            assert len(word) < 8 or word.encode() not in whole, f"the data names {word}"
        with tarfile.open(Path(data, "kept"), "w:xz", preset=9) as archive:
            for file in files:
                archive.add(file, file.relative_to(data), filter=_nobodys)
        audit = run("audit", data_dir=data)
        assert audit.returncode == 0, audit.stdout
        (folder / "facts.json.gz").write_bytes(gzip.compress(json.dumps(facts).encode(), mtime=0))
        (folder / "data.tar.xz").write_bytes(Path(data, "kept").read_bytes())


def _nobodys(member):
    return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


if __name__ == "__main__":
    checkout = Path(sys.argv[1]).resolve()
    commit = subprocess.check_output(["git", "-C", checkout, "rev-parse", "--short=7", "HEAD"])
    folder = SHELF / "releases" / commit.decode().strip()
    folder.mkdir(parents=True, exist_ok=True)
    # Each process that starts from here on runs the release's code.
    os.environ["PYTHONPATH"] = os.pathsep.join(map(str, (checkout, SHELF.parent.parent)))
    if not (folder / "promises.json.gz").exists():
        keep_promises(folder)
    if not (folder / "data.tar.xz").exists():
        keep_data(folder, checkout)
