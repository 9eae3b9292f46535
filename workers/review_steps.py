"""The next slice of a review. Each is short, since a job cannot be interrupted."""

import time
from itertools import islice

from events.moments import Moment
from hosting.reviews import AddEstimates, Review
from review.estimates import costly_among, estimates
from workers.context import WorkerContext
from workers.table_steps import OVERRUN_SECONDS
from workers.time_limit import time_limit

SLICE_SECONDS = 0.15
"""After this much processor time, a job takes up no further decision."""


def next_step(worker: WorkerContext, moment: Moment[Review]) -> AddEstimates:
    review = moment.state
    moments = list(islice(worker.stores.tables.history(review.table), review.last))
    if not moments or moments[-1].entry.hash != review.receipt:
        # A restore or a failover has undone that ending, so no request leads here any more.
        return AddEstimates(review.until, review.last)
    found, until, began = [], review.last, time.process_time()
    # A game's tactics that hang are stopped, and that decision counts as not estimated.
    with time_limit(SLICE_SECONDS + OVERRUN_SECONDS):
        for estimate in estimates(moments, review.until):
            found.append(estimate)
            if time.process_time() - began >= SLICE_SECONDS:
                until = estimate.version
                break
    failed = sum(estimate.failed for estimate in found)
    return AddEstimates(review.until, until, costly_among(found), failed)
