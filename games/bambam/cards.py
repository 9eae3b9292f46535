"""How cards and characters are spelt, and the numbers that the rulebook fixes."""

from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

Ingredient: TypeAlias = Literal["meat", "potato", "mushroom", "cheese"]
Item: TypeAlias = Literal[
    "spatula",
    "cook_book",
    "tongs",
    "tote_bag",
    "cctv",
    "cloche",
    "gift_card",
    "condiment",
    "ingredients",
    "wagyu",
    "le_bonetto_potato",
    "truffle",
    "pecorino_romano",
]
Character: TypeAlias = Literal[
    "bambam", "sig_coro", "cindy", "pikpok", "rangga", "turtul", "mr_fox"
]

ITEMS: tuple[Item, ...] = get_args(Item)
CHARACTERS: tuple[Character, ...] = get_args(Character)
VALUES = range(1, 7)
LETTERS: dict[Ingredient, str] = {"meat": "M", "potato": "P", "mushroom": "U", "cheese": "C"}
INGREDIENT_OF = {letter: ingredient for ingredient, letter in LETTERS.items()}
CARDS = tuple(f"{letter}{value}" for letter in sorted(INGREDIENT_OF) for value in VALUES)

ANY_TYPE = "*"
ANY_VALUE = 0
LUXURIES = {"wagyu": "M", "le_bonetto_potato": "P", "truffle": "U", "pecorino_romano": "C"}
FOOD_ITEMS = {**LUXURIES, "ingredients": ANY_TYPE}
# Food is whatever can go into a dish: an ingredient card, a luxury, or the Ingredients item.
TYPE_OF = {card: card[0] for card in CARDS} | FOOD_ITEMS
VALUE_OF = (
    {card: int(card[1]) for card in CARDS} | dict.fromkeys(LUXURIES, ANY_VALUE) | {"ingredients": 6}
)

ROW_SIZE = 5
STARTING_HAND = 4
STARTING_ITEMS = 2
PICKS = 2
BLIND_DRAW = 3
HAND_LIMIT = 6
SIG_CORO_HAND_LIMIT = 8
CINDY_RECIPES = 3
GUGUKS = 8
GUGUK_POINTS = 2
ITEM_POINTS = 2
RECIPES_TO_END = 4
IDLE_ROUNDS_TO_END = 20

# To mypy a card is any string. Decoders and schemas get the exact list.
if TYPE_CHECKING:
    _Card: TypeAlias = str
    _Food: TypeAlias = str
else:
    _Card = Literal[CARDS]
    _Food = Literal[tuple(TYPE_OF)]

Card: TypeAlias = Annotated[
    _Card,
    Meta(description="An ingredient card: M meat, P potato, U mushroom or C cheese, and a value."),
]
Food: TypeAlias = Annotated[
    _Food, Meta(description="An ingredient card such as M4, a luxury, or the Ingredients item.")
]
Dish: TypeAlias = tuple[Food, ...]
RecipeId: TypeAlias = Annotated[
    int, Meta(ge=0, description="A recipe's place in the card set's list, from 0.")
]
Slot: TypeAlias = Annotated[
    int,
    Meta(ge=0, lt=ROW_SIZE, description="A place in the recipe row, from 0 beside the deck."),
]
