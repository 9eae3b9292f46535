"""Turn the agenda into jobs. Work that stays undone is handed out again, so none is lost."""

from collections.abc import Collection

from events.agenda import RETRY, Agenda
from events.decider import Lane
from events.keys import partition_of
from events.times import SECOND, now
from workers.queues import Queues

QUEUE_ROOM = 256
"""Beyond this many jobs a queue gets no more: the agenda is the real backlog."""
ROUND = SECOND
"""How often every partition is looked at, whatever was announced."""

_PER_PARTITION = 32
_BACKLOG_PAUSE = 50


class Dispatcher:
    def __init__(self, agenda: Agenda, queues: Queues) -> None:
        self._agenda = agenda
        self._queues = queues
        self._sent: dict[str, tuple[int, int]] = {}
        """For each stream handed out lately: when it was due, and when it was sent."""
        self._next_look: dict[int, int] = {}

    def dispatch(self, partitions: Collection[int], announced: Collection[int]) -> int:
        """Queue what is due, and return the time by which to call again."""
        at = now()
        looking = [p for p in partitions if p in announced or self._next_look.get(p, 0) <= at]
        ready: dict[Lane, dict[str, int]] = {lane: {} for lane in Lane}
        found = self._agenda.soonest(looking, _PER_PARTITION)
        self._next_look |= dict.fromkeys(looking, at - at % ROUND + ROUND)
        self._sent = {stream: sent for stream, sent in self._sent.items() if sent[1] > at - RETRY}
        at = now()
        for stream, due in found:
            if due.at > at:
                self._look_by(stream, due.at)
            elif self._sent.get(stream, (None,))[0] != due.at:
                ready[due.lane][stream] = due.at
            if len(found) >= _PER_PARTITION and due.at <= at:
                self._look_by(stream, at + _BACKLOG_PAUSE)
        for lane, streams in ready.items():
            if streams:
                self._hand_out(lane, streams, at)
        return min((self._next_look[p] for p in partitions), default=at + ROUND)

    def _hand_out(self, lane: Lane, due_at: dict[str, int], at: int) -> None:
        waiting = self._queues.waiting(lane)
        new = [stream for stream in due_at if stream not in waiting]
        room = max(0, QUEUE_ROOM - len(waiting))
        if new[:room]:
            self._queues.enqueue(lane, new[:room])
        for stream in new[room:]:
            self._look_by(stream, at + _BACKLOG_PAUSE)
            del due_at[stream]
        self._sent |= {stream: (due, at) for stream, due in due_at.items()}

    def _look_by(self, stream: str, at: int) -> None:
        partition = partition_of(stream)
        self._next_look[partition] = min(self._next_look[partition], at)
