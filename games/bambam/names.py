"""The names of cards, characters and tricks."""

from collections.abc import Sequence

from games.bambam.cards import FOOD_ITEMS, INGREDIENT_OF
from games.bambam.grading import Trick
from games.bambam.texts import _, pgettext
from languages import N_, listed
from languages.caching import cached_by_language

__all__ = ["food_name", "foods_named", "ingredient_name", "listed", "title", "trick_name"]

_TITLES = {
    "spatula": N_("Spatula"),
    "cook_book": N_("Cook book"),
    "tongs": N_("Tongs"),
    "tote_bag": N_("Tote bag"),
    "cctv": N_("CCTV"),
    "cloche": N_("Cloche"),
    "gift_card": N_("Gift card"),
    "condiment": N_("Condiment"),
    # Translators: an item that stands for a 6 of any ingredient.
    "ingredients": N_("Ingredients"),
    "wagyu": N_("Wagyu"),
    "le_bonetto_potato": N_("Le Bonetto Potato"),
    "truffle": N_("Truffle"),
    "pecorino_romano": N_("Pecorino romano"),
    "bambam": N_("Bambam"),
    "sig_coro": N_("Sig. Coro"),
    "cindy": N_("Cindy"),
    "pikpok": N_("PikPok"),
    "rangga": N_("Rangga"),
    "turtul": N_("Turtul"),
    "mr_fox": N_("Mr Fox"),
}
_INGREDIENTS = {
    "meat": N_("meat"),
    "potato": N_("potato"),
    "mushroom": N_("mushroom"),
    "cheese": N_("cheese"),
}


def title(word: str) -> str:
    """An item or a character, as the rulebook prints it."""
    return _(_TITLES[word]) if word in _TITLES else word.replace("_", " ").capitalize()


def ingredient_name(ingredient: str, count: int | None = None) -> str:
    """With a count, so many cards of it in a recipe."""
    name = _(_INGREDIENTS[ingredient])
    if count is None:
        return name
    return pgettext("what a recipe needs", "{count} {ingredient}", count=count, ingredient=name)


def food_name(food: str) -> str:
    if food in FOOD_ITEMS:
        return title(food)
    name = ingredient_name(INGREDIENT_OF[food[0]])
    return pgettext("a card", "{ingredient} {value}", ingredient=name, value=food[1])


@cached_by_language(4096)
def foods_named(*foods: str) -> str:
    return listed(map(food_name, foods))


def trick_name(trick: Trick, numbers: Sequence[int]) -> str:
    value = numbers[0]
    match trick:
        case "none":
            return _("no trick, {value} high", value=value)
        case "one_pair":
            return _("one pair, {value}s", value=value)
        case "two_pair":
            return _("two pair, {high}s and {low}s", high=value, low=numbers[1])
        case "three_of_a_kind":
            return _("three of a kind, {value}s", value=value)
        case "full_house":
            return _("full house, {three}s and {pair}s", three=value, pair=numbers[1])
        case "four_of_a_kind":
            return _("four of a kind, {value}s", value=value)
        case "five_of_a_kind":
            return _("five of a kind, {value}s", value=value)
    return _("a straight from {low} to {high}", low=value - numbers[1] + 1, high=value)
