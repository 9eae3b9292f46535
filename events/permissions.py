"""What the service needs its Redis user to be allowed, and how to ask what that user lacks."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from redis import Redis

from events import keys
from events.scripts import script

# Redis judges only whole commands, so each has made-up arguments. $ is the key or the channel.
APPENDING = (
    *("xadd $ 1-0 f v", "xrange $ - +", "xrevrange $ + -", "type $"),
    *("zadd $ 0 m", "zrem $ m", "zscore $ m", "hget $ f", "hset $ f v", "hdel $ f"),
)
_ANNOUNCING = ("publish $ m", "subscribe $", "spublish $ m", "ssubscribe $")
_SCRIPTING = ("evalsha sha 0", "script load text", "script exists sha")


@dataclass(frozen=True)
class Needs:
    """The permissions of one Redis user. Each key or channel is an example of a pattern."""

    commands: Sequence[str]
    on_keys: Sequence[str]
    keys: Sequence[str]
    channels: Sequence[str] = ()


LOG = Needs(
    commands=(*_SCRIPTING, "ping", "time", "scan 0", "sunsubscribe"),
    on_keys=(
        *APPENDING,
        *("get $", "set $ v", "del $", "expire $ 1", "hmget $ f", "sadd $ m"),
        *("lpush $ v", "lrange $ 0 1", "lrem $ 0 v", "ltrim $ 0 1"),
        *("zrange $ 0 1", "zrangebyscore $ 0 1", "zrangebylex $ - +", "zlexcount $ - +"),
        "zremrangebyscore $ 0 1",
        # A projector rebuilds the read model after an upgrade.
        *("mget $", "sismember $ m", "unlink $"),
        # The archive.
        *("exists $", "hgetall $", "hincrby $ f 1"),
    ),
    keys=tuple(f"{keys.PREFIX}:{{{tag}}}:*" for tag in ("p0", "read", "uptime")),
    channels=(keys.APPENDED, keys.FED, keys.DUE_SOON, f"{keys.PREFIX}:{{*"),
)
QUEUE = Needs(
    commands=("multi", "exec"),
    on_keys=(
        *("del $", "exists $", "expire $ 1", "persist $", "set $ v", "watch $"),
        *("hget $ f", "hgetall $", "hset $ f v", "hincrby $ f 1", "hincrbyfloat $ f 1"),
        *("rpush $ v", "lrange $ 0 1", "blpop $ 1"),
        *("sadd $ m", "srem $ m", "smembers $", "zadd $ 0 m", "zrem $ m"),
        *("zrange $ 0 1", "zrangebyscore $ 0 1", "zremrangebyscore $ 0 1"),
    ),
    keys=("rq:*",),
)
RATE_LIMITS = Needs((), ("incrby $ 1", "expire $ 1"), (f"{keys.PREFIX}:rate:*",))
REPLICAS = Needs(("wait 1 1",), ("set $ v",), (f"{keys.PREFIX}:fence:*",))


def lacking(server: Redis, *needs: Needs) -> list[str]:
    """The rules that the user lacks, as ACL SETUSER takes them: +command, ~keys and &channel."""
    found: list[str] = []
    for need in needs:
        found += _lacking(server, need.commands, [""], "")
        found += _lacking(server, need.on_keys, need.keys, "~")
        found += _lacking(server, _ANNOUNCING, need.channels, "&")
    return sorted(set(found))


def words_of(command: str, target: str) -> list[str]:
    return [target if word == "$" else word for word in command.split()]


def _lacking(
    server: Redis, commands: Sequence[str], targets: Sequence[str], mark: str
) -> list[str]:
    """Redis does not say why it denies. If all is denied on a key or channel, blame that."""
    trials = [(command, target) for command in commands for target in targets]
    asked = msgspec.json.encode([words_of(*trial) for trial in trials])
    answers = script(server, "events", "permitted")([], [asked])
    denied = {trial for trial, allowed in zip(trials, answers, strict=True) if not allowed}
    closed = {t for t in targets if mark and all((command, t) in denied for command in commands)}
    names = {_name(command) for command, target in denied if target not in closed}
    return [*(mark + target for target in closed), *(f"+{name}" for name in names)]


def _name(command: str) -> str:
    return "|".join(command.split()[: 2 if command.startswith("script ") else 1])
