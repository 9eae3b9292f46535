"""Only the logs and the lists made from them grow. All else in Redis empties or expires."""

from fnmatch import fnmatch

from events.connection import connect
from events.finished import Finished
from events.keys import ANY_STREAM
from service.processes.data_folder import holder_of
from stores.keys import GENERATIONS
from tests.rig.api import Api
from tests.rig.commands import Command
from tests.rig.waiting import wait_until

SIZES = {b"hash": "HLEN", b"list": "LLEN", b"set": "SCARD", b"stream": "XLEN", b"zset": "ZCARD"}


def lasting(redis):
    """The size of each key that never expires, beside logs, lists and the notes of outages."""
    kept = (ANY_STREAM, f"{GENERATIONS}*", "*:finished", "*:outages")
    return {
        key: redis.execute_command(SIZES[kind], key) if (kind := redis.type(key)) in SIZES else 1
        for key in map(bytes.decode, redis.keys())
        if redis.ttl(key) == -1 and not any(fnmatch(key, pattern) for pattern in kept)
    }


def play(api, number):
    ana = api.sign_up()
    wish = {"game": "tapas", "seats": 2, "bots_after_seconds": 0}
    table = ana.post("/v1/matches", wish, key=f"key {number}")
    ana.look(table, after=table["version"], wait=60)
    ana.post(f"/v1/tables/{table['id']}/resign")
    assert ana.play_out(table)["status"] == "finished"


def test_more_games_leave_no_more_feeds_keys_or_jobs(tmp_path):
    def sizes():
        return lasting(log) | lasting(queue)

    def is_at_rest():
        work = (":feed", ":due:", "rq:job:", "rq:queue:", "rq:wip:")
        return queue.scard("rq:workers") == 3 and not any(w in k for k in sizes() for w in work)

    with Command("serve", data_dir=tmp_path, rate_limits="on") as service:
        api, holder = Api(service.url), holder_of(tmp_path)
        log, queue = connect(holder.redis_url), connect(holder.queue_url)
        play(api, 0)
        wait_until(is_at_rest)
        before = sizes()
        for number in range(1, 9):
            play(api, number)
        wait_until(lambda: sizes() == before, "all but the logs and lists to drain")

        # The list of games that wait for the archive has each of them once.
        wait_until(lambda: Finished(log).count() == 9)
        claims = log.keys("sobremesa:request:*")
        assert len(claims) == 9 and all(0 < log.ttl(key) <= 24 * 3600 for key in claims)
        wait_until(lambda: not queue.keys("rq:job:*") + queue.keys("rq:results:*"), seconds=30)
