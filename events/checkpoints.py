"""A few earlier moments of a stream, from which an old version is reached without the first."""

from typing import Generic, TypeVar

from events.moments import Moment

S = TypeVar("S")

SPACING = 16


class Checkpoints(Generic[S]):
    """They thin out with age, so a game of 400 moves has five.

    The way from one to an old version is at most a few times the way from there to the newest.
    """

    def __init__(self, streams: int) -> None:
        self._room = streams
        self._kept: dict[str, list[Moment[S]]] = {}

    def note(self, moment: Moment[S]) -> None:
        newest = moment.version
        if newest % SPACING:
            return
        kept = self._kept.pop(moment.id, [])
        later = [one for one in kept if one.version > newest]
        if not later:
            kept = [one for one in kept if 0 < newest - one.version < 2 * _roundness(one.version)]
            kept.append(moment)
        self._kept[moment.id] = kept
        if len(self._kept) > self._room:
            for id in list(self._kept)[: 1 + self._room // 10]:
                self._kept.pop(id, None)

    def before(self, id: str, version: int) -> Moment[S] | None:
        """The latest one below a version. The log may have lost it since."""
        return next((m for m in reversed(self._kept.get(id, ())) if m.version < version), None)


def _roundness(version: int) -> int:
    """The highest power of two that divides it."""
    return version & -version
