"""A backup taken during play, restored elsewhere, is a store in which everything goes on."""

import io
from itertools import count

import pytest

from events import keys
from events.connection import connect
from maintenance.audit.streams import Audit
from maintenance.backup import restore as restoring
from maintenance.backup.back_up import back_up
from maintenance.backup.file import BadBackup
from maintenance.backup.restore import restore
from maintenance.backup.staging import RestoreRefused, Staging
from service.api.tournaments import rounds
from stores.stores import Stores
from tests.hosting.records.tampering import examined
from tests.projections.games import take_turns
from tests.rig.api import Api
from tests.rig.local import Local
from tests.rig.redis_server import RedisServer
from tests.rig.topologies import Cluster
from tests.service.api.tournaments.desk import Desk

BOARD = "/v1/scoreboards/tapas"


class Killed(BaseException):
    pass


@pytest.fixture
def target(monkeypatch):
    """Another service, running on an empty store."""
    with RedisServer() as server:
        other = Local(server.url, monkeypatch)
        yield other
        other.close()


@pytest.fixture
def pair(local):
    return local.players("Ana", "Bo")


def started(ana, bo, **terms):
    return bo.sit(ana.open("me", "open", **terms))


def resign(local, table, player):
    player.post(f"/v1/tables/{table['id']}/resign")
    local.work()


def backup_of(stores, meanwhile=lambda: None, after=1):
    """`meanwhile` runs once that many streams have been copied."""
    file, copied = io.BytesIO(), count(1)
    report = back_up(stores, file, lambda: next(copied) == after and meanwhile())
    assert report.damaged == []
    return file.getvalue()


def restored(target, data):
    assert restore(target.stores, io.BytesIO(data)).damaged == []
    assert list(Audit(target.stores).faults()) == []


def logs_of(stores):
    return {stream: list(stores.log.read(stream)) for stream in stores.log.streams()}


def at(target, player):
    return Api(target.api.http, player.token, player.id)


def test_every_stream_token_list_and_scoreboard_comes_back(local, target, pair):
    ana, bo = pair
    for player in (ana, bo, ana):
        resign(local, started(ana, bo), player)
    table = started(ana, bo)
    local.api.sign_up("Gone").ask("DELETE", "/v1/me")

    restored(target, backup_of(local.stores))
    assert logs_of(target.stores) == logs_of(local.stores)
    for path in (BOARD, "/v1/me/tables", "/v1/me", f"/v1/tables/{table['id']}"):
        assert at(target, ana).get(path) == ana.get(path)
    assert target.play_out(table, at(target, ana), at(target, bo))["status"] == "finished"
    assert [row["games"] for row in target.api.items(BOARD)] == [4, 4]


def test_a_recovery_code_comes_back_and_a_used_link_does_not(local, target, pair):
    recovery, link = (
        {"code": pair[0].post("/v1/me/sign-in-codes", {"kind": kind})["code"]}
        for kind in ("recovery", "link")
    )
    local.api.post("/v1/sign-ins", link)
    restored(target, backup_of(local.stores))
    assert target.api.post("/v1/sign-ins", recovery)["id"] == pair[0].id
    assert target.api.refusal("POST", "/v1/sign-ins", link) == (403, "bad_sign_in_code")


def test_a_bot_whose_turn_it_was_plays_on(local, target, pair):
    table = pair[0].open("bot:random", "bot:random")
    restored(target, backup_of(local.stores))
    assert target.play_out(table)["status"] == "finished"


def test_the_time_between_backup_and_restore_costs_nobody_a_turn(local, target, pair):
    table = started(*pair, clock={"seconds_per_prompt": 100})
    data = backup_of(local.stores)
    target.skip(5000)
    restored(target, data)
    target.work()
    target.skip(90)
    assert "prompt_timed_out" not in [event["type"] for event in target.api.events(table)]
    target.skip(20)
    assert "prompt_timed_out" in [event["type"] for event in target.api.events(table)]


def test_a_game_that_ends_during_the_backup_counts_once(local, target, pair):
    first, table = started(*pair), started(*pair)
    for each in (first, table):
        take_turns(local, each, *pair)
    resign(local, first, pair[0])
    restored(target, backup_of(local.stores, lambda: resign(local, table, pair[0])))
    assert [(row["games"], row["wins"]) for row in target.api.items(BOARD)] == [(2, 2), (2, 0)]


def test_a_player_who_signs_up_and_sits_during_the_backup_is_in_it(local, target, pair):
    tables, late = [pair[0].open("me", "open") for _ in "ab"], []

    def join():
        late.append(local.api.sign_up("Cy"))
        return [late[0].sit(table) for table in tables]

    restored(target, backup_of(local.stores, join))
    assert len(at(target, late[0]).items("/v1/me/tables")) == 1


