"""The service in the test's own process, on a real Redis. The test runs its jobs and its clock."""

import random
import threading
import time
from types import SimpleNamespace

import httpx
import pytest
from werkzeug.routing import Rule

from events import moments, times
from events.keys import PARTITIONS, PREFIX
from events.uptime import Uptime
from projections.projector import Memory, project_round
from service.logs import configure_logs
from service.settings import Settings
from stores.leases import Leases
from tests.rig.api import Api
from workers.jobs import look


class Local:
    """`api` is a stranger's client. Projections run by themselves; jobs wait for `work`."""

    def __init__(self, redis_url, monkeypatch, **settings):
        from service.app import create_app
        from service.wiring import wire

        configure_logs("warning")
        self._monkeypatch, self._skipped = monkeypatch, 0
        clock = {"time_ns": lambda: time.time_ns() + self._skipped * 1_000_000}
        monkeypatch.setattr(times, "time", SimpleNamespace(**vars(time) | clock))
        # `pass_time` does the beating, or a busy machine would pass for an outage.
        monkeypatch.setattr(Uptime, "keep_beating", lambda *_: None)
        self.services = wire(Settings(**{"redis_url": redis_url, "rate_limits": False} | settings))
        self.stores = self.services.stores
        self.app = create_app(self.services)
        self.api = self.client()
        self._projector = threading.Thread(target=self._project)
        self._projector.start()

    def client(self, address="127.0.0.1"):
        transport = httpx.WSGITransport(self.app, remote_addr=address)
        return Api(httpx.Client(transport=transport, base_url="http://localhost"))

    def players(self, *names):
        return [self.api.sign_up(name) for name in names]

    def fix_seeds(self, seed=0):
        """Give every new table the same seed."""
        secret = SimpleNamespace(urandom=lambda size: seed.to_bytes(size))
        self._monkeypatch.setattr(moments, "os", secret)

    def work(self):
        """Run jobs until nothing is due."""
        while due := [
            (stream, due.lane)
            for stream, due in self.stores.agenda.soonest(range(PARTITIONS), 100)
            if due.at <= times.now()
        ]:
            for stream, lane in due:
                look(self.services.worker_context, stream, lane)

    def skip(self, seconds, *, down=False):
        """Let time pass, and then run what has come due."""
        self.pass_time(seconds, down=down)
        self.work()

    def pass_time(self, seconds, *, down=False):
        """Move the clock on, with the API up or down."""
        pulse = f"{PREFIX}:{{uptime}}:pulse"
        self.stores.redis.set(pulse, times.now())
        self._skipped += round(seconds * 1000)
        if not down:
            self.stores.redis.delete(pulse)
        self.stores.uptime.beat(times.now())

    def play_out(self, table, *players, seed=0):
        """These players answer at random, and bots play, until the table is over."""
        rng = random.Random(seed)
        while True:
            self.work()
            views = [(player, player.look(table)) for player in players or [self.api]]
            if views[0][1]["status"] != "playing":
                return views[0][1]
            asked = [(player, view) for player, view in views if view["prompt"]]
            if not asked:
                self.skip(1)
            for player, view in asked:
                while view["prompt"]:
                    view = player.act(view, rng.choice(view["prompt"]["actions"]))

    def close(self):
        self.services.hub.close()
        self._projector.join()

    def _project(self):
        leases, memory = Leases(self.stores.redis), Memory()
        leases.renew()
        while not self.services.hub.closed.wait(0.02):
            project_round(self.stores, leases.partitions, leases.owner, memory)
        leases.release()


@pytest.fixture
def make_local(redis_url, monkeypatch):
    """Makes a `Local` with other settings."""
    # Compiling each route's URL builder is most of an app's start, and the service builds no URL.
    monkeypatch.setattr(Rule, "_compile_builder", lambda *_: lambda *_, **__: None)
    made = []

    def make(**settings):
        made.append(Local(redis_url, monkeypatch, **settings))
        return made[-1]

    yield make
    for local in made:
        local.close()


@pytest.fixture
def local(make_local):
    return make_local()
