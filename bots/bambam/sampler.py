"""Sample whole states (worlds) that agree with everything a seat has seen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from random import Random
from typing import Any

from bots.bambam.recall import Recollection
from bots.bambam.stove import best_dish
from bots.bambam.trail import Contradiction
from bots.rollout import QuickChance
from games.bambam.redeal import NoSuchDeal, Unseen, filled
from games.bambam.state import State
from games.shapes import Event

_RECOLLECTIONS = 6
_ATTEMPTS = 100


class Sampler:
    """Each call picks one of a few `Recollection`s, and deals the cards that it leaves unknown."""

    def __init__(self, boxed: State, seen: State, history: Sequence[Event]) -> None:
        self._boxed = boxed
        self._seen = seen
        self._history = history
        self._outlines: list[State] = []
        self._attempts = 0

    def __call__(self, rng: Random) -> State:
        chance = QuickChance(rng)
        while len(self._outlines) < _RECOLLECTIONS and self._attempts < _ATTEMPTS:
            self._attempts += 1
            with suppress(Contradiction, NoSuchDeal):
                outline = Recollection(self._boxed, rng).outline(self._history, self._seen)
                world = filled(outline, chance, best_dish)
                self._outlines.append(outline)
                return world
        if not self._outlines:
            self._outlines.append(self._from_the_view_alone())
        return filled(rng.choice(self._outlines), chance, best_dish)

    def _from_the_view_alone(self) -> State:
        """Ignore a history with too many unseen moves to guess, and use only the cards in view."""
        outline, boxed = self._seen.copy(), self._boxed
        stove = outline.cooking
        private = [list(recipes) for recipes in outline.private_recipes]
        on_stove: list[str] = []
        if stove and stove.recipe not in chain(outline.recipe_row, *private):
            private[stove.initiator][0] = stove.recipe
        if stove and stove.revealed:
            on_stove += chain(*stove.dishes.values())
        elif stove:
            for seat, dish in stove.dishes.items():
                _put(dish, outline.hands[seat], boxed.discards)
                _put(dish, outline.items[seat], boxed.used_items)
        face_up = [*outline.row, *outline.discards, *outline.used_items, *on_stove]
        _heap(boxed.discards, face_up, [outline.deck, *outline.hands])
        _heap(boxed.used_items, face_up, [outline.item_deck, *outline.items])
        shown = chain(outline.recipe_row, *outline.claimed)
        _heap(boxed.recipe_deck, shown, [outline.recipe_deck, *private])
        outline.private_recipes = [tuple(recipes) for recipes in private]
        return outline


def _put(dish: Iterable[str], zone: list[Any], kind: Sequence[str]) -> None:
    """Put the dish's cards of that kind in a zone, if the zone is hidden."""
    if zone and type(zone[0]) is Unseen:
        cards = [food for food in dish if food in kind]
        zone[: len(cards)] = cards


def _heap(cards: Iterable[Any], face_up: Iterable[Any], zones: list[list[Any]]) -> None:
    """Point the zones' unseen places at one pool of all the cards that are not accounted for."""
    heap = Unseen((Counter(cards) - Counter(chain(face_up, *zones))).elements())
    for zone in zones:
        zone[:] = [heap if type(card) is Unseen else card for card in zone]
