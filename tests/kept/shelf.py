"""Files that a release wrote, which every later one must open. Add to them; never replace one."""

import gzip
import json
from pathlib import Path

SHELF = Path(__file__).parent
FIRST = SHELF / "format-1"
RELEASES = sorted((SHELF / "releases").iterdir())
"""A folder for each release, by its commit. `make_release.py` fills one."""


def kept_record(name):
    return json.loads(gzip.decompress((FIRST / f"{name}.json.gz").read_bytes()))
