"""Everything but the streams can be deleted, and made again."""

import pytest

from events import keys
from maintenance import rebuild as rebuilding
from maintenance.rebuild import rebuild
from projections.projector import wait_for_projections
from stores.keys import GENERATIONS
from stores.read_model import RebuildSuperseded
from tests.projections.games import resigned_game, take_turns
from tests.rig.commands import run
from tests.rig.waiting import wait_until


@pytest.fixture
def club(local):
    """Three players with rated games behind them, and tables in every state."""
    players = ana, bo, cy = local.players("Ana", "Bo", "Cy")
    for winner, loser in [(ana, bo), (bo, cy), (cy, ana), (ana, cy)]:
        resigned_game(local, winner, loser)
        local.work()
    ana.ask("DELETE", f"/v1/tables/{ana.open('me', 'open')['id']}")
    bo.sit(ana.open("me", "open"))
    cy.open("me", "open")
    wait_until(lambda: local.stores.feed.oldest() is None)
    return players


def lists(players):
    paths = ["/v1/me/tables", "/v1/scoreboards/tapas", "/v1/tables"]
    return [
        player.items(path)
        for player in players
        for path in (*paths, f"/v1/scoreboards/tapas/players/{player.id}/history")
    ]


def test_a_rebuild_from_the_streams_alone_gives_the_same_lists(club, redis, redis_url):
    before = lists(club)
    redis.delete(*redis.keys(f"{GENERATIONS}*"))
    assert lists(club) != before
    done = run("rebuild", "--redis-url", redis_url)
    assert (done.returncode, done.stdout) == (0, "Rebuilt from 7 tables, 4 results.\n")
    assert lists(club) == before


def test_a_rebuild_drops_what_no_stream_gives(local, club, redis):
    before, old = lists(club), local.stores.read_model.live().prefix
    redis.hset(f"{old}tallies", f"tapas:{club[0].id}", '{"player": "cheat", "games": 1}')
    rebuild(local.stores)
    assert lists(club) == before
    assert all(redis.ttl(key) > 0 for key in redis.keys(f"{old}*"))


def test_play_during_a_rebuild_is_in_the_new_generation(local, club):
    ana, bo, cy = club
    (waiting,) = local.api.items("/v1/tables")
    seen = []

    def meanwhile():
        seen.append(lists(club))
        if len(seen) == 7:
            take_turns(local, ana.sit(waiting), ana, cy)
            cy.post(f"/v1/tables/{waiting['id']}/resign")
            local.work()
            bo.open("me", "open")
            wait_for_projections(local.stores)

    rebuild(local.stores, meanwhile)
    assert all(during == seen[0] for during in seen)
    after = lists(club)
    assert ana.items("/v1/scoreboards/tapas")[0]["wins"] == 3
    assert [table["creator"] for table in local.api.items("/v1/tables")] == [bo.id]
    rebuild(local.stores)
    assert lists(club) == after


def test_a_rebuild_brings_back_the_work_that_was_due(local, redis):
    table = local.api.sign_up().open("bot:greedy", "bot:greedy")
    redis.delete(*redis.keys("*:due:*"))
    local.work()
    assert local.api.look(table)["status"] == "playing"
    rebuild(local.stores)
    local.work()
    assert local.api.look(table)["status"] == "finished"


def test_a_damaged_stream_is_named_and_the_rest_are_rebuilt(local, club, redis):
    (table,) = local.api.items("/v1/tables")
    redis.xadd(keys.stream_key(f"table:{table['id']}"), {"e": "torn"}, id="2-0")
    report = rebuild(local.stores)
    assert report.streams == {"table": 6} and table["id"] in report.damaged[0]


def test_of_two_rebuilds_at_once_the_later_wins(local, club, monkeypatch):
    monkeypatch.setattr(rebuilding, "BATCH", 2)
    before = lists(club)
    with pytest.raises(RebuildSuperseded):
        rebuild(local.stores, lambda: rebuild(local.stores))
    assert lists(club) == before
