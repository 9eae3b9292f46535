"""Rights change while connections stay open. No message may show what a new request would not."""

from collections import Counter

import pytest

from events.repository import Repository
from games.secrecy import Onlooker
from hosting.tables.access import require_entry, require_viewer
from service.api import followers, play
from service.api.tournaments import rounds
from service.http import event_streams
from service.http.callers import Caller
from tests.rig.operator import KEY
from tests.service.secrecy.club import Club
from tests.service.secrecy.ways_out import WAYS
from workers import jobs

STEPS = 150


@pytest.fixture
def local(make_local):
    return make_local(operator_key=KEY)


@pytest.fixture
def run(local, monkeypatch):
    """Runs a club, and returns what it did. It fails at the first message that shows too much."""
    monkeypatch.setattr(event_streams, "HEARTBEAT_SECONDS", 0)
    monkeypatch.setattr(followers, "STREAM_BYTES_A_SECOND", float("inf"))
    monkeypatch.setattr(rounds, "PAIRING_SECONDS", 0)
    monkeypatch.setattr(jobs, "RUN", -1)
    listeners, execute = [], Repository.execute

    def execute_and_remember(*arguments, **more):
        moment = execute(*arguments, **more)
        for listener in listeners:
            listener.remember()
        return moment

    monkeypatch.setattr(Repository, "execute", execute_and_remember)

    def run(seed):
        local.fix_seeds(seed)
        club = Club(local, seed)
        club.listeners = listeners
        try:
            for _ in range(STEPS):
                club.step()
                # A reader may fall behind, and be sent several versions at once.
                for listener in [one for one in listeners if club.rng.random() < 0.7]:
                    check(listener, club.done)
        finally:
            while listeners:
                listeners.pop().close()
        return club.done

    def check(listener, done):
        for message in () if listener.ended else listener.received():
            if message not in listener.allowed:
                assert message in listener.fresh(message.get("version")), f"a leak: {listener}"
            done[type(listener).__name__] += 1
        if listener.ended:
            listeners.remove(listener)
            listener.close()

    return run


def test_no_open_connection_shows_more_than_a_new_request(run):
    done = run(0)
    assert done["TableStream"] and done["TableSocket"]


@pytest.mark.parametrize(
    "seeds",
    [
        pytest.param(range(1, 9), marks=pytest.mark.slow),
        pytest.param(range(9, 100), marks=[pytest.mark.long, pytest.mark.timeout(1800)]),
    ],
)
def test_that_holds_for_every_step_and_every_way_out(run, seeds):
    done = sum(map(run, seeds), Counter())
    steps = {"sit", "leave", "swap_seats", "move", "resign", "claim_row", "lose_token", "erase"}
    steps |= {"ban"}
    ways = {way.__name__ for some in WAYS.values() for way in some}
    assert (steps | ways) - done.keys() == set()


def checking_later_only(still_checked):
    """A stream that checks everything when it opens, and later only this."""
    opened = []

    def require_look(call, query, table):
        if any(call is one for one in opened):
            return still_checked(call, query, table)
        opened.append(call)
        return play.require_look(call, query, table)

    return followers, "require_look", require_look


def entry(call, query, table):
    require_entry(table, call.player, query.invite)


def viewer(call, query, table):
    require_viewer(table, call.player, Onlooker.SPECTATOR if query.viewer is None else query.viewer)


@pytest.mark.slow
@pytest.mark.parametrize(
    "fault",
    [
        checking_later_only(entry),
        checking_later_only(viewer),
        (Caller, "is_still_valid", lambda *_: True),
    ],
    ids=["a seat's eyes outlast the seat", "so does a private table", "and a revoked token"],
)
@pytest.mark.long
def test_a_planted_leak_is_found(run, monkeypatch, fault):
    monkeypatch.setattr(*fault)
    with pytest.raises(AssertionError, match="a leak"):
        for seed in range(20):
            run(seed)
