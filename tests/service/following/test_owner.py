"""Following a table whose moves another process takes."""

from collections import Counter
from itertools import islice
from unittest.mock import Mock

import pytest

from events import keys
from events.repository import Repository
from hosting.tables.decider import TableDecider
from service import hub
from service.following import owner, table_renderings
from service.settings import Settings
from service.wiring import wire
from tests.rig.api import Api
from tests.rig.local import Local
from tests.rig.redis_server import RedisServer
from tests.rig.waiting import wait_until


class Game:
    """Played through one API, and followed through another."""

    def __init__(self, here, there):
        self.here, self.there = here, there
        self.players = there.players("Ana", "Bo")
        self.table = self.players[1].sit(self.players[0].open("me", "open", game="bambam"))
        self.id, self.stream = self.table["id"], f"table:{self.table['id']}"

    def follow(self, after=2, token=None):
        stream = Api(self.here.api.http, token).stream(f"/v1/tables/{self.id}/stream", after)
        return (message for _, message in stream)

    def move(self, times=1):
        for _ in range(times):
            next(one.act(view) for one in self.players if (view := one.look(self.table))["prompt"])

    def is_heard(self):
        channel = self.here.stores.log.channel(self.stream)
        return self.here.stores.redis.pubsub_shardnumsub(channel)[0][1]


@pytest.fixture(autouse=True)
def apis_alone(monkeypatch):
    monkeypatch.setattr(Local, "_project", lambda _: None)
    monkeypatch.setattr(hub, "TICK_SECONDS", 0.02)


@pytest.fixture
def game(make_local):
    return Game(make_local(), make_local())


@pytest.fixture
def own_redis(monkeypatch):
    """A game on a Redis that the test may stop, or take rights away on."""
    with RedisServer(config="user app on >pw ~* &* +@all\n") as server:
        both = [Local(f"{server.url}?username=app&password=pw", monkeypatch) for _ in range(2)]
        yield server, Game(*both)
        for local in both:
            local.close()


def ticks(game, count):
    """Wait until the following process has tended its owners this often."""
    tended = game.here.services.hub._try_announcing = Mock(
        wraps=game.here.services.hub._try_announcing
    )
    wait_until(lambda: tended.call_count > count)


def test_a_follower_costs_no_read_whether_idle_or_told_of_moves(game):
    stream = game.follow(1, game.players[0].token)
    next(stream)
    wait_until(game.is_heard)
    ticks(game, 3)
    read = game.here.stores.log.read = Mock(wraps=game.here.stores.log.read)
    ticks(game, 3)
    for _ in range(3):
        game.move()
        assert next(stream)["table"] == game.players[0].look(game.table)
    assert game.stream not in [call.args[0] for call in read.call_args_list]


def test_a_process_hears_a_table_only_while_it_follows_it(game, monkeypatch):
    monkeypatch.setattr(hub, "LINGER_SECONDS", 0)
    assert not game.is_heard()
    stream = game.follow(1)
    next(stream)
    wait_until(game.is_heard)
    assert game.here.stores.redis.pubsub_numsub(keys.APPENDED)[0][1] == 0
    stream.close()
    wait_until(lambda: not game.is_heard())


def test_spectators_share_one_rendering(game, monkeypatch):
    monkeypatch.setattr(table_renderings, "KEPT_MS", 60_000)
    streams = [game.follow() for _ in range(20)]
    game.move()
    rules = game.here.stores.tables.load(game.id).state.game
    monkeypatch.setattr(type(rules), "view", view := Mock(wraps=rules.view))
    assert {next(stream)["version"] for stream in streams} == {3}
    assert view.call_count == 1


def test_a_new_name_shows_in_a_version_that_was_just_rendered(game, monkeypatch):
    monkeypatch.setattr(table_renderings, "KEPT_MS", 60_000)
    assert next(game.follow(1))["table"]["seats"][0]["name"] == "Ana"
    game.players[0].ask("PATCH", "/v1/me", {"name": "Anita"})
    wait_until(lambda: next(game.follow(1))["table"]["seats"][0]["name"] == "Anita", seconds=3)


