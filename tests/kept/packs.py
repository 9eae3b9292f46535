"""A pack of some kept records, with what Redis would hold for them."""

import tempfile
from pathlib import Path

import msgspec

from events.entries import Entry
from events.moments import Stored
from events.packs import write_member
from stores.archive.archive import Archive
from stores.archive.folder import Folder
from stores.compression import compressed
from tests.kept.shelf import kept_record

PACKED = ("pledged", "bambam-rules-1-cut-short", "tournament")
DOCUMENT = b'{"id":"t","game":"bambam","status":"finished","rated":true,"auto_pass":false}'


def logs():
    found = {}
    for record in map(kept_record, PACKED):
        first, *rest = msgspec.convert(record["entries"], list[Entry])
        entries = [Stored(first, bytes.fromhex(record["seed"])), *map(Stored, rest)]
        found[f"{record['record']}:{record['id']}"] = entries
    return found


def pack_and_facts():
    members = {name: (write_member(name, log), log[-1].entry) for name, log in logs().items()}
    with tempfile.TemporaryDirectory() as folder:
        markers = Archive(Folder(Path(folder))).write(members, None)
        (pack,) = Path(folder).glob("*/*.gz")
        return pack.read_bytes(), {
            "file": str(pack.relative_to(folder)),
            "markers": {name: marker.encode().hex() for name, marker in markers.items()},
            "document": compressed("t", DOCUMENT).hex(),
        }
