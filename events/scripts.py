"""Lua scripts, each kept in a file of its own."""

from functools import cache
from importlib.resources import files

from redis import Redis
from redis.commands.core import Script


def script(redis: Redis, package: str, name: str) -> Script:
    """The script in `lua/NAME.lua` under a package.

    It runs in the frame of `all_or_nothing.lua`, unless its first line says that it only reads.
    """
    text = _text(package, name)
    if text.startswith(b"#!lua flags=no-writes"):
        return redis.register_script(text)
    flags, _, frame = _text("events", "all_or_nothing").partition(b"\n")
    if text.startswith(b"#!lua"):
        flags, _, text = text.partition(b"\n")
    return redis.register_script(flags + b"\n" + frame.replace(b"-- THE SCRIPT", text))


@cache
def _text(package: str, name: str) -> bytes:
    return (files(package) / "lua" / f"{name}.lua").read_bytes()
