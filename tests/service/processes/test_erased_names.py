"""An erased name leaves the disk soon, and erasures cannot keep Redis rewriting."""

import os
import shutil
from contextlib import ExitStack

import pytest

from events.connection import connect
from events.keys import stream_key
from events.storage import BODY
from hosting.players.commands import Erase, SignUp
from service.processes.data_folder import holder_of
from stores.stores import Stores
from tests.rig.api import Api
from tests.rig.commands import Command
from tests.rig.redis_server import DURABLE, RedisServer
from tests.rig.small_disk import filled
from tests.rig.waiting import wait_until

NAME = "Ana Quetzalcoatl"


def stored_name(redis, player):
    """The name lies compressed in the player's first entry, so these bytes are searched for."""
    return redis.xrange(stream_key(f"player:{player}"))[0][1][BODY][8:-8]


def holders(folder, wanted):
    found = []
    for path in folder.rglob("*"):
        try:
            found += [path.name] if path.is_file() and wanted in path.read_bytes() else []
        except FileNotFoundError:
            return holders(folder, wanted)
    return found


def sign_up(serve):
    ana, folder = Api(serve.url).sign_up(NAME), serve.settings["data_dir"]
    with connect(holder_of(folder).redis_url) as redis:
        name = stored_name(redis, ana.id)
    assert holders(folder, name)
    return ana, name


@pytest.mark.slow
def test_serve_takes_a_name_off_the_disk_while_it_runs_and_as_it_stops(serve, tmp_path):
    (ana, first), (bo, second), (_, kept) = (sign_up(serve) for _ in range(3))
    ana.ask("DELETE", "/v1/me")
    wait_until(lambda: not holders(tmp_path, first))
    bo.ask("DELETE", "/v1/me")
    assert serve.stop() == 0
    assert not holders(tmp_path, second) and holders(tmp_path, kept)


@pytest.mark.slow
def test_a_name_that_was_erased_before_a_kill_leaves_with_every_leftover(tmp_path):
    """No `serve` sees this erasure, as none saw those of an earlier release."""
    with RedisServer(*DURABLE) as earlier:
        stores = Stores(connect(earlier.url))
        stores.players.execute("ana", SignUp(NAME))
        name = stored_name(stores.redis, "ana")
        stores.players.execute("ana", Erase())
        earlier.kill()
        shutil.copytree(earlier.folder / "appendonlydir", tmp_path / "redis" / "appendonlydir")
    for leftover in "torn-write-1", "temp-rewriteaof-7.aof":
        (tmp_path / "redis" / leftover).write_bytes(name)
    assert len(holders(tmp_path, name)) == 3
    with Command("serve", data_dir=tmp_path):
        wait_until(lambda: not holders(tmp_path, name))


class Scene(ExitStack):
    def __init__(self, **where):
        from service.processes.erased_names import ErasedNames

        super().__init__()
        self.server = self.enter_context(RedisServer(*DURABLE, **where))
        self.redis, self.time = connect(self.server.url), 0.0
        self.names = ErasedNames(self.redis, self.server.folder, lambda: self.time)
        self._players = Stores(self.redis).players

    def erase(self):
        id = os.urandom(4).hex()
        self._players.execute(id, SignUp(f"{NAME} {id}"))
        name = stored_name(self.redis, id)
        self._players.execute(id, Erase())
        return name

    def after(self, seconds, rewriting_takes=0):
        """How many rewrites there have been, once this time has passed."""
        self.time += seconds
        self.names.look()
        wait_until(lambda: not self.redis.info("persistence")["aof_rewrite_in_progress"])
        self.time += rewriting_takes
        self.names.look()
        return self.redis.info("persistence")["aof_rewrites"]


def test_rewrites_come_only_for_erasures_and_with_a_rest_between():
    with Scene() as scene:
        assert scene.after(100) == 0
        scene.erase()
        assert scene.after(1) == 1
        for _ in range(29):
            name = scene.erase()
            assert scene.after(1) == 1
        assert scene.after(1, rewriting_takes=60) == 2
        wait_until(lambda: not holders(scene.server.folder, name))
        scene.erase()
        assert (scene.after(1199), scene.after(1), scene.after(10_000)) == (2, 3, 3)


def test_a_torn_write_is_kept_until_redis_rewrites_its_file_by_itself():
    with Scene() as scene:
        torn = scene.server.folder / "torn-write-1"
        torn.touch()
        scene.after(1)
        assert torn.exists()
        scene.redis.bgrewriteaof()
        wait_until(lambda: scene.after(1) and not torn.exists(), seconds=20)


def test_a_rewrite_waits_for_room(disk):
    with Scene(disk=disk) as scene:
        scene.erase()
        with filled(disk):
            assert scene.after(1) == 0
        assert scene.after(30) == 1
