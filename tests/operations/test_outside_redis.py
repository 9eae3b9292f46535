"""The service on someone else's Redis: restricted, failed over, or hiding its settings."""

import httpx
import pytest

from events.connection import UNAVAILABLE, connect
from events.writable import require_writable
from tests.operations.trial.tournament import Tournament
from tests.operations.trial.traffic import Traffic
from tests.rig import least_acl
from tests.rig.api import Api
from tests.rig.commands import Command, run
from tests.rig.operator import KEY, Operator
from tests.rig.receiver import Receiver
from tests.rig.redis_server import DURABLE, RedisServer
from tests.rig.topologies import Cluster, OneAddress
from tests.rig.waiting import wait_until


def url_of(server, path=""):
    return f"redis://{least_acl.LOGIN}127.0.0.1:{server.port}{path}"


def readiness(service):
    return httpx.get(f"{service.url}/readyz", timeout=30).status_code


def bots_play_a_game(service):
    ana = wait_until(Api(service.url).sign_up, ignoring=AssertionError)
    table = ana.open("bot:random", "bot:random")
    wait_until(lambda: ana.look(table)["status"] == "finished")
    wait_until(lambda: table["id"] in str(ana.items("/v1/tables", status="finished")))


def moderate(service):
    operator = Operator(service.url)
    ana, bo = operator.sign_in("1", "Moderated"), operator.sign_in("2")
    with Receiver() as receiver:
        hook = operator.post("/v1/operator/webhooks", {"url": receiver.url})
        table = bo.sit(ana.open("me", "open", clock={"seconds_per_prompt": 600}))
        operator.change(ana, banned=True)
        wait_until(lambda: "game_over" in str(receiver.requests), "a delivery")
        operator.ask("DELETE", f"/v1/operator/webhooks/{hook['id']}")
    operator.void(table)
    assert operator.find(name="moderated") and bo.get("/v1/me/export")["tables"]


def do_everything(tmp_path, restore_to, **settings):
    terms = {"data_dir": tmp_path, "rate_limits": "on", "operator_key": KEY}
    with Command("serve", **terms, **settings) as service:
        moderate(service)
        with Traffic([service.url], seed=1, tables_at_once=1) as traffic:
            tournament = Tournament(traffic, rounds=1)
            traffic.finish()
            assert [*traffic.failures, *tournament.findings()] == []
            traffic.players[0].ask("DELETE", "/v1/me")
        for command in ["rebuild"], ["audit"], ["status"], ["backup", tmp_path / "backup"]:
            done = run(*command, **settings)
            assert done.returncode == 0, done
        assert service.stop() == 0
        assert all(
            "does not show its settings" in line
            for line in service.log().splitlines()
            if '"info"' not in line
        )
    done = run("restore", tmp_path / "backup", redis_url=restore_to())
    assert done.returncode == 0, done


def test_all_works_under_the_manuals_acl(tmp_path):
    with RedisServer(tcp=True, config=least_acl.CONFIG) as redis:
        do_everything(tmp_path, lambda: url_of(redis, "/1"), redis_url=url_of(redis))
        assert least_acl.denials(redis) <= least_acl.ASKED_IN_CASE


@pytest.mark.long
def test_all_works_under_the_manuals_acl_on_a_cluster_with_replicas(tmp_path):
    with (
        Cluster(config=least_acl.CONFIG) as cluster,
        RedisServer(tcp=True, config=least_acl.CONFIG) as queue,
    ):
        url = cluster.url.replace("://", f"://{least_acl.LOGIN}")

        def emptied():
            for primary in cluster.primaries():
                primary.client.flushall()
            return url

        do_everything(tmp_path, emptied, redis_url=url, queue_url=url_of(queue), replicas=1)
        for server in queue, *cluster.servers:
            assert least_acl.denials(server) <= least_acl.ASKED_IN_CASE


def test_the_manuals_acl_holds_nothing_dangerous(redis_server):
    dangerous = {f"+{name}" for name in redis_server.client.acl_cat("dangerous")}
    assert "+keys" in dangerous and not dangerous & set(least_acl.RULES)
    assert not [rule for rule in least_acl.RULES if "@" in rule]


