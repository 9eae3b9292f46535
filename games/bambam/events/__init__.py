"""The facts of a game. Applying them is the only way in which its state changes."""

from games.bambam.events import cooking, items, supply, turns
from games.shapes import Event

EVENT_TYPES: tuple[type[Event], ...] = tuple(
    kind
    for module in (supply, turns, cooking, items)
    for kind in vars(module).values()
    if isinstance(kind, type) and kind.__module__ == module.__name__ and issubclass(kind, Event)
)
