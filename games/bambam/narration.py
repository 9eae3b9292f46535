"""A short sentence for each event, made only from what the reader may see."""

from collections import Counter
from collections.abc import Sequence

from games.bambam.action_texts import describe_action
from games.bambam.card_set import RecipeCard
from games.bambam.events import cooking, items, supply, turns
from games.bambam.names import foods_named, ingredient_name, title, trick_name
from games.bambam.texts import _, ngettext
from games.bambam.view_shapes import BambamView
from games.shapes import Event
from languages import N_, listed

__all__ = ["describe_action", "describe_event", "describe_guguk"]

_CHARACTERS = {
    "bambam": N_("{name} plays as Bambam, who may draw three cards blind."),
    "sig_coro": N_("{name} plays as Sig. Coro, who keeps up to eight cards."),
    "cindy": N_("{name} plays as Cindy, who has three private recipes."),
    "pikpok": N_("{name} plays as PikPok, who sees the deck's top card."),
    "rangga": N_("{name} plays as Rangga, who draws a card after cooking."),
    "turtul": N_("{name} plays as Turtul, who sees the initiator's dish."),
    "mr_fox": N_("{name} plays as Mr Fox, who may move Mr Guguk."),
}
_USES = {
    "spatula": N_("{name} uses the Spatula to replace the row."),
    "cook_book": N_("{name} uses the Cook book to take a private recipe."),
    "tongs": N_("{name} uses the Tongs to steal a card from {target}."),
    "tote_bag": N_("{name} uses the Tote bag to steal an item from {target}."),
    "cctv": N_("{name} uses the CCTV to stop the theft."),
    "cloche": N_("{name} uses the Cloche to send back the dish of {target}."),
    "gift_card": N_("{name} uses the Gift card to draw three cards."),
    "condiment": N_("{name} uses the Condiment to add a 5 or a 6."),
}
_QUESTIONS_FOR_ONE = {
    "dish": N_("{name} must serve a dish."),
    "move_guguk": N_("{name} must say whether Mr Guguk moves."),
    "place_guguk": N_("{name} must place the next Mr Guguk."),
    "cctv": N_("{name} must use a CCTV or pass."),
    "discard": N_("{name} must discard down to the hand limit."),
}
_LAST_TURNS = {
    "fourth_recipe": N_("One more turn for {names}: a fourth recipe was claimed."),
    "last_recipe_drawn": N_("One more turn for {names}: the recipe deck ran out."),
    "stalled": N_("One more turn for {names}: no recipe was claimed in 20 rounds."),
}
_ENDINGS = {
    "fourth_recipe": N_("The game is over: a fourth recipe was claimed."),
    "last_recipe_drawn": N_("The game is over: the recipe deck ran out."),
    "stalled": N_("The game is over: no recipe was claimed in 20 rounds."),
}


def describe_event(event: Event, names: Sequence[str], recipes: Sequence[RecipeCard]) -> str:
    sentence = (
        _turn_event(event, names)
        or _supply_event(event, names, recipes)
        or _cooking_event(event, names, recipes)
        or _item_event(event, names)
    )
    if sentence is None:
        raise ValueError(f"{event} is not an event of this game")
    return sentence


def describe_guguk(event: Event, view: BambamView, names: Sequence[str]) -> str | None:
    """His events hold only a slot. The view tells which recipe lies there."""
    match event:
        case cooking.GugukPlaced(slot) if recipe := view.recipe_row[slot]:
            return _("Mr Guguk is placed on {recipe}.", recipe=recipe.name)
        case cooking.GugukMoved(seat, slot) if recipe := view.recipe_row[slot]:
            return _("{name} moves Mr Guguk to {recipe}.", name=names[seat], recipe=recipe.name)
    return None


