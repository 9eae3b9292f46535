"""Deal the hidden cards again, leaving all that a viewer can see unchanged."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from games.bambam.cards import ANY_TYPE, TYPE_OF, Dish
from games.bambam.dishes import dishes, lacking
from games.bambam.state import State
from games.bambam.view import sees_dish, sees_top_card
from games.chance import Chance
from games.secrecy import Viewer, sees

BLANK = ""
"""In an outline, a card of a dish that lies face down."""

_ATTEMPTS = 1000


class Unseen:
    """A pool of cards whose places are unknown. An outline holds it in each of those places."""

    __slots__ = ("cards",)

    def __init__(self, cards: Iterable[Any] = ()) -> None:
        self.cards = list(cards)


class NoSuchDeal(Exception):
    """The unseen cards cannot make the dishes that lie face down."""


def scrambled(state: State, viewer: Viewer, chance: Chance) -> State:
    outline, cooking = state.copy(), state.cooking
    cards, items, recipes = Unseen(), Unseen(), Unseen()
    _hide(outline.deck, cards, but=state.deck[-1:] if sees_top_card(state, viewer) else ())
    _hide(outline.item_deck, items)
    _hide(outline.recipe_deck, recipes)
    for seat in range(len(state.hands)):
        if sees(viewer, seat):
            continue
        dish: Dish = ()
        if cooking and not cooking.revealed and seat in cooking.dishes:
            if sees_dish(state, cooking, seat, viewer):
                dish = cooking.dishes[seat]
            else:
                outline.stove().dishes[seat] = (BLANK,) * len(cooking.dishes[seat])
        private = list(state.private_recipes[seat])
        _hide(private, recipes, but=[cooking.recipe] if cooking else ())
        outline.private_recipes[seat] = tuple(private)
        _hide(outline.hands[seat], cards, but=dish)
        _hide(outline.items[seat], items, but=dish)
    return filled(outline, chance, lambda options: options[chance.below(len(options))])


def filled(outline: State, chance: Chance, choose: Callable[[list[Dish]], Dish]) -> State:
    """A state from an outline, in which hidden cards are `Unseen` and hidden dishes are blanks.

    Whoever has named the recipe or laid a dish gets the cards for it; `choose` picks the dish.
    """
    cooking = outline.cooking
    cooks = []
    if cooking and not cooking.revealed:
        cooks = sorted({*cooking.dishes, *(outline.waiting if outline.question == "dish" else ())})
    needs = outline.recipes[cooking.recipe].needs if cooking else ""
    for _ in range(_ATTEMPTS):
        state, dealer = outline.copy(), _Dealer(chance)
        if all(dealer.provide(state.hands[seat], state.items[seat], needs) for seat in cooks):
            dealer.deal_out(state)
            if all(_lay(state, seat, needs, choose) for seat in cooks):
                return state
    raise NoSuchDeal


def _lay(state: State, seat: int, needs: str, choose: Callable[[list[Dish]], Dish]) -> bool:
    """Fill in a blank dish. False if the seat's cards cannot finish one whose start was seen."""
    laid = state.stove().dishes.get(seat, ())
    options = dishes(state.hands[seat], state.items[seat], needs)
    if BLANK in laid:
        state.stove().dishes[seat] = choose(options)[: len(laid)]
    return BLANK in laid or any(dish[: len(laid)] == laid for dish in options)


def _hide(zone: list[Any], heap: Unseen, but: Sequence[Any] = ()) -> None:
    """Move the zone's cards to the pool, except the topmost copy of each card in `but`."""
    spared = list(but)
    for place in reversed(range(len(zone))):
        if zone[place] in spared:
            spared.remove(zone[place])
        else:
            heap.cards.append(zone[place])
            zone[place] = heap


class _Dealer(dict[Unseen, list[Any]]):
    """Each heap's cards, shuffled when first needed."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def __missing__(self, heap: Unseen) -> list[Any]:
        # Sorted first, so that the deal does not depend on where the cards really were.
        self[heap] = self._chance.shuffled(sorted(heap.cards))
        return self[heap]

    def deal_out(self, state: State) -> None:
        for deck in (state.deck, state.item_deck, state.recipe_deck):
            deck[:] = self._dealt(deck)
        state.hands = [sorted(self._dealt(hand)) for hand in state.hands]
        state.items = [sorted(self._dealt(items)) for items in state.items]
        state.private_recipes = [tuple(sorted(self._dealt(held))) for held in state.private_recipes]

    def _dealt(self, zone: Iterable[Any]) -> list[Any]:
        return [self[card].pop() if type(card) is Unseen else card for card in zone]

    def provide(self, hand: list[Any], items: list[Any], needs: str) -> bool:
        """Turn unseen places into the food that the recipe still needs, if that can be done."""
        types = "".join(TYPE_OF.get(food, "") for food in hand + items)
        for letter in self._chance.shuffled(lacking(types, needs))[types.count(ANY_TYPE) :]:
            fits = [
                (zone, place, food)
                for zone in (hand, items)
                for place, heap in enumerate(zone)
                if type(heap) is Unseen
                for food in self[heap]
                if TYPE_OF.get(food) in (letter, ANY_TYPE)
            ]
            if not fits:
                return False
            zone, place, food = fits[self._chance.below(len(fits))]
            self[zone[place]].remove(food)
            zone[place] = food
        return True
