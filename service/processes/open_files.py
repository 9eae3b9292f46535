"""Raise the limit on open files, often 1,024 or 256, since each connection takes one."""

import contextlib
import resource

_SPARE_FILES = 256


def make_room_for(connections: int) -> int:
    """Raise this process's allowance as far as needed and allowed. Returns how many now fit."""
    wanted = connections + _SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return connections
    with contextlib.suppress(ValueError, OSError):
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return min(connections, max(soft - _SPARE_FILES, soft // 2))
