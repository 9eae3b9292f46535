"""Packs in a store of files. None is ever changed or deleted.

A store's packs are under an id of its own, beside a label. A pack's name is its hash. So services
may share a prefix, and two archivers that write one name write the same bytes.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import sha256
from threading import Lock

from cachetools import TTLCache

from events.cold import ArchiveUnavailable, DamagedPack, Marker
from events.entries import Entry
from events.ids import spelled
from events.moments import Stored
from events.packs import BadPack, PackedStream, read_member, write_pack
from stores.archive.files import Files
from stores.archive.reading import THREADS, read_aside

LABEL = "archive.json"
"""If it is there, a pack that is not has been lost. If not, the whole archive is away."""
REMEMBERED_SECONDS = 2.0
"""Long enough that a request which reads a stream several times fetches it once."""
AHEAD = 64
"""How many streams `ahead` looks past the one that is being read."""

_LABEL_TEXT = b'{"type":"archive","note":"Sobremesa needs every file here, this one too."}\n'


class Archive:
    def __init__(self, files: Files | None) -> None:
        self.files = files
        self._recent: TTLCache[tuple[str, Marker], PackedStream] = TTLCache(16, REMEMBERED_SECONDS)
        self._lock = Lock()
        self._fetching: dict[Marker | None, Future[bytes | None]] = {}

    def read(self, stream: str, marker: Marker, start: int) -> Iterator[Stored]:
        try:
            with self._lock:
                packed = self._recent.get((stream, marker))
            if packed is None:
                packed = self._fetch(stream, marker)
                with self._lock:
                    self._recent[stream, marker] = packed
            yield from packed.entries(start)
        except BadPack as fault:
            name = pack_name(marker.archive, marker.pack)
            raise DamagedPack(f"{stream}: the archive's pack {name} is damaged: {fault}") from None

    def ahead(self, streams: Iterable[tuple[str, Marker | None]]) -> Iterator[str]:
        """Pass the names on, and fetch the next archived ones meanwhile, since S3 answers slowly.

        A fetch that fails raises only when its stream is read.
        """
        pool, window = ThreadPoolExecutor(THREADS), deque[tuple[str, Marker | None]]()

        def all_but(kept: int) -> Iterator[str]:
            while len(window) > kept:
                yield window[0][0]
                self._fetching.pop(window.popleft()[1], None)

        try:
            for stream, marker in streams:
                window.append((stream, marker))
                if marker:
                    self._fetching[marker] = pool.submit(self._member_at, marker)
                yield from all_but(AHEAD)
            yield from all_but(0)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            for _, marker in window:
                self._fetching.pop(marker, None)

    def require(self, archives: Iterable[str]) -> None:
        """Raises `ArchiveUnavailable`, unless each of these archives is where the settings say."""
        for archive in archives:
            if read_aside(files := self._files(), f"{archive}/{LABEL}", 0, 1) is None:
                raise ArchiveUnavailable(
                    f"{files.url} lacks {archive}/{LABEL}, so it is not this store's archive"
                )

    def write(
        self, members: Mapping[str, tuple[bytes, Entry]], archive: str | None
    ) -> dict[str, Marker]:
        """Store each stream's member, given with its last entry, in one pack, and check it.

        A store's first pack gives its archive an id.
        """
        data, offsets = write_pack({stream: member for stream, (member, _) in members.items()})
        pack = spelled(sha256(data).digest())
        if archive is None:
            archive = pack[:8]
            self._store(f"{archive}/{LABEL}", _LABEL_TEXT)
        self._store(name := pack_name(archive, pack), data)
        # Some servers ignore ranges, which every later read needs.
        stream, (member, _) = next(iter(members.items()))
        if self._files().read(name, offsets[stream], len(member)) != member:
            raise ArchiveUnavailable(f"{self._files().url} does not give part of a file as asked")
        return {
            stream: Marker.at(archive, pack, offsets[stream], len(member), last)
            for stream, (member, last) in members.items()
        }

    def _store(self, name: str, data: bytes) -> None:
        files = self._files()
        files.write(name, data)
        if files.read(name, 0, len(data) + 1) != data:
            raise ArchiveUnavailable(f"{files.url} did not give {name} back as it was written")

    def _fetch(self, stream: str, marker: Marker) -> PackedStream:
        fetching = self._fetching.pop(marker, None)
        member = fetching.result() if fetching else self._member_at(marker)
        if member is None:
            self.require([marker.archive])
            name = pack_name(marker.archive, marker.pack)
            raise DamagedPack(f"{stream}: the archive's pack {name} is missing")
        packed = read_member(member)
        if packed.name != stream or not marker.ends_in(packed.hashes[-1]):
            raise BadPack("another stream is in its place")
        return packed

    def _member_at(self, marker: Marker) -> bytes | None:
        name = pack_name(marker.archive, marker.pack)
        return read_aside(self._files(), name, marker.offset, marker.length)

    def _files(self) -> Files:
        if self.files is None:
            raise ArchiveUnavailable("SOBREMESA_ARCHIVE_URL is not set")
        return self.files


def pack_name(archive: str, pack: str) -> str:
    return f"{archive}/{pack}.jsonl.gz"
