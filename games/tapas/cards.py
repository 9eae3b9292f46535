"""The shape of a tapas card set."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import asdict

from games.shapes import CardSet
from languages import N_

BREAD = "bread"
BASES = (BREAD, "casserole")

LuckyCard: TypeAlias = Literal[
    "rotten_bread",
    "rotten_tomato",
    "rotten_cheese",
    "rotten_onion",
    "extra_turn",
    "order_exchange",
    "ingredient_thief",
]
LUCKY_TEXTS: dict[LuckyCard, tuple[str, str]] = {
    "rotten_bread": (N_("Rotten bread"), N_("An opposing tapa on bread goes under the deck.")),
    "rotten_tomato": (N_("Rotten tomato"), N_("All tomato leaves your opponents' tapas.")),
    "rotten_cheese": (N_("Rotten cheese"), N_("All cheese leaves your opponents' tapas.")),
    "rotten_onion": (N_("Rotten onion"), N_("All onion leaves your opponents' tapas.")),
    "extra_turn": (N_("Extra turn"), N_("Take another turn right after this one.")),
    "order_exchange": (
        N_("Exchange of an order"),
        N_("A tapa of yours and an opponent's change places."),
    ),
    "ingredient_thief": (
        N_("Ingredient thief"),
        N_("Move a topping from an opposing tapa to yours."),
    ),
}
"""Each kind's name and effect."""
ROTS: dict[LuckyCard, str] = {
    "rotten_tomato": "tomato",
    "rotten_cheese": "cheese",
    "rotten_onion": "onion",
}

_Id = Annotated[str, Meta(min_length=1, max_length=30)]
_Name = Annotated[str, Meta(min_length=1, max_length=60)]
_LuckyCount = Annotated[int, Meta(ge=0, le=20)]


class Ingredient(Struct, frozen=True, forbid_unknown_fields=True):
    """A kind of ingredient card. The ids `bread` and `casserole` are bases, the rest toppings."""

    id: _Id
    name: _Name
    count: Annotated[int, Meta(ge=1, le=60)]
    contains: Annotated[tuple[_Id, ...], Meta(max_length=20)] = ()


class Dish(Struct, frozen=True, forbid_unknown_fields=True):
    """An entry of the menu. A topping that is listed twice is needed twice."""

    name: _Name
    base: Literal["bread", "casserole"]
    toppings: Annotated[tuple[_Id, ...], Meta(min_length=1, max_length=7)]


class Customer(Struct, frozen=True, forbid_unknown_fields=True):
    """A customer card. `cannot_take` names ingredients, or what ingredients contain."""

    name: _Name
    cannot_take: Annotated[tuple[_Id, ...], Meta(max_length=20)] = ()


class LuckyCounts(Struct, frozen=True, forbid_unknown_fields=True):
    """How many lucky cards there are of each kind."""

    rotten_bread: _LuckyCount = 0
    rotten_tomato: _LuckyCount = 0
    rotten_cheese: _LuckyCount = 0
    rotten_onion: _LuckyCount = 0
    extra_turn: _LuckyCount = 0
    order_exchange: _LuckyCount = 0
    ingredient_thief: _LuckyCount = 0


class TapasCards(CardSet, frozen=True, kw_only=True):
    """The cards of the tapas game. Play names a customer by its place in `customers`, from 0."""

    ingredients: Annotated[tuple[Ingredient, ...], Meta(min_length=1, max_length=40)]
    menu: Annotated[tuple[Dish, ...], Meta(min_length=1, max_length=60)]
    customers: Annotated[tuple[Customer, ...], Meta(max_length=100)]
    lucky: LuckyCounts = LuckyCounts()

    def other_texts(self) -> list[str]:
        return [food for ingredient in self.ingredients for food in ingredient.contains]

    def ingredient_deck(self) -> list[str]:
        return [ingredient.id for ingredient in self.ingredients for _ in range(ingredient.count)]

    def lucky_deck(self) -> list[LuckyCard]:
        counts = asdict(self.lucky)
        return [card for card in LUCKY_TEXTS for _ in range(counts[card])]

    def off_limits(self, customer: Customer) -> tuple[str, ...]:
        """The ids of the ingredients that the customer cannot take."""
        return tuple(
            ingredient.id
            for ingredient in self.ingredients
            if not {ingredient.id, *ingredient.contains}.isdisjoint(customer.cannot_take)
        )
