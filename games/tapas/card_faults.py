"""What makes a well-formed tapas card set unplayable."""

from collections import Counter
from collections.abc import Iterator

from games.shapes import CardFault
from games.tapas.cards import BASES, BREAD, ROTS, TapasCards
from games.tapas.menu import tapa_of
from games.tapas.piles import HAND_SIZE, Tapa


def card_faults(cards: TapasCards, max_seats: int) -> Iterator[CardFault]:
    yield from _ingredient_faults(cards, max_seats)
    yield from _menu_faults(cards)
    yield from _customer_faults(cards, max_seats)
    yield from _lucky_faults(cards)


def _ingredient_faults(cards: TapasCards, max_seats: int) -> Iterator[CardFault]:
    ids = [ingredient.id for ingredient in cards.ingredients]
    for place, card in enumerate(ids):
        if card in ids[:place]:
            yield CardFault(("ingredients", place, "id"), f"{card!r} is listed twice; keep one")
    count = len(cards.ingredient_deck())
    needed = max_seats * HAND_SIZE + max(len(tapa_of(dish)) for dish in cards.menu)
    if count < needed:
        yield CardFault(
            ("ingredients",),
            f"too few cards: there are {count}, and {max_seats} hands "
            f"and the longest tapa need {needed}",
        )


def _menu_faults(cards: TapasCards) -> Iterator[CardFault]:
    stock = Counter(cards.ingredient_deck())
    names: dict[Tapa, str] = {}
    for place, dish in enumerate(cards.menu):
        tapa = tapa_of(dish)
        if tapa in names:
            yield CardFault(("menu", place), f"this has the same cards as {names[tapa]!r}")
        names.setdefault(tapa, dish.name)
        if dish.base not in stock:
            yield CardFault(("menu", place, "base"), f"no ingredient has the id {dish.base!r}")
        for topping, needed in Counter(dish.toppings).items():
            path = ("menu", place, "toppings", dish.toppings.index(topping))
            if topping in BASES:
                yield CardFault(path, f"{topping!r} is a base, so it cannot be a topping")
            elif topping not in stock:
                yield CardFault(path, f"no ingredient has the id {topping!r}")
            elif stock[topping] < needed:
                yield CardFault(
                    path,
                    f"nobody can make this: it needs {needed} of {topping!r}, "
                    f"and the deck has {stock[topping]}",
                )


def _customer_faults(cards: TapasCards, max_seats: int) -> Iterator[CardFault]:
    if len(cards.customers) < max_seats:
        yield CardFault(
            ("customers",),
            f"too few customers: there are {len(cards.customers)}, "
            f"and the row for {max_seats} seats needs {max_seats}",
        )
    foods = {food for card in cards.ingredients for food in (card.id, *card.contains)}
    for place, customer in enumerate(cards.customers):
        for index, food in enumerate(customer.cannot_take):
            if food not in foods:
                yield CardFault(
                    ("customers", place, "cannot_take", index),
                    f"no ingredient is or contains {food!r}",
                )
        off_limits = set(cards.off_limits(customer))
        if not any(off_limits.isdisjoint(tapa_of(dish)) for dish in cards.menu):
            yield CardFault(("customers", place), "this customer can eat nothing on the menu")


def _lucky_faults(cards: TapasCards) -> Iterator[CardFault]:
    ingredients, lucky = cards.ingredient_deck(), cards.lucky_deck()
    for card, spoils in (("rotten_bread", BREAD), *ROTS.items()):
        if card in lucky and spoils not in ingredients:
            yield CardFault(
                ("lucky", card), f"no ingredient has the id {spoils!r}; add it, or make this 0"
            )
