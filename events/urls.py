"""Read a Redis URL strictly, since redis-py takes a mistyped one for another server or database.

No message quotes the URL: in a malformed one, any piece may belong to the password.
"""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any
from urllib.parse import unquote, unquote_plus, urlsplit

from redis.connection import parse_url

SCHEMES = (
    *("redis", "rediss", "unix"),
    *("redis+cluster", "rediss+cluster", "redis+sentinel", "rediss+sentinel"),
)

_ESCAPES = "In a password, write # as %23, / as %2F, ? as %3F, & as %26 and [ ] as %5B %5D"
_TEXT = ("text", r".*")
_WHOLE = ("a whole number", r"[0-9]+")
_SECONDS = ("a number of seconds", r"[0-9]+\.?[0-9]*|\.[0-9]+")
_SWITCH = ("true or false", r"(?i)[01tfyn]|true|false|yes|no|on")
_OPTIONS = {
    **dict.fromkeys(("username", "password", "client_name", "lib_name", "lib_version"), _TEXT),
    **dict.fromkeys(("encoding", "encoding_errors", "retry_on_error"), _TEXT),
    **dict.fromkeys(("db", "max_connections", "health_check_interval", "socket_read_size"), _WHOLE),
    **dict.fromkeys(("timeout", "socket_timeout", "socket_connect_timeout"), _SECONDS),
    **dict.fromkeys(("retry_on_timeout", "legacy_responses"), _SWITCH),
    "protocol": ("2 or 3", r"[23]"),
}
_TCP_OPTIONS = {"socket_keepalive": _SWITCH}
_SENTINEL_OPTIONS = dict.fromkeys(("sentinel_username", "sentinel_password"), _TEXT)
_TLS_OPTIONS = {
    **dict.fromkeys(("ssl_keyfile", "ssl_certfile", "ssl_password", "ssl_ciphers"), _TEXT),
    **dict.fromkeys(("ssl_ca_certs", "ssl_ca_path", "ssl_ca_data"), _TEXT),
    **dict.fromkeys(("ssl_include_verify_flags", "ssl_exclude_verify_flags"), _TEXT),
    **dict.fromkeys(("ssl_validate_ocsp", "ssl_validate_ocsp_stapled"), _SWITCH),
    "ssl_ocsp_expected_cert": _TEXT,
    "ssl_check_hostname": _SWITCH,
    "ssl_min_version": _WHOLE,
    "ssl_cert_reqs": ("none, optional or required", r"none|optional|required"),
}


@dataclass(frozen=True)
class RedisUrl:
    addresses: list[tuple[str, int]]
    """The server, a Cluster's first servers or the sentinels. Empty for a Unix socket."""
    options: dict[str, Any]
    """What redis-py takes for each connection, but for its host and port."""
    is_cluster: bool
    sentinel_group: str | None


def read_url(url: str) -> RedisUrl:
    """Raises ValueError with the cause."""
    scheme, separator, rest = url.strip().partition("://")
    if scheme not in SCHEMES or not separator:
        raise ValueError(f"a Redis URL starts with one of {', '.join(f'{s}://' for s in SCHEMES)}")
    transport, _, kind = scheme.partition("+")
    if re.search(r"[\t\r\n]", rest):
        raise ValueError("the Redis URL has a tab or a line break in it")
    if "#" in rest:
        raise ValueError(f"the Redis URL has a #, which would cut it short. {_ESCAPES}")
    rest, _, query = rest.partition("?")
    netloc, slash, path = rest.partition("/")
    login, at, hosts = netloc.rpartition("@")
    if kind and re.search(r"(?i)(^|&)ssl=(1|true|yes)(&|$)", query):
        transport, query = "rediss", re.sub(r"(^|&)ssl=\w+", "", query)
    _check_options(query, transport, kind)

    is_unix = transport == "unix"
    if is_unix and (hosts not in ("", "localhost") or not path):
        raise ValueError(f"a socket's URL has three slashes: unix:///path/redis.sock. {_ESCAPES}")
    if "@" in path and not is_unix:
        raise ValueError(f"the Redis URL has an @ after a /. {_ESCAPES}")
    addresses = [] if is_unix else _addresses(hosts, kind)
    try:
        place = slash + path if is_unix else ""
        options: dict[str, Any] = parse_url(f"{transport}://{login}{at}{place}?{query}")
    except ValueError:
        raise ValueError(f"the Redis URL has a malformed login or option. {_ESCAPES}") from None
    steps = [] if is_unix else [unquote(step) for step in path.split("/") if step]
    if kind == "sentinel" and len(steps) not in (1, 2):
        raise ValueError("a Sentinel URL ends in the group's name: redis+sentinel://host:port/NAME")
    group = steps.pop(0) if kind == "sentinel" else None
    if database := _database(steps, options.pop("db", None)):
        if kind == "cluster":
            raise ValueError("a Cluster has no numbered databases: leave the number out")
        options["db"] = database
    return RedisUrl(addresses, options, kind == "cluster", group)


def _addresses(hosts: str, kind: str) -> list[tuple[str, int]]:
    listed = hosts.split(",")
    if len(listed) > 1 and not kind:
        raise ValueError("a URL with several hosts starts redis+cluster:// or redis+sentinel://")
    form = "its servers as host:port,host:port" if kind else "its server as host:port"
    malformed = ValueError(f"the Redis URL has a malformed address: give {form}. {_ESCAPES}")
    try:
        parts = [urlsplit(f"//{host}") for host in listed]
        found = [(unquote(part.hostname or "localhost"), part.port) for part in parts]
    except ValueError:
        raise malformed from None
    if (len(listed) > 1 and "" in listed) or any(p == 0 or " " in host for host, p in found):
        raise malformed
    return [(host, port or (26379 if kind == "sentinel" else 6379)) for host, port in found]


def _database(steps: list[str], option: int | None) -> int:
    if not steps:
        return option or 0
    if len(steps) > 1 or not re.fullmatch(_WHOLE[1], steps[0]):
        raise ValueError("the Redis URL may end only in a database's number, such as /0")
    if option not in (None, int(steps[0])):
        raise ValueError("the Redis URL names one database in its path and another in ?db=")
    return int(steps[0])


def _check_options(query: str, transport: str, kind: str) -> None:
    known = _OPTIONS | (_SENTINEL_OPTIONS if kind == "sentinel" else {})
    known |= {"unix": {}, "redis": _TCP_OPTIONS, "rediss": _TCP_OPTIONS | _TLS_OPTIONS}[transport]
    seen: dict[str, str] = {}
    for place, pair in enumerate(filter(None, query.split("&")), 1):
        name, equals, value = map(unquote_plus, pair.partition("="))
        if name not in known and (name in _TLS_OPTIONS or name == "ssl"):
            raise ValueError(f"the Redis URL has {name}, but TLS is asked for with rediss")
        if name not in known or not equals:
            close = get_close_matches(name, known, 1, 0.8)
            hint = f"Is it {close[0]}=...?" if close else _ESCAPES
            raise ValueError(f"option {place} of the Redis URL is not one that it can have. {hint}")
        if seen.setdefault(name, value) != value:
            raise ValueError(f"the Redis URL gives {name} twice")
        wanted, pattern = known[name]
        if value and not re.fullmatch(pattern, value, re.S):
            raise ValueError(f"{name} in the Redis URL must be {wanted}")
