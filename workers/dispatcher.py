"""Turn the agenda into jobs. Work that stays undone is handed out again, so none is lost."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from events.agenda import RETRY, Agenda
from events.decider import Due, Lane
from events.keys import partition_of
from events.times import SECOND, now
from workers.backlog import Backlog
from workers.queues import Queues

QUEUE_ROOM = 256
"""The most jobs in a queue. Further work waits on the agenda."""
ROUND = SECOND
"""How often the whole agenda is read, whatever was announced."""

_PER_PARTITION = 5000
_BACKLOG_PAUSE = 20


class Dispatcher:
    """`creator_of` gives the player behind an owner that is a stream."""

    def __init__(
        self, agenda: Agenda, queues: Queues, creator_of: Callable[[str], str] = lambda name: name
    ) -> None:
        self._agenda = agenda
        self._queues = queues
        self._creator_of = creator_of
        self._heard: set[str] = set()
        self._coming: dict[str, Due] = {}
        self._backlogs = {lane: Backlog() for lane in Lane}
        self._sent: dict[str, tuple[Due, int]] = {}
        """For each stream handed out lately: its work, and when that was queued."""
        self._read_at = 0

    def hear(self, stream: str) -> None:
        """The stream has new work, which the next `dispatch` looks up. Any thread may call this."""
        self._heard.add(stream)

    def dispatch(self, partitions: Collection[int], announced: Collection[int]) -> int:
        """Queue what is due, and return the time by which to call again.

        If any partition is `announced`, the whole agenda is read again first.
        """
        heard = [self._heard.pop() for _ in range(len(self._heard))]
        if announced or not 0 <= now() - self._read_at < ROUND:
            self._read_all(partitions)
        else:
            self._read([stream for stream in heard if partition_of(stream) in partitions])
        at = now()
        for stream in [stream for stream, due in self._coming.items() if due.at <= at]:
            self._make_ready(stream, self._coming.pop(stream), at)
        for lane, backlog in self._backlogs.items():
            if backlog:
                self._hand_out(lane, backlog, at)
        pause = [at + _BACKLOG_PAUSE] if any(self._backlogs.values()) else []
        return min([self._read_at + ROUND, *pause, *(due.at for due in self._coming.values())])

    def _read_all(self, partitions: Collection[int]) -> None:
        for stream in self._agenda.set_by_a_fast_clock(partitions, QUEUE_ROOM):
            self._agenda.nudge(stream)
        self._coming = dict(self._agenda.soonest(partitions, _PER_PARTITION))
        self._read_at = at = now()
        for backlog in self._backlogs.values():
            backlog.clear()
        self._sent = {s: sent for s, sent in self._sent.items() if 0 <= at - sent[1] < 60 * SECOND}

    def _read(self, streams: list[str]) -> None:
        for stream, due in zip(streams, self._agenda.find(streams), strict=True):
            self._coming.pop(stream, None)
            for backlog in self._backlogs.values():
                backlog.discard(stream)
            if due:
                self._coming[stream] = due

    def _make_ready(self, stream: str, due: Due, at: int) -> None:
        sent = self._sent.get(stream)
        if sent is None or sent[0].at != due.at or at - sent[1] >= RETRY:
            owner = self._creator_of(due.owner) if ":" in due.owner else due.owner or stream
            self._backlogs[due.lane].add(stream, replace(due, owner=owner))

    def _hand_out(self, lane: Lane, backlog: Backlog, at: int) -> None:
        contents = self._queues.contents(lane)
        # A job that another dispatcher queued is not counted against any owner here.
        queued = {
            stream: self._sent[stream][0] if stream in self._sent else Due(at, lane, stream)
            for streams in contents.values()
            for stream in streams
        }
        room = {priority: QUEUE_ROOM - len(streams) for priority, streams in contents.items()}
        for priority, work in backlog.take(queued, room).items():
            if work:
                self._queues.enqueue(lane, list(work), priority)
                self._sent |= {stream: (due, at) for stream, due in work.items()}
