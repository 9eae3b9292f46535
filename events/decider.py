"""The pure logic of one kind of stream: decide on commands, and evolve by entries."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from msgspec import Struct

from events.entries import Entry
from languages import N_

S = TypeVar("S")


class Lane(StrEnum):
    """The job queues. Slow bot searches have their own, so that they delay nothing else."""

    QUICK = "quick"
    SLOW = "slow"
    WEBHOOK = "webhook"
    """For the streams of this kind, which use no other."""


class Due(Struct, frozen=True):
    """When a worker should next look at a stream."""

    at: int
    lane: Lane = Lane.QUICK
    owner: str = ""
    """Whose share of the workers it uses: a player's id, or a stream, meaning its creator."""
    awaited: bool = True
    """Whether a person at a table waits for it. Such work goes first."""


class Context(Struct, frozen=True):
    """All that a decider knows beside its state. It describes the entry being made or read."""

    id: str
    secret: bytes
    version: int
    at: int
    by: str | None


class Decider(ABC, Generic[S]):
    """State is None until the first entry. Neither method may change the state that it is given.

    A command holds every outside fact that its decision needs, and is logged as the entry's
    action, so that an auditor can decide it again.
    """

    kind: ClassVar[str]
    not_found: ClassVar[str] = N_("there is no {kind} {id}")
    """A kind that users ask for says it in a sentence of its own, which can be translated."""
    last_entry_is_state: ClassVar[bool] = False
    """Whether the newest entry alone gives the state, so that loading may skip the rest."""

    @abstractmethod
    def decide(self, state: S | None, command: Any, context: Context) -> Sequence[Struct] | None:
        """The command's events, None if it is already done, or a `Refusal`."""

    @abstractmethod
    def evolve(self, state: S | None, entry: Entry, context: Context) -> S:
        """The state after an entry."""

    def due(self, state: S) -> Due | None:
        return None

    def is_finished(self, state: S) -> bool:
        """Whether the stream may go to the archive. A later entry would bring it back."""
        return False

    def action_of(self, state: S | None, command: Any) -> dict[str, Any]:
        """A decided command, as the log holds it."""
        action: dict[str, Any] = plain(command)
        return action

    def sets_clock_back(self, command: Any) -> bool:
        """Whether the command's entry may have an earlier time than the one before it."""
        return False

    def erases(self, command: Any) -> bool:
        """Whether the command's entry opens the stream anew, and all before it is deleted."""
        return False


def plain(data: object) -> Any:
    """Structs as the lists and dicts that reading their JSON gives."""
    return msgspec.json.decode(msgspec.json.encode(data))
