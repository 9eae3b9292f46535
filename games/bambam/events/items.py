"""Items being used, and what they do."""

from bisect import insort
from typing import Annotated

from games.bambam.cards import Card, Item
from games.bambam.state import State, Theft
from games.secrecy import Public, SeenBy, known
from games.shapes import Event


class ItemUsed(Event, frozen=True):
    """A seat discarded an item for its effect, on the `target` seat if it has one."""

    seat: Public[int]
    item: Public[Item]
    target: Public[int | None]

    def apply(self, state: State) -> None:
        state.items[self.seat].remove(self.item)
        state.used_items.append(self.item)
        state.waiting = ()
        match self.item:
            case "spatula":
                state.discards += state.row
                state.row.clear()
            case "tongs" | "tote_bag":
                state.theft = Theft(self.seat, known(self.target), self.item)
            case "cctv":
                state.theft = None
            case "cloche":
                del state.stove().dishes[known(self.target)]
                state.stove().cloched += (known(self.target),)
            case "condiment":
                state.stove().condiments += (self.seat,)


class StoleCard(Event, frozen=True):
    """Tongs took a random ingredient card."""

    seat: Public[int]
    victim: Public[int]
    card: Annotated[Card | None, SeenBy("seat", "victim")]

    def apply(self, state: State) -> None:
        state.hands[self.victim].remove(known(self.card))
        insort(state.hands[self.seat], known(self.card))
        state.theft = None


class StoleItem(Event, frozen=True):
    """A Tote bag took a random item."""

    seat: Public[int]
    victim: Public[int]
    item: Annotated[Item | None, SeenBy("seat", "victim")]

    def apply(self, state: State) -> None:
        state.items[self.victim].remove(known(self.item))
        insort(state.items[self.seat], known(self.item))
        state.theft = None
