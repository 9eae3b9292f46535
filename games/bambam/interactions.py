"""What one seat did to another, and what it held the cards to do and let pass."""

from collections.abc import Iterator, Sequence

from games.bambam.events.cooking import DishSpoiled, Served
from games.bambam.events.items import ItemUsed
from games.bambam.events.turns import Passed
from games.bambam.state import State
from games.shapes import Event, Interaction


def interactions(before: State, events: Sequence[Event]) -> Iterator[Interaction]:
    seat, question = before.asked()
    for event in events:
        match event:
            case ItemUsed(item="tongs" | "tote_bag", target=int(victim)):
                yield Interaction("theft", seat, victim)
            case ItemUsed(item="cctv") if before.theft:
                yield Interaction("theft_blocked", seat, before.theft.thief)
            case ItemUsed(item="cloche", target=int(cook)):
                yield Interaction("cloche", seat, cook)
            case Served(whole=True) | DishSpoiled() if question == "challenge":
                yield Interaction("challenge", seat, before.stove().initiator)
            case Passed():
                yield from _declined(before, seat, question)


def _declined(state: State, seat: int, question: str) -> Iterator[Interaction]:
    """Seats are asked whatever they hold, so a pass counts only if there was a choice."""
    if question == "challenge" and state.can_cook(seat, state.stove().recipe):
        yield Interaction("challenge_declined", seat, state.stove().initiator)
    elif question == "cloche" and "cloche" in state.items[seat]:
        cooks = (cook for cook in state.stove().dishes if cook != seat)
        yield from (Interaction("cloche_declined", seat, cook) for cook in cooks)
    elif question == "cctv" and "cctv" in state.items[seat] and state.theft:
        yield Interaction("theft_allowed", seat, state.theft.thief)
