"""Who sees which field of an event, and the one function that hides the rest."""

from enum import Enum
from functools import cache
from typing import Annotated, TypeAlias, TypeVar, get_type_hints

from msgspec.structs import replace

from games.shapes import Event

T = TypeVar("T")
E = TypeVar("E", bound=Event)


class Onlooker(Enum):
    """A viewer with no seat."""

    SPECTATOR = "spectator"
    ALL_OPEN = "all"


Viewer: TypeAlias = int | Onlooker


class SeenBy:
    """Marks a secret field, which is None for everyone else.

    Each name is another field of the event, holding a seat, a tuple of seats or None.
    With no names, no seat sees the field: `Annotated[tuple[Card, ...] | None, SeenBy()]`.
    """

    def __init__(self, *seat_fields: str) -> None:
        self.seat_fields = seat_fields


class _Everyone:
    pass


Public: TypeAlias = Annotated[T, _Everyone]


class UndeclaredSecrecy(TypeError):
    """An event has a field that does not say who sees it."""


def known(secret: T | None) -> T:
    """A secret field of a whole event. Only whole events are applied, never redacted ones."""
    if secret is None:
        raise ValueError("a hidden field is missing: this event is redacted or damaged")
    return secret


def sees(viewer: Viewer, seat: int) -> bool:
    """Whether the viewer may see what is private to that seat."""
    return viewer == seat or viewer is Onlooker.ALL_OPEN


def redact(event: E, viewer: Viewer) -> E:
    """The event as the viewer may see it."""
    secrets = secrets_of(type(event))
    if not secrets or viewer is Onlooker.ALL_OPEN:
        return event
    hidden = {
        field: None
        for field, seat_fields in secrets.items()
        if not any(_includes(getattr(event, name), viewer) for name in seat_fields)
    }
    return replace(event, **hidden) if hidden else event


@cache
def secrets_of(kind: type[Event]) -> dict[str, tuple[str, ...]]:
    """Each secret field of an event type, with the fields that name the seats who see it."""
    hints = get_type_hints(kind, include_extras=True)
    secrets = {}
    for field in kind.__struct_fields__:
        marks = getattr(hints[field], "__metadata__", ())
        if seen_by := next((mark for mark in marks if isinstance(mark, SeenBy)), None):
            secrets[field] = seen_by.seat_fields
        elif _Everyone not in marks:
            raise UndeclaredSecrecy(
                f"{kind.__name__}.{field} does not say who sees it: mark it Public or SeenBy"
            )
    return secrets


def _includes(seats: int | tuple[int, ...] | None, viewer: Viewer) -> bool:
    return viewer in seats if isinstance(seats, tuple) else viewer == seats
