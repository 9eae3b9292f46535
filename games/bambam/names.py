"""The English names of cards, characters and tricks."""

from collections.abc import Iterable, Sequence

from games.bambam.cards import FOOD_ITEMS, INGREDIENT_OF
from games.bambam.grading import Trick

_ODD_TITLES = {
    "cctv": "CCTV",
    "le_bonetto_potato": "Le Bonetto Potato",
    "sig_coro": "Sig. Coro",
    "pikpok": "PikPok",
    "mr_fox": "Mr Fox",
}


def title(word: str) -> str:
    """An item or a character, as the rulebook prints it."""
    return _ODD_TITLES.get(word) or word.replace("_", " ").capitalize()


def food_name(food: str) -> str:
    return title(food) if food in FOOD_ITEMS else f"{INGREDIENT_OF[food[0]]} {food[1]}"


def trick_name(trick: Trick, numbers: Sequence[int]) -> str:
    if trick == "straight":
        top, length = numbers
        return f"a straight from {top - length + 1} to {top}"
    if trick == "none":
        return f"no trick, {numbers[0]} high"
    return f"{trick.replace('_', ' ')}, {listed(f'{number}s' for number in numbers)}"


def listed(words: Iterable[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} and {last}" if most else last
