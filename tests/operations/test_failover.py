"""Games and a tournament go on through two APIs while a primary fails. See scripts/test-cluster."""

import pytest

from service.processes.redis_program import fetch_server
from tests.operations.trial.checks import findings
from tests.operations.trial.deployment import Deployment
from tests.operations.trial.tournament import Tournament
from tests.operations.trial.traffic import Traffic
from tests.rig.redis_server import RedisServer
from tests.rig.topologies import Cluster, SentinelGroup

pytestmark = [pytest.mark.long, pytest.mark.timeout(900)]


@pytest.fixture(
    params=[("redis-server", 7), ("redis-server", 8), ("valkey-server", 9)],
    ids=lambda build: f"{build[0].removesuffix('-server')}-{build[1]}",
)
def program(request):
    return fetch_server(*request.param)


@pytest.mark.parametrize("topology", [Cluster, SentinelGroup])
def test_no_acknowledged_move_is_lost_when_a_primary_fails(topology, program):
    with topology(program) as group, RedisServer(program=program) as queue:
        # Behind Sentinel the queue shares the log's servers, and so fails over with it.
        queue_url = queue.url if topology is Cluster else group.url
        with (
            Deployment(redis_url=group.url, queue_url=queue_url, replicas=1) as deployment,
            Traffic(deployment.urls, seed=1) as traffic,
        ):
            tournament = Tournament(traffic)
            for primary in group.primaries():
                traffic.play_on(moves=100)
                group.fail_over(primary)
            traffic.play_on(moves=100)
            traffic.finish()
            assert [*tournament.findings(), *findings(traffic, deployment, failovers=True)] == []
