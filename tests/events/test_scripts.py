"""No script fails after its first write, whatever is denied, of the wrong type or out of memory."""

import json
import re
from importlib.resources import files

import pytest
from redis import ResponseError

from events.connection import UNAVAILABLE, connect
from events.scripts import script
from tests.rig.redis_server import RedisServer

WRITES = [["HSET", "documents", "a", "1"], ["ZADD", "list", "0", "a"], ["ZREM", "other", "a"]]
AGENDA = ["due", "other_due", "owners", "set_at"]
ENTRY = ["channel", "h", "second", "e", "body"]
OPENED = "XADD stream 1-0 h first; ZADD other_due 1 s"

# Each script with the commands that set its scene, its keys and its arguments.
CALLS = {
    "append": (OPENED, ["stream", "feed", *AGENDA], ["s", 2, "first", 5, 5, 6, "me", *ENTRY]),
    "append an erasure": (
        f"{OPENED}; HSET owners s me; ZADD set_at 1 s",
        ["stream", "feed", *AGENDA],
        ["s", 2, "first", 5, 5, "", "", *ENTRY, "k", "secret"],
    ),
    "schedule": (OPENED, ["stream", *AGENDA], ["s", "1-0", 4, 5, 6, "me"]),
    "acknowledge": (f"{OPENED}; ZADD feed 1 s", ["stream", "feed"], ["s", "1-0", 4]),
    "publish": (
        "SADD names a b c; SET new:a 1; SET new:b 1; SET new:c 1; SET b 2; SET c 2",
        ["names", "counts"],
        ["new:", "c"],
    ),
    "leave_markers": (
        "XADD stream 1-0 h first; ZADD finished 1 s",
        ["counts", "finished", "feed", "due", "other_due", "stream"],
        ["s", "fir", "a marker"],
    ),
    "bring_back": (
        "SET stream marker",
        ["stream", "counts", "finished"],
        ["s", "marker", 5, 2, "1-0", "h", "first", 4, "2-0", *ENTRY[1:]],
    ),
    "compact": (
        "HSET documents a long; ZADD list 0 a; ZADD twin 0 a",
        ["live"],
        [1, "documents", "a", "long", "short", "list", "twin", "a"],
    ),
    "fold": ("ZADD list 0 a; ZADD blocks 0 old", ["list", "blocks"], [1, 1, "old", "new", "a"]),
    "pulse": ("SET pulse 1", ["pulse", "outages"], [9, 2, 5, 5]),
    "pulse set back": ("SET pulse 99; LPUSH outages 99", ["pulse", "outages"], [9, 2, 5, 5]),
    "lease": ("HSET leases 0 gone; ZADD holders 1 gone", ["leases", "holders"], ["me", 4, 3000]),
    "advance": (
        "HSET leases 0 me",
        ["position", "leases", "live", "building"],
        ["g:", "first", 0, 1, 0, "me", json.dumps(WRITES)],
    ),
    "fill": (
        "SET building b",
        ["building", "live"],
        ["g:", "b", 9, "switch", json.dumps([["s", WRITES]])],
    ),
    "begin_upgrade": (
        "SET live old",
        ["live", "building", "pulse", "version"],
        ["g:", "up-", "up-new", 2, 9, 9000],
    ),
    "project": (
        "HSET leases 0 me; SET r:building next",
        ["leases"],
        ["r:", "me", 9, 99, json.dumps([["s", 0, 99, WRITES, [["ana", 1, "your turn"]]]])],
    ),
}
FREE_MEMORY = {"leave_markers", "compact", "fold"}
PACKAGES = {
    file.name.removesuffix(".lua"): package
    for package in ("events", "stores")
    for file in (files(package) / "lua").iterdir()
}


@pytest.fixture(scope="module")
def server():
    with RedisServer(config="user app on >pw\n") as server:
        yield server


class Scene:
    def __init__(self, server, call):
        self.admin = server.client
        self._setup, self._keys, self._arguments = CALLS[call]
        name, client = call.split()[0], connect(f"{server.url}?username=app&password=pw")
        self.name = name
        self._script = script(client, PACKAGES[name], name)

    def set(self, *rules):
        self.admin.flushall()
        for command in self._setup.split(";"):
            self.admin.execute_command(*command.split())
        self.admin.execute_command(
            "ACL", "SETUSER", "app", "allkeys", "allchannels", "+@all", *rules
        )

    def contents(self):
        return {key.decode(): self.admin.dump(key) for key in self.admin.keys("*")}

    def run(self):
        """Its error, if it fails, in which case it must have changed nothing."""
        before = self.contents()
        try:
            self._script(self._keys, self._arguments)
        except ResponseError as error:
            assert self.contents() == before, error
            return error
        assert self.contents() != before
        return None

    def touched(self):
        """The commands and the keys that it uses when all is well."""
        self.set()
        before = self.contents()
        self.admin.config_resetstat()
        assert self._script(self._keys, self._arguments) != 0
        commands = {name.removeprefix("cmdstat_") for name in self.admin.info("commandstats")}
        commands -= {"config|resetstat", "script|load", "evalsha", "auth", "client|setinfo"}
        return commands, {*self._keys, *before, *self.contents()}


@pytest.fixture(params=CALLS)
def scene(server, request):
    return Scene(server, request.param)


@pytest.mark.parametrize("name", sorted(PACKAGES))
def test_a_script_calls_only_reads_and_plans_the_rest(server, name):
    writes = {*server.client.acl_cat("write"), "publish", "spublish"}
    text = (files(PACKAGES[name]) / "lua" / f"{name}.lua").read_text()
    for first_argument in re.findall(r"redis\.p?call\(([^,)]+)", text):
        assert re.fullmatch(r"'\w+'", first_argument)
        assert first_argument.strip("'").lower() not in writes, "use write() or announce()"


def test_a_denied_command_changes_nothing_and_means_try_later(scene):
    for command in scene.touched()[0] - {"publish", "spublish"}:
        scene.set(f"-{command}")
        error = scene.run()
        assert isinstance(error, UNAVAILABLE) and command.upper() in str(error), command


def test_a_key_that_may_only_be_read_changes_nothing(scene):
    keys, errors = scene.touched()[1], []
    for key in keys:
        scene.set("resetkeys", "%R~*", *(f"~{other}" for other in keys - {key}))
        errors.append(scene.run())
    assert any(errors) and all(isinstance(error, UNAVAILABLE) for error in errors if error)


@pytest.mark.parametrize("rule", ["resetchannels", "-publish", "-spublish"])
def test_an_announcement_that_is_denied_is_only_a_lost_hint(scene, rule):
    scene.set(rule)
    assert scene.run() is None


def test_a_key_of_the_wrong_type_changes_nothing(scene):
    for key in scene.touched()[1]:
        scene.set()
        scene.admin.delete(key)
        scene.admin.rpush(key, "a list")
        assert (error := scene.run()) is None or "WRONGTYPE" in str(error)


def test_a_full_redis_changes_nothing_unless_the_script_frees_memory(scene):
    scene.touched()
    scene.set()
    scene.admin.config_set("maxmemory", 1)
    try:
        error = scene.run()
        assert error is None if scene.name in FREE_MEMORY else isinstance(error, UNAVAILABLE)
    finally:
        scene.admin.config_set("maxmemory", 0)
