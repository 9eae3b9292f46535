"""The one job: look at a stream, and do what is due. Running it twice is harmless."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import structlog
from msgspec import Struct
from msgspec.structs import replace
from prometheus_client import Counter

from events.agenda import RETRY
from events.connection import UNAVAILABLE
from events.decider import Due, Lane
from events.moments import Moment
from events.refusals import Refusal
from events.times import SECOND, now
from hosting.tables.state import Table
from workers import table_steps, tournament_steps
from workers.bench import Bench

STEPS: dict[str, Callable[[Bench, Moment[Any]], Struct | None]] = {
    "table": table_steps.next_step,
    "tournament": tournament_steps.next_step,
}
"""For each kind of stream that is due: the command to run, or a `Due` to look again then."""

RUN = 50
"""For how many milliseconds one job goes on taking steps, before other streams get their turn."""
AFTER_FAILURE = 30 * SECOND

FAILURES = Counter("sobremesa_job_failures", "Jobs that raised an error.")
_log = structlog.get_logger()


def look(bench: Bench, stream: str, lane: Lane) -> None:
    """Whatever goes wrong, the stream stays on the agenda, so it is looked at again."""
    try:
        _take_steps(bench, stream, lane)
    except UNAVAILABLE as error:
        _log.warning("a job could not reach Redis", stream=stream, error=type(error).__name__)
    except Exception:
        _log.exception("a job failed", stream=stream)
        FAILURES.inc()
        with suppress(*UNAVAILABLE):
            bench.stores.agenda.move(stream, now() + AFTER_FAILURE)


def _take_steps(bench: Bench, stream: str, lane: Lane) -> None:
    kind, _, id = stream.partition(":")
    repository, agenda, began = bench.stores.by_kind[kind], bench.stores.agenda, now()
    moment = repository.find(id)
    if moment is None:
        agenda.schedule(stream, 0, None, began)
        return
    first = moment.version
    while (due := repository.due(moment)) and due.lane is lane and due.at <= now():
        if moment.version > first and now() - began > RUN:
            due = replace(due, at=now())
            break
        step, version = STEPS[kind](bench, moment), moment.version
        if isinstance(step, Due):
            due = replace(due, at=step.at)
            break
        if step is not None:
            try:
                moment = repository.execute(id, step, hold=True)
            except Refusal:
                # It is a race only if someone else has written since.
                if (moment := repository.load(id)).version == version:
                    raise
        if moment.version == version:
            due = replace(due, at=now() + RETRY)
            break
    agenda.schedule(stream, moment.version, due, began)
    table = moment.state
    if isinstance(table, Table) and table.is_over and table.setup.tournament:
        agenda.nudge(f"tournament:{table.setup.tournament}")
