"""A listener comes back after any error."""

import threading

import pytest

from events.channels import listen
from events.connection import connect
from tests.rig.redis_server import RedisServer
from tests.rig.waiting import wait_until


@pytest.fixture
def stop():
    event = threading.Event()
    yield event
    event.set()


@pytest.mark.parametrize("rule", ["resetchannels", "-subscribe"])
def test_it_listens_once_it_is_allowed_to(rule, stop):
    with RedisServer(config=f"user app on >pw ~* &* +@all {rule}\n") as server:
        heard = []
        listen(connect(f"{server.url}?username=app&password=pw"), ["news"], heard.append, stop)
        wait_until(server.client.acl_log)
        server.client.execute_command("ACL", "SETUSER", "app", "&*", "+@all")
        wait_until(lambda: server.client.publish("news", "hello"), seconds=20)
        wait_until(lambda: "hello" in heard)


@pytest.mark.parametrize("junk", [b"\xff", b"no number"])
def test_a_message_that_cannot_be_understood_does_not_end_it(redis, stop, junk):
    heard = []
    listen(redis, ["news"], lambda message: heard.append(message and int(message)), stop)
    wait_until(lambda: redis.publish("news", junk))
    wait_until(lambda: redis.publish("news", 7) and 7 in heard, seconds=20)
