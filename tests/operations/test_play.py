"""Whole games through real gunicorn, Redis and RQ processes, with and without a crash."""

import random

import httpx
import pytest

from events.keys import stream_key
from tests.rig.api import Api
from tests.rig.commands import Command
from tests.rig.redis_server import DURABLE, RedisServer
from tests.rig.waiting import wait_until


def play_some(player, table, moves):
    """The receipt of each acknowledged move, by its version."""
    rng, receipts = random.Random(1), {}
    while len(receipts) < moves:
        table = player.look(table, after=table["version"] - bool(table["prompt"]), wait=30)
        if table["prompt"]:
            table = player.act(table, rng.choice(table["prompt"]["actions"]))
            receipts[table["version"]] = table["receipt"]
    return receipts


def receipts_in(player, table):
    entries = player.items(f"/v1/tables/{table['id']}/events")
    return {entry["version"]: entry["receipt"] for entry in entries}


@pytest.mark.parametrize("game", ["bambam", "tapas"])
def test_a_client_that_only_picks_from_its_prompt_reaches_the_scoreboard(service_url, game):
    ana = Api(service_url).sign_up("Ana")
    table = ana.play_out(ana.open("me", "bot:greedy", "bot:random", game=game))
    assert table["status"] == "finished"
    mine = table["result"]["seats"][0]
    (row,) = [row for row in ana.items(f"/v1/scoreboards/{game}") if row["player"] == ana.id]
    assert (row["games"], row["wins"]) == (1, mine["rank"] == 1)
    assert row["average_score"] == mine["score"]


def test_after_every_process_is_killed_each_move_is_there_and_the_bots_go_on(serve):
    ana = Api(serve.url).sign_up("Ana")
    table = ana.open("me", "bot:greedy", "bot:random", game="bambam")
    bots = ana.open("bot:greedy", "bot:greedy", game="bambam", bot_pace_ms=200)
    acknowledged = play_some(ana, table, moves=12)
    reached = ana.look(bots)["version"]
    serve.kill()

    ana = Api(serve.start().url, ana.token)
    assert acknowledged.items() <= receipts_in(ana, table).items()
    restarted = ana.look(bots)
    assert restarted["version"] >= reached and restarted["status"] == "playing"
    assert ana.look(bots, after=restarted["version"], wait=60)["version"] > restarted["version"]
    assert ana.play_out(table)["status"] == "finished"


@pytest.fixture(scope="module")
def on_outside_redis(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with (
        RedisServer(*DURABLE) as redis,
        Command("serve", data_dir=folder, redis_url=redis.url) as it,
    ):
        yield it, redis


@pytest.mark.parametrize(("harm", "heal"), [("kill", "start"), ("pause", "resume")])
def test_without_redis_the_api_answers_503_and_then_recovers(on_outside_redis, harm, heal):
    service, redis = on_outside_redis
    processes, ana = service.processes(), Api(service.url).sign_up("Ana")
    table = ana.open("me", "bot:greedy", options={"first_seat": 0})
    answer = {"prompt": table["prompt"]["id"], "action": table["prompt"]["actions"][0]}
    actions = f"/v1/tables/{table['id']}/actions"

    getattr(redis, harm)()
    assert ana.refusal("POST", actions, answer) == (503, "unavailable")
    assert ana.refusal("GET", "/readyz") == (503, "unavailable")
    assert ana.get("/healthz") == {"status": "ok"}
    assert "sobremesa_redis_up 0.0" in httpx.get(f"{service.url}/metrics", timeout=30).text

    getattr(redis, heal)()
    wait_until(lambda: ana.send("POST", actions, answer).is_success)
    assert ana.play_out(table)["status"] == "finished"
    assert service.processes() == processes


def test_a_damaged_stream_stops_no_other_table(on_outside_redis):
    service, redis = on_outside_redis
    ana = Api(service.url).sign_up("Ana")
    damaged = ana.open("bot:random", "bot:random", bot_pace_ms=200)
    redis.client.xadd(stream_key(f"table:{damaged['id']}"), {"junk": "junk"}, id="99999-0")
    wait_until(lambda: "a job failed" in service.log())
    assert ana.refusal("GET", f"/v1/tables/{damaged['id']}") == (500, "internal_error")
    assert ana.play_out(ana.open("me", "bot:greedy"))["status"] == "finished"
    assert ana.get(f"/v1/scoreboards/tapas/players/{ana.id}")["games"] == 1
