"""Cut a write that a crash tore off the end of Redis's append-only file.

Redis copes with a file that just ends early, but not with the zeros or junk that a power cut can
leave. Only bytes after the last whole command go, and those were never acknowledged. Damage
before it is left for a person, since cutting there would lose moves.
"""

import mmap
import re
import time
from pathlib import Path

_COMMAND = re.compile(rb"\*(\d{1,9})\r\n(?=\$)")
_ARGUMENT = re.compile(rb"\$(\d{1,10})\r\n")
_FIRST_LOOK = 1 << 18


def cut_torn_write(redis_folder: Path) -> Path | None:
    """Returns the file in which the bytes that were cut are kept, if there were any."""
    path = _file_in_use(redis_folder / "appendonlydir")
    if path is None or path.stat().st_size == 0:
        return None
    with path.open("r+b") as file:
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            end = _end_of_last_command(data)
            torn = data[end:]
        if not torn:
            return None
        kept = redis_folder / f"torn-write-{time.time_ns()}"
        kept.write_bytes(torn)
        file.truncate(end)
    return kept


def torn_writes(redis_folder: Path) -> list[Path]:
    return list(redis_folder.glob("torn-write-*"))


def remove_unfinished_rewrites(redis_folder: Path) -> None:
    """Delete the temporary files of a killed Redis. They take room, and may hold erased names."""
    for path in redis_folder.glob("temp-*"):
        path.unlink(missing_ok=True)


def _file_in_use(folder: Path) -> Path | None:
    numbered = {int(path.name.split(".")[2]): path for path in folder.glob("*.aof.[0-9]*.incr.aof")}
    return numbered[max(numbered)] if numbered else None


def _end_of_last_command(data: mmap.mmap) -> int:
    """Reads forwards from near the end, and from further back if it finds no command there."""
    look, start, end = _FIRST_LOOK, len(data), 0
    while start > 0 and end == 0:
        position = start = max(0, len(data) - look)
        while command := _COMMAND.search(data, position):
            after = _end_of_arguments(data, command.end(), int(command[1]))
            end, position = after or end, after or command.end()
        look *= 16
    return end


def _end_of_arguments(data: mmap.mmap, position: int, count: int) -> int | None:
    for _ in range(count):
        argument = _ARGUMENT.match(data, position)
        if not argument:
            return None
        position = argument.end() + int(argument[1]) + 2
        if data[position - 2 : position] != b"\r\n":
            return None
    return position
