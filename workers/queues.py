"""The RQ queues, one for each lane and priority."""

from contextvars import ContextVar
from dataclasses import replace
from enum import StrEnum

from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

from events.decider import Lane
from events.ids import new_id
from workers import rq_worker
from workers.context import WorkerContext
from workers.jobs import look

JOB_SECONDS = 120
FAILED_JOBS_KEPT_SECONDS = 3600

_worker: ContextVar[WorkerContext] = ContextVar("worker")


def run_job(stream: str, lane: str) -> None:
    look(_worker.get(), stream, Lane(lane))


class Priority(StrEnum):
    """A worker tries the queues in this order, except as `rq_worker.REVERSE_EVERY` says."""

    FIRST = ""
    """A person waits for it, and its owner has nothing else waiting."""
    SECOND = "-second"
    """A person waits for it."""
    LAST = "-last"


class Queues:
    """They hold nothing that the agenda does not, so they can be wiped at any time."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._queues = {
            (lane, priority): Queue(f"sobremesa-{lane}{priority}", redis, serializer=JSONSerializer)
            for lane in Lane
            for priority in Priority
        }

    def depths(self) -> dict[str, int]:
        return {lane.value: sum(map(len, self.contents(lane).values())) for lane in Lane}

    def waiting(self, lane: Lane) -> set[str]:
        """The streams whose job has not started yet."""
        return {stream for streams in self.contents(lane).values() for stream in streams}

    def contents(self, lane: Lane) -> dict[Priority, list[str]]:
        """The stream of each job that has not started yet."""
        batch = self._redis.pipeline(transaction=False)
        for priority in Priority:
            batch.lrange(self._queues[lane, priority].key, 0, -1)
        return {
            priority: [":".join(id.decode().split("-")[:2]) for id in ids]
            for priority, ids in zip(Priority, batch.execute(), strict=True)
        }

    def enqueue(self, lane: Lane, streams: list[str], priority: Priority = Priority.FIRST) -> None:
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
        self._queues[lane, priority].enqueue_many(jobs)

    def work(self, worker: WorkerContext, lanes: list[Lane], awaited_only: bool = False) -> None:
        """Run jobs until SIGTERM or SIGINT."""
        _worker.set(replace(worker, even_timing=True))
        wanted = [one for one in Priority if not (awaited_only and one is Priority.LAST)]
        rq_worker.work([self._queues[lane, priority] for priority in wanted for lane in lanes])
