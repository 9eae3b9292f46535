"""Lua scripts, each kept in a file of its own."""

from importlib.resources import files

from redis import Redis
from redis.commands.core import Script


def script(redis: Redis, package: str, name: str) -> Script:
    """The script in `lua/NAME.lua` under a package."""
    return redis.register_script((files(package) / "lua" / f"{name}.lua").read_bytes())