@pytest.mark.parametrize(
    ("part", "rules", "named"),
    [
        (
            "serve",
            "~* +@all",
            "lacks &sobremesa:appended &sobremesa:due &sobremesa:fed &sobremesa:{*.",
        ),
        ("api", "~* &* +@all -xadd -subscribe", "The log's Redis user lacks +subscribe +xadd."),
        ("worker", "~sobremesa:* &* +@all", "The queue's Redis user lacks ~rq:*."),
        ("projector", "~* &* +@all -@scripting", "lacks +evalsha +script|load."),
    ],
)
def test_the_start_names_what_the_user_lacks(tmp_path, part, rules, named):
    with RedisServer(*DURABLE, tcp=True, config=f"user sobremesa on >PASSWORD {rules}\n") as redis:
        done = run(part, redis_url=url_of(redis), data_dir=tmp_path, port=0, seconds=30)
        (line,) = done.stderr.splitlines()
        assert done.returncode == 1 and named in line


def test_status_names_what_the_user_lacks_and_needs_no_info():
    with RedisServer(
        tcp=True, config="user sobremesa on >PASSWORD ~* +@all -@dangerous\n"
    ) as redis:
        done = run("status", redis_url=url_of(redis))
        assert done.returncode == 1 and "lacks &sobremesa:appended" in done.stdout


def test_an_unsafe_setting_is_named_from_info_where_config_is_off():
    with RedisServer(
        "--maxmemory-policy", "allkeys-lru", config='rename-command CONFIG ""\n'
    ) as redis:
        said = run("status", redis_url=redis.url).stdout
    assert "has maxmemory-policy allkeys-lru" in said and "has appendonly no" in said
    assert "Check that it has: appendfsync always, no-appendfsync-on-rewrite no." in said


@pytest.mark.parametrize("command", ["serve", "worker", "status", "rebuild", "audit"])
def test_a_mistyped_url_gets_its_cause_and_no_traceback(tmp_path, command):
    done = run(
        command,
        redis_url="unix:///nowhere.sock?password=12#cd",
        data_dir=tmp_path,
        port=0,
        seconds=30,
    )
    assert done.returncode and "%23" in done.stderr
    assert "Traceback" not in done.stderr and "#cd" not in done.stderr


@pytest.mark.parametrize(
    ("harm", "cure"),
    [
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0"),
        ("CONFIG SET min-replicas-to-write 1", "CONFIG SET min-replicas-to-write 0"),
        ("ACL SETUSER default -xadd", "ACL SETUSER default +xadd"),
    ],
)
def test_it_is_not_ready_while_it_cannot_write(harm, cure):
    with RedisServer() as redis, Command("api", redis_url=redis.url) as service:
        api = Api(service.url)
        redis.client.execute_command(*harm.split())
        assert api.refusal("GET", "/readyz") == (503, "unavailable")
        assert api.refusal("POST", "/v1/players", {"name": "Ana"}) == (503, "unavailable")
        assert "takes no writes" in service.log()
        redis.client.execute_command(*cure.split())
        assert readiness(service) == 200


def test_asking_whether_it_can_write_does_not_touch_the_disk():
    with OneAddress() as pair, connect(pair.primary.url) as client:
        size = client.info("persistence")["aof_current_size"]
        wait_until(lambda: require_writable(client, "key", 1) is None, ignoring=UNAVAILABLE)
        assert client.info("persistence")["aof_current_size"] == size


def test_every_part_follows_a_failover_behind_one_address(tmp_path):
    with OneAddress() as pair:
        url = f"redis://127.0.0.1:{pair.new_address().port}"
        with Command("serve", redis_url=url, data_dir=tmp_path, replicas=1) as service:
            bots_play_a_game(service)
            before = service.processes()
            pair.swap_roles()
            assert readiness(service) == 503
            pair.move_addresses()
            wait_until(lambda: readiness(service) == 200)
            bots_play_a_game(service)
            assert service.processes() == before

            pair.servers[1].pause()
            assert readiness(service) == 503 and "0 of 1 replicas" in service.log()
