"""Start a thread that delivers what a webhook has waiting.

The job ends at once, so a receiver that hangs holds up no worker, and no other webhook.
"""

import threading

from events.decider import Due
from events.moments import Moment
from events.times import SECOND, now
from hosting.webhooks.state import Webhook
from workers.context import WorkerContext

LOOK_AGAIN = SECOND // 2


def next_step(worker: WorkerContext, moment: Moment[Webhook]) -> Due:
    # Imported here, so that the processes which send nothing do not load an HTTP client.
    from workers.webhook_sender import Sender

    sender = Sender(worker.stores, moment.id)
    if sender.take_turn():
        threading.Thread(target=sender.run, name="webhook", daemon=True).start()
    return Due(now() + LOOK_AGAIN)
