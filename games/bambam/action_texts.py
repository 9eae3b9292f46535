"""A short label for each legal action."""

from collections.abc import Sequence

from games.bambam import actions
from games.bambam.card_set import RecipeCard
from games.bambam.cards import Dish
from games.bambam.grading import TRICKS, grade
from games.bambam.names import food_name, foods_named, trick_name
from games.bambam.texts import _, ngettext
from games.bambam.view_shapes import BambamView
from games.shapes import Action
from languages import N_
from languages.caching import cached_by_language

_PASSES = {
    "challenge": N_("Do not challenge"),
    "move_guguk": N_("Leave Mr Guguk where he is"),
    "cloche": N_("Use no Cloche"),
    "condiment": N_("Add no Condiment"),
    "cctv": N_("Let the theft happen"),
}
_DRAFTS = {
    "bambam": N_("Play as Bambam, who may draw three cards blind"),
    "sig_coro": N_("Play as Sig. Coro, who keeps up to eight cards"),
    "cindy": N_("Play as Cindy, who has three private recipes"),
    "pikpok": N_("Play as PikPok, who sees the deck's top card"),
    "rangga": N_("Play as Rangga, who draws a card after cooking"),
    "turtul": N_("Play as Turtul, who sees the initiator's dish"),
    "mr_fox": N_("Play as Mr Fox, who may move Mr Guguk"),
}
_USES = {
    "spatula": N_("Use the Spatula to replace the row"),
    "cook_book": N_("Use the Cook book to take a private recipe"),
    "tongs": N_("Use the Tongs to steal a card from {target}"),
    "tote_bag": N_("Use the Tote bag to steal an item from {target}"),
    "cctv": N_("Use the CCTV to stop the theft"),
    "cloche": N_("Use the Cloche to send back the dish of {target}"),
    "gift_card": N_("Use the Gift card to draw three cards"),
    "condiment": N_("Use the Condiment to add a 5 or a 6"),
}


def describe_action(
    action: Action, view: BambamView, names: Sequence[str], recipes: Sequence[RecipeCard]
) -> str:
    match action:
        case actions.Collect():
            if view.row or view.deck_size or view.discards:
                return _taking(action.card)
            return _("Collect nothing, since no card is left")
        case actions.Discard():
            return _discarding(action.card)
        case actions.Serve() if view.cooking:
            return _serving(action.dish, len(view.cooking.recipe.ingredients))
        case actions.Pass():
            return _(_PASSES[view.question]) if view.question in _PASSES else _("Pass")
        case actions.UseItem(item, target):
            return _(_USES[item], target=None if target is None else names[target])
        case actions.Cook(recipe):
            return ngettext(
                "Cook {recipe} for {count} point",
                "Cook {recipe} for {count} points",
                recipes[recipe].points,
                recipe=recipes[recipe].name,
            )
        case actions.EndTurn():
            return _("End the turn")
        case actions.DrawBlind():
            return _("Draw three cards blind")
        case actions.PlaceGuguk(slot) if face := view.recipe_row[slot]:
            return _("Put Mr Guguk on {recipe}", recipe=recipes[face.id].name)
        case actions.Draft(character):
            return _(_DRAFTS[character])
    raise ValueError(f"{action} is not an action for this view")


@cached_by_language(256)
def _taking(card: str | None) -> str:
    if card is None:
        return _("Take the deck's top card")
    return _("Take {card} from the row", card=food_name(card))


@cached_by_language(256)
def _discarding(card: str) -> str:
    return _("Discard {card}", card=food_name(card))


@cached_by_language(4096)
def _serving(dish: Dish, whole_size: int) -> str:
    if len(dish) < whole_size:
        return _("Start a dish with {cards}", cards=foods_named(*dish))
    rank, *numbers = grade(dish)
    trick = trick_name(TRICKS[rank], numbers)
    return _("Serve {cards} ({trick})", cards=foods_named(*dish), trick=trick)
