"""The RQ queues, one for each lane."""

from contextvars import ContextVar

from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

from events.decider import Lane
from events.ids import new_id
from workers import rq_worker
from workers.bench import Bench
from workers.jobs import look

JOB_SECONDS = 120
FAILED_JOBS_KEPT_SECONDS = 3600

_bench: ContextVar[Bench] = ContextVar("bench")


def run_job(stream: str, lane: str) -> None:
    look(_bench.get(), stream, Lane(lane))


class Queues:
    """They hold nothing that the agenda does not, so they can be wiped at any time."""

    def __init__(self, redis: Redis) -> None:
        self._queues = {
            lane: Queue(f"sobremesa-{lane}", redis, serializer=JSONSerializer) for lane in Lane
        }

    def depths(self) -> dict[str, int]:
        return {lane.value: queue.count for lane, queue in self._queues.items()}

    def waiting(self, lane: Lane) -> set[str]:
        """The streams whose job has not started yet."""
        return {":".join(id.split("-")[:2]) for id in self._queues[lane].get_job_ids()}

    def enqueue(self, lane: Lane, streams: list[str]) -> None:
        # The id's random end lets a stream be queued while its last job still runs.
        jobs = [
            Queue.prepare_data(
                run_job,
                (stream, lane.value),
                job_id=f"{stream.replace(':', '-')}-{new_id()}",
                description=stream,
                timeout=JOB_SECONDS,
                result_ttl=0,
                failure_ttl=FAILED_JOBS_KEPT_SECONDS,
            )
            for stream in streams
        ]
        self._queues[lane].enqueue_many(jobs)

    def work(self, bench: Bench, lanes: list[Lane]) -> None:
        """Run jobs until SIGTERM or SIGINT."""
        _bench.set(bench)
        rq_worker.work([self._queues[lane] for lane in lanes])
