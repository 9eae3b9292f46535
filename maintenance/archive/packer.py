"""Gather streams into packs."""

from collections.abc import Sequence

from events.cold import Marker
from events.entries import DamagedStream, Entry
from events.moments import Stored
from events.packs import BadPack, read_member, write_member
from stores.stores import Stores

PACK_STREAMS = 1000
PACK_BYTES = 8 * 2**20


class Packer:
    def __init__(self, stores: Stores) -> None:
        self._stores = stores
        self._members: dict[str, tuple[bytes, Entry]] = {}
        self._size = 0
        self._archive: str | None = None

    @property
    def is_full(self) -> bool:
        return len(self._members) >= PACK_STREAMS or self._size >= PACK_BYTES

    def add(self, stream: str, entries: Sequence[Stored]) -> None:
        """Raises `DamagedStream`, unless reading the pack will give these very entries."""
        member = write_member(stream, entries)
        try:
            if list(read_member(member).entries()) != list(entries):
                raise BadPack("its entries would change")
        except BadPack as fault:
            raise DamagedStream(f"{stream} cannot be packed: {fault}") from None
        self._members[stream] = (member, entries[-1].entry)
        self._size += len(member)

    def __contains__(self, stream: str) -> bool:
        return stream in self._members

    def write(self) -> dict[str, Marker]:
        """Store what was added since the last time. It is durable and checked when this returns."""
        if not self._members:
            return {}
        # A wrong URL, or a disk that is not mounted, must not split the archive in two.
        in_use = self._stores.log.markers.counts()
        self._stores.archive.require(in_use)
        markers = self._stores.archive.write(self._members, min(in_use, default=self._archive))
        self._members, self._size = {}, 0
        self._archive = next(iter(markers.values())).archive
        return markers
