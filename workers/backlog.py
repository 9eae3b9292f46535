"""The work of one lane that is due and not yet queued, and whose turn comes next."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from events.decider import Due
from workers.queues import Priority

MOST_AT_ONCE = 64
"""The most jobs that one owner has in a queue, however fast the workers take them."""


class Backlog:
    """Each owner gets the same few places in a queue, so that owners take turns at the workers."""

    def __init__(self) -> None:
        self._work: dict[tuple[bool, str], dict[str, Due]] = defaultdict(dict)
        """By whether it is awaited, and by owner. The oldest comes first."""
        self._dues: dict[str, Due] = {}
        self._places = {True: 1, False: 1}

    def __bool__(self) -> bool:
        return bool(self._dues)

    def add(self, stream: str, due: Due) -> None:
        self.discard(stream)
        self._dues[stream] = self._work[_share(due)][stream] = due

    def discard(self, stream: str) -> None:
        if due := self._dues.pop(stream, None):
            del self._work[_share(due)][stream]
            if not self._work[_share(due)]:
                del self._work[_share(due)]

    def clear(self) -> None:
        self._work.clear()
        self._dues.clear()

    def take(
        self, queued: Mapping[str, Due], room: Mapping[Priority, int]
    ) -> dict[Priority, dict[str, Due]]:
        """The work to queue now, given the jobs that wait already and each queue's room."""
        for stream in queued:
            self.discard(stream)
        held = Counter(map(_share, queued.values()))
        self._adjust_places(held)
        taken: dict[Priority, dict[str, Due]] = {priority: {} for priority in Priority}
        shares = list(self._work)
        while shares:
            next_round = []
            for share in shares:
                awaited, work = share[0], self._work[share]
                alone = len(work) == 1 and not held[share]
                priority = (
                    Priority.LAST if not awaited else Priority.FIRST if alone else Priority.SECOND
                )
                if held[share] < self._places[awaited] and len(taken[priority]) < room[priority]:
                    stream = next(iter(work))
                    taken[priority][stream] = work[stream]
                    held[share] += 1
                    self.discard(stream)
                    next_round += [share] if work else []
            shares = next_round
        return taken

    def _adjust_places(self, held: Counter[tuple[bool, str]]) -> None:
        """Double each owner's places if the queue ran empty with work waiting, else halve them."""
        for awaited, places in self._places.items():
            emptied = not any(share[0] is awaited for share in held)
            left_over = any(s[0] is awaited and len(w) > places for s, w in self._work.items())
            wanted = places * 2 if emptied and left_over else places // 2
            self._places[awaited] = min(max(wanted, 1), MOST_AT_ONCE)


def _share(due: Due) -> tuple[bool, str]:
    return due.awaited, due.owner
