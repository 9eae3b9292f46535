"""An audit finds each kind of damage in a store, and takes no play for damage."""

import pytest
from msgspec.structs import replace

from events import keys
from events.decider import Lane
from events.entries import body_of, chain
from events.storage import entry_id, pack
from hosting.results import RESULTS_ID, Placing, ResultPosted
from maintenance.audit.lists import ListAudit
from maintenance.audit.streams import Audit
from maintenance.rebuild import rebuild
from projections.scoreboards import RESULTS
from tests.rig.waiting import wait_until
from tests.service.api.tournaments.desk import Desk


class Club:
    """Two players, with one game finished and one in play."""

    def __init__(self, local):
        self.local, self.stores, self.redis = local, local.stores, local.stores.redis
        self.ana, self.bo = local.players("Ana", "Bo")
        self.finished, self.playing = self.start(), self.start()
        self.resign(self.finished)
        self.settle()
        self.prefix = self.stores.read_model.live().prefix

    def start(self):
        return self.bo.sit(self.ana.open("me", "open"))["id"]

    def resign(self, id):
        self.ana.post(f"/v1/tables/{id}/resign")
        self.local.work()

    def settle(self):
        wait_until(lambda: self.stores.feed.oldest() is None, "the projector to catch up")

    def faults(self):
        return list(Audit(self.stores).faults())

    def rewrite(self, stream, change):
        entries = list(self.stores.log.read(stream))
        change(entries)
        self.redis.delete(key := keys.stream_key(stream))
        for stored in entries:
            self.redis.execute_command("XADD", key, entry_id(stored.entry.version), *pack(stored))


@pytest.fixture
def club(local):
    return Club(local)


def test_a_true_store_has_no_fault(club):
    club.resign(club.bo.sit(club.ana.open("me", "open", game="bambam"))["id"])
    club.settle()
    club.local.api.sign_up("Gone").ask("DELETE", "/v1/me")
    audit = Audit(club.stores)
    assert list(audit.faults()) == []
    assert audit.streams == {"table": 3, "player": 3, "results": 1}


def test_a_changed_entry_of_any_kind_of_stream_breaks_its_chain(club):
    def backdate(entries):
        entry = replace(entries[0].entry, at="2001-01-01T00:00:00.000Z")
        entries[0] = replace(entries[0], entry=entry)

    streams = [f"player:{club.ana.id}", f"table:{club.playing}", RESULTS]
    for stream in streams:
        club.rewrite(stream, backdate)
    assert {f"{stream}: version 1 does not match its hash" for stream in streams} <= {
        *club.faults()
    }


def test_a_missing_entry_is_found(club):
    club.redis.xdel(keys.stream_key(f"table:{club.finished}"), "2-0")
    assert f"table:{club.finished}: version 2 is missing" in club.faults()


def test_a_stacked_deck_with_a_true_hash_is_found(club):
    def stack(entries):
        first, second = entries
        second.entry.events[2]["order"].sort()
        hash = chain(first.secret, first.entry.hash, body_of(second.entry))
        entries[1] = replace(second, entry=replace(second.entry, hash=hash))

    club.rewrite(f"table:{club.playing}", stack)
    assert club.faults()[0].startswith(f"table {club.playing}, version 2: events[2].order[")


def test_a_result_that_no_game_gave_is_found(club):
    invented = ResultPosted(club.playing, "tapas", False, (Placing(club.ana.id, 9, 1),))
    club.stores.results.execute(RESULTS_ID, invented)
    assert club.faults() == [f"{RESULTS}: version 2 is not table {club.playing}'s result"]


def test_a_result_that_was_never_posted_is_found(club):
    club.resign(club.playing)
    club.settle()
    club.rewrite(RESULTS, list.pop)
    faults = club.faults()
    assert f"table:{club.playing} is finished, and its result was never posted" in faults
    assert "the scoreboards have counted 2 results of 1" in faults


def test_a_game_that_no_worker_would_look_at_is_found(club):
    stream = f"table:{club.playing}"
    club.redis.zrem(keys.due_key(keys.partition_of(stream), Lane.QUICK), stream)
    (fault,) = club.faults()
    assert fault.startswith(f"{stream} needs a worker")


def test_a_tournament_whose_game_is_gone_is_found(club, monkeypatch):
    monkeypatch.setattr("service.api.tournaments.rounds.PAIRING_SECONDS", 0)
    desk = Desk(club.local.api, rounds=1)
    desk.bots(3)
    desk.post("/start")
    club.local.work()
    assert club.faults() == []
    table = desk.look()["rounds"][0]["tables"][0]["id"]
    club.redis.delete(keys.stream_key(f"table:{table}"))
    assert f"tournament:{desk.id}: table {table} did not end as it says" in club.faults()


@pytest.mark.parametrize(
    ("command", "key", "words", "fault"),
    [
        ("HSET", "tables", ["{playing}", "1"], "tables is wrong about {playing}"),
        ("HDEL", "tables", ["{finished}"], "tables lacks {finished}"),
        ("HSET", "tallies", ["tapas:{ana}", "1"], "tallies is wrong about tapas:{ana}"),
        ("ZADD", "scoreboard:tapas", ["0", "0 cheat"], "scoreboard:tapas has 0 cheat, which no"),
        ("ZADD", "lobby:open", ["0", "0 {playing}"], "lobby:open has 0 {playing}, which no"),
        ("DEL", "lobby:finished", [], "lobby:finished lacks "),
    ],
)
def test_a_projection_that_differs_is_found_and_a_rebuild_mends_it(
    club, command, key, words, fault
):
    ids = {"playing": club.playing, "finished": club.finished, "ana": club.ana.id}
    club.redis.execute_command(command, club.prefix + key, *(w.format(**ids) for w in words))
    (found,) = club.faults()
    assert found.startswith(f"the projection {fault.format(**ids)}")
    rebuild(club.stores)
    assert club.faults() == []


def test_play_between_reading_the_logs_and_reading_the_lists_is_no_fault(club, monkeypatch):
    def faults_after_play(lists, faults=ListAudit.faults):
        club.resign(club.playing)
        club.resign(club.start())
        club.settle()
        return faults(lists)

    monkeypatch.setattr(ListAudit, "faults", faults_after_play)
    audit = Audit(club.stores)
    assert (list(audit.faults()), audit.waiting) == ([], set())


def test_a_projector_that_is_behind_is_no_fault(club):
    club.local.close()
    club.resign(club.playing)
    audit = Audit(club.stores)
    assert list(audit.faults()) == []
    assert audit.waiting == {f"table:{club.playing}"}
