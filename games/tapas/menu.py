"""What a card set allows: how a tapa may grow, when it is complete, and who can eat it."""

from collections import defaultdict
from functools import lru_cache

from games.tapas.cards import Dish, TapasCards
from games.tapas.piles import NO_TAPA, Tapa, as_tapa, selections, tradable, without


def tapa_of(dish: Dish) -> Tapa:
    return as_tapa((dish.base, *dish.toppings))


class Menu:
    def __init__(self, cards: TapasCards) -> None:
        self.dishes: dict[Tapa, Dish] = {tapa_of(dish): dish for dish in cards.menu}
        """The complete tapas."""
        self.growth = _growth(list(self.dishes))
        """For every possible tapa, the cards that fit on it and what each makes of it."""
        off_limits = [set(cards.off_limits(customer)) for customer in cards.customers]
        self.eaters: dict[Tapa, frozenset[int]] = {
            tapa: frozenset(n for n, banned in enumerate(off_limits) if banned.isdisjoint(tapa))
            for tapa in self.dishes
        }
        """For every complete tapa, the customers who can eat it."""
        self.wishes = tradable(tuple(ingredient.id for ingredient in cards.ingredients))
        """What an offer may wish for."""

    def takers(self, tapa: Tapa, row: tuple[int, ...]) -> list[int]:
        """The customers in the row to whom the tapa can be served as it is."""
        eaters = self.eaters.get(tapa)
        return [customer for customer in row if customer in eaters] if eaters else []


@lru_cache(maxsize=32)
def menu_of(cards: TapasCards) -> Menu:
    return Menu(cards)


def _growth(complete: list[Tapa]) -> dict[Tapa, dict[str, Tapa]]:
    growth: dict[Tapa, dict[str, Tapa]] = defaultdict(dict, {tapa: {} for tapa in complete})
    for whole in complete:
        base, toppings = whole[:1], whole[1:]
        growth[NO_TAPA][whole[0]] = base
        for some in selections(toppings):
            for topping in some:
                growth[base + without(some, (topping,))][topping] = base + some
    return dict(growth)
