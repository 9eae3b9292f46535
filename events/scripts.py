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
    if not text.startswith(b"#!lua flags=no-writes"):
        text = _text("events", "all_or_nothing").replace(b"-- THE SCRIPT", text)
    return redis.register_script(text)


@cache
def _text(package: str, name: str) -> bytes:
    return (files(package) / "lua" / f"{name}.lua").read_bytes()