def test_resuming_does_not_replay_from_the_first_version(game, monkeypatch):
    game.move(70)
    game.here.api.look(game.table)
    applied, evolve = Counter(), TableDecider.evolve
    monkeypatch.setattr(game.here.stores.tables.decider, "evolve", counted(evolve, applied))
    assert [message["version"] for message in islice(game.follow(66), 6)] == [*range(67, 73)]
    assert min(applied) == 65 and max(applied.values()) == 1


def counted(evolve, applied):
    def counting(state, entry, context):
        applied[entry.version] += 1
        return evolve(TableDecider(), state, entry, context)

    return counting


def test_a_follower_that_falls_far_behind_misses_nothing(game):
    stream = game.follow()
    game.move(50)
    assert [message["version"] for message in islice(stream, 50)] == [*range(3, 53)]


def test_a_token_that_another_process_revokes_ends_an_idle_stream(game):
    issued = game.players[0].post("/v1/me/tokens")
    stream = game.follow(1, issued["token"])
    next(stream)
    game.here.stores.player_max_age = 3600
    game.players[0].ask("DELETE", f"/v1/me/tokens/{issued['id']}")
    assert list(stream) == []


def test_a_message_that_is_no_entry_of_the_table_is_not_believed(game):
    stream = game.follow()
    wait_until(game.is_heard)
    redis, channel = game.here.stores.redis, game.here.stores.log.channel(game.stream)
    ((_, fields),) = redis.xrevrange(keys.stream_key(game.stream), count=1)
    for junk in b"", b"\xff", bytes(32) + fields[b"e"]:
        redis.spublish(channel, junk)
    game.move()
    assert next(stream)["table"] == game.here.api.look(game.table)


def test_a_copy_of_the_table_in_another_database_is_not_heard(game, redis_url):
    other = wire(Settings(redis_url=f"{redis_url}?db=1")).stores
    assert other.log.channel(game.stream) != game.here.stores.log.channel(game.stream)


def test_a_stream_ends_when_the_log_loses_what_it_sent(game):
    stream = game.follow()
    game.move()
    next(stream)
    redis, key = game.here.stores.redis, keys.stream_key(game.stream)
    rows = redis.xrange(key)
    redis.delete(key)
    for id, fields in rows[:-1]:
        redis.xadd(key, fields, id)
    redis.client_kill_filter(_type="pubsub")
    assert list(stream) == []
    assert next(game.follow(3))["version"] == 2


@pytest.mark.parametrize("rule", ["resetchannels", "-spublish"])
def test_without_channels_moves_still_arrive(own_redis, rule):
    server, game = own_redis
    stream = game.follow()
    wait_until(game.is_heard)
    server.client.execute_command("ACL", "SETUSER", "app", rule)
    game.move()
    assert next(stream)["version"] == 3


def test_a_stream_ends_when_redis_stays_away(own_redis, monkeypatch):
    monkeypatch.setattr(owner, "PATIENCE_SECONDS", 0.1)
    server, game = own_redis
    stream = game.follow(1)
    next(stream)
    server.kill()
    assert list(stream) == []


def test_a_player_who_changes_during_their_first_read_is_read_again(game, monkeypatch):
    players = Repository(game.here.stores.log, game.here.stores.players.decider)
    id, read_whole = game.players[0].id, players.read_whole

    def overtaken(id):
        moment = read_whole(id)
        game.players[0].ask("PATCH", "/v1/me", {"name": "Anita"})
        players.doubt(id)
        return moment

    monkeypatch.setattr(players, "read_whole", overtaken)
    assert players.find(id, 60).state.name == "Ana"
    monkeypatch.undo()
    assert players.find(id, 60).state.name == "Anita"