@pytest.mark.parametrize("after", [1, 2, 3])
@pytest.mark.parametrize("ending", ["end", "void"])
def test_a_tournament_that_moves_on_during_the_backup_goes_on(
    local, target, monkeypatch, after, ending
):
    monkeypatch.setattr(rounds, "PAIRING_SECONDS", 0)
    desk = Desk(local.api, rounds=3, table_size={"min": 2, "preferred": 2, "max": 2})
    entrants = desk.enter(*local.players("Ana", "Bo", "Cy"))

    def close_round(service, how="end"):
        for table in desk.look()["rounds"][-1]["tables"]:
            desk.post(f"/tables/{table['id']}/{how}", {"reason": "Time"})
        service.work()

    def move_on():
        desk.post(f"/entrants/{entrants[0]}/drop")
        close_round(local, ending)

    desk.post("/start")
    local.work()
    close_round(local)
    restored(target, backup_of(local.stores, move_on, after))

    desk.host = at(target, desk.host)
    target.work()
    while desk.look()["status"] != "finished":
        close_round(target)
    assert examined(desk.host.get(f"{desk.path}/record")).reason is None
    assert list(Audit(target.stores).faults()) == []


def test_a_stream_that_is_listed_twice_is_restored_once(local, target, pair, monkeypatch):
    started(*pair)
    streams = list(local.stores.log.streams())
    monkeypatch.setattr(local.stores.log, "streams", lambda: iter(streams * 2))
    restored(target, backup_of(local.stores))
    assert logs_of(target.stores) == logs_of(local.stores)


def test_a_damaged_stream_is_named_and_copied_as_far_as_it_holds(local, target, pair):
    stream = f"table:{started(*pair)['id']}"
    local.stores.redis.xadd(keys.stream_key(stream), {"h": "x", "e": "junk"}, "3-0")
    file = io.BytesIO()
    assert back_up(local.stores, file).damaged == [f"{stream}: entry 3-0 cannot be read"]
    restored(target, file.getvalue())
    assert len(logs_of(target.stores)[stream]) == 2


def test_a_store_with_data_is_refused(local, target, pair):
    target.api.sign_up("First")
    before = logs_of(target.stores)
    with pytest.raises(RestoreRefused, match="holds data"):
        restore(target.stores, io.BytesIO(backup_of(local.stores)))
    assert logs_of(target.stores) == before


def test_so_is_one_that_gets_data_while_the_file_is_read(local, target, pair):
    with pytest.raises(RestoreRefused, match="holds data"):
        restore(target.stores, io.BytesIO(backup_of(local.stores)), target.api.sign_up)
    assert f"player:{pair[0].id}" not in logs_of(target.stores)


def test_a_file_that_is_damaged_at_its_very_end_leaves_no_key(local, pair, monkeypatch):
    monkeypatch.setattr("maintenance.backup.staging.BATCH", 1)
    started(*pair)
    with RedisServer() as server:
        with pytest.raises(BadBackup):
            restore(Stores(connect(server.url)), io.BytesIO(backup_of(local.stores)[:-1]))
        assert server.client.keys() == []


def test_a_restore_that_is_stopped_after_publishing_is_finished_by_the_next(
    local, target, pair, monkeypatch
):
    def die(*_, **__):
        raise Killed

    take_turns(local, table := started(*pair), *pair)
    resign(local, table, pair[0])
    data = backup_of(local.stores)
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(restoring, "rebuild", die)
        restore(target.stores, io.BytesIO(data))
    assert logs_of(target.stores) == logs_of(local.stores)
    assert "run it again" in next(Audit(target.stores).faults())

    at(target, pair[0]).ask("PATCH", "/v1/me", {"name": "Anna"})
    with pytest.raises(RestoreRefused):
        restore(target.stores, io.BytesIO(backup_of(local.stores)))
    restored(target, data)
    assert [row["name"] for row in target.api.items(BOARD)] == ["Bo", "Anna"]


def test_two_restores_do_not_run_at_once(local, target, monkeypatch):
    monkeypatch.setattr("maintenance.backup.staging.LOCK_SECONDS", 1)
    with (
        Staging(target.stores.redis).held(),
        pytest.raises(RestoreRefused, match="another restore"),
    ):
        restore(target.stores, io.BytesIO(backup_of(local.stores)))


def test_a_backup_goes_into_a_cluster_and_out_of_it(local, target, pair):
    for _ in range(8):
        resign(local, started(*pair), pair[0])
    with Cluster() as cluster:
        stores = Stores(connect(cluster.url))
        restore(stores, io.BytesIO(backup_of(local.stores)))
        assert list(Audit(stores).faults()) == []
        restored(target, backup_of(stores))
        stores.redis.close()
    assert logs_of(target.stores) == logs_of(local.stores)
    assert target.api.get(BOARD) == local.api.get(BOARD)