def _turn_event(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case turns.TurnBegan():
            return _("{name} begins a turn.", name=names[event.seat])
        case turns.Took(seat, card, None):
            return _("{name} takes {card} from the row.", name=names[seat], card=foods_named(card))
        case turns.Took(seat, card, str(refill)):
            text = N_("{name} takes {card} from the row, and {refill} replaces it.")
            return _(text, name=names[seat], card=foods_named(card), refill=foods_named(refill))
        case turns.Asked(kind, seats):
            return _question(kind, listed([names[seat] for seat in seats]), len(seats))
        case turns.Passed():
            return _("{name} passes.", name=names[event.seat])
        case turns.Picked(seat, str(card)):
            return _("{name} takes {card} from the deck.", name=names[seat], card=foods_named(card))
        case turns.Picked(seat):
            return _("{name} takes a card from the deck.", name=names[seat])
        case turns.Discarded(seat, card):
            return _("{name} discards {card}.", name=names[seat], card=foods_named(card))
        case turns.StarterChosen(seat):
            return _("{name} will go first.", name=names[seat])
        case turns.CharacterTaken(seat, character):
            return _(_CHARACTERS[character], name=names[seat])
        case turns.EndTriggered(cause=cause, last_turns=seats):
            return _(_LAST_TURNS[cause], names=listed(names[seat] for seat in seats))
        case turns.Ended(cause):
            return _(_ENDINGS[cause])
    return None


def _question(kind: str, names: str, count: int) -> str:
    """English has one form for one seat and for several. Other languages have more."""
    match kind:
        case "challenge":
            return ngettext(
                "{names} must challenge or pass.",
                "{names} must challenge or pass.",
                count,
                names=names,
            )
        case "cloche":
            return ngettext(
                "{names} must use a Cloche or pass.",
                "{names} must use a Cloche or pass.",
                count,
                names=names,
            )
        case "condiment":
            return ngettext(
                "{names} must add a Condiment or pass.",
                "{names} must add a Condiment or pass.",
                count,
                names=names,
            )
        case "draft":
            return ngettext(
                "{names} must draft a character.",
                "{names} must draft a character.",
                count,
                names=names,
            )
    return _(_QUESTIONS_FOR_ONE[kind], name=names)


def _supply_event(event: Event, names: Sequence[str], recipes: Sequence[RecipeCard]) -> str | None:
    match event:
        case supply.Drew(seat, count, cards):
            name = names[seat]
            if count == 0:
                return _("{name} finds no card to draw.", name=name)
            if cards:
                return _("{name} draws {cards}.", name=name, cards=foods_named(*cards))
            return ngettext(
                "{name} draws {count} card.", "{name} draws {count} cards.", count, name=name
            )
        case supply.Peeked(seat, str(card)):
            text = N_("{name} sees {card} on top of the deck.")
            return _(text, name=names[seat], card=foods_named(card))
        case supply.Peeked(seat):
            return _("{name} sees a card on top of the deck.", name=names[seat])
        case supply.DrewItem(seat, str(item)):
            return _("{name} draws the {item} item.", name=names[seat], item=title(item))
        case supply.DrewItem(seat):
            return _("{name} draws an item.", name=names[seat])
        case supply.DrewRecipe(seat, int(recipe)):
            text = N_("{name} draws a private recipe, {recipe}.")
            return _(text, name=names[seat], recipe=_recipe(recipes[recipe]))
        case supply.DrewRecipe(seat):
            return _("{name} draws a private recipe.", name=names[seat])
        case supply.RowFilled(cards):
            return _("The row gets {cards}.", cards=foods_named(*cards))
        case supply.RecipeShown(recipe=shown):
            return _("A new recipe: {recipe}.", recipe=_recipe(recipes[shown]))
        case supply.IngredientsShuffled():
            return _("The ingredient deck is shuffled.")
        case supply.RecipesShuffled():
            return _("The recipe deck is shuffled.")
        case supply.ItemsShuffled():
            return _("The item deck is shuffled.")
    return None


def _recipe(card: RecipeCard) -> str:
    needs = Counter(card.ingredients).items()
    return ngettext(
        "{recipe} ({needs}, for {count} point)",
        "{recipe} ({needs}, for {count} points)",
        card.points,
        recipe=card.name,
        needs=listed(ingredient_name(food, count if count > 1 else None) for food, count in needs),
    )


def _cooking_event(event: Event, names: Sequence[str], recipes: Sequence[RecipeCard]) -> str | None:
    match event:
        case cooking.RecipeNamed(seat, recipe):
            text = N_("{name} starts to cook {recipe}.")
            return _(text, name=names[seat], recipe=recipes[recipe].name)
        case cooking.Served(seat, dish) if dish:
            return _("{name} lays {cards} face down.", name=names[seat], cards=foods_named(*dish))
        case cooking.Served(seat, whole=True):
            return _("{name} lays a dish face down.", name=names[seat])
        case cooking.Served(seat):
            return _("{name} lays part of a dish face down.", name=names[seat])
        case cooking.Revealed(plates):
            return " ".join(
                _("{name} reveals {cards}.", name=names[p.seat], cards=foods_named(*p.dish))
                for p in plates
            )
        case cooking.Graded(placings):
            return " ".join(
                _("{name} has {trick}.", name=names[p.seat], trick=trick_name(p.trick, p.numbers))
                for p in placings
            )
        case cooking.Claimed(seat, recipe, guguk):
            return _claim(names[seat], recipes[recipe], guguk)
        case cooking.DishSpoiled(seat, spoiled):
            text = N_("{name} shows a wrong dish, and loses {cards}.")
            return _(text, name=names[seat], cards=foods_named(*spoiled))
        case cooking.Abandoned():
            return _("No dish remains, so the recipe stays where it was.")
        case cooking.GugukPlaced(slot):
            return _("Mr Guguk is placed at slot {slot}.", slot=slot + 1)
        case cooking.GugukMoved(seat, slot):
            return _("{name} moves Mr Guguk to slot {slot}.", name=names[seat], slot=slot + 1)
    return None


def _claim(name: str, card: RecipeCard, with_guguk: bool) -> str:
    parts = {"name": name, "recipe": card.name}
    if with_guguk:
        return ngettext(
            "{name} wins {recipe} for {count} point, and Mr Guguk.",
            "{name} wins {recipe} for {count} points, and Mr Guguk.",
            card.points,
            **parts,
        )
    return ngettext(
        "{name} wins {recipe} for {count} point.",
        "{name} wins {recipe} for {count} points.",
        card.points,
        **parts,
    )


def _item_event(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case items.ItemUsed(seat, item, target):
            aim = None if target is None else names[target]
            return _(_USES[item], name=names[seat], target=aim)
        case items.StoleCard(seat, victim, str(card)):
            text = N_("{name} steals {card} from {victim}.")
            return _(text, name=names[seat], victim=names[victim], card=foods_named(card))
        case items.StoleCard(seat, victim):
            return _("{name} steals a card from {victim}.", name=names[seat], victim=names[victim])
        case items.StoleItem(seat, victim, str(stolen)):
            text = N_("{name} steals the {item} item from {victim}.")
            return _(text, name=names[seat], victim=names[victim], item=title(stolen))
        case items.StoleItem(seat, victim):
            return _("{name} steals an item from {victim}.", name=names[seat], victim=names[victim])
    return None
