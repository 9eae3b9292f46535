"""Actions and events in short English, made only from what the reader may see."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.bambam import actions
from games.bambam.card_set import RecipeCard
from games.bambam.cards import Dish
from games.bambam.events import cooking, items, supply, turns
from games.bambam.grading import TRICKS, grade
from games.bambam.names import food_name, listed, title, trick_name
from games.bambam.view_shapes import BambamView, RecipeView
from games.shapes import Action, Event

_PASSES = {
    "challenge": "Do not challenge",
    "move_guguk": "Leave Mr Guguk where he is",
    "cloche": "Use no Cloche",
    "condiment": "Add no Condiment",
    "cctv": "Let the theft happen",
}
_ABILITIES = {
    "bambam": "may draw three cards blind",
    "sig_coro": "keeps up to eight cards",
    "cindy": "has three private recipes",
    "pikpok": "sees the deck's top card",
    "rangga": "draws a card after cooking",
    "turtul": "sees the initiator's dish",
    "mr_fox": "may move Mr Guguk",
}
_EFFECTS = {
    "spatula": "to replace the row",
    "cook_book": "to take a private recipe",
    "tongs": "to steal a card from",
    "tote_bag": "to steal an item from",
    "cctv": "to stop the theft",
    "cloche": "to send back the dish of",
    "gift_card": "to draw three cards",
    "condiment": "to add a 5 or a 6",
}
_QUESTIONS = {
    "draft": "draft a character",
    "dish": "serve a dish",
    "move_guguk": "say whether Mr Guguk moves",
    "challenge": "challenge or pass",
    "cloche": "use a Cloche or pass",
    "condiment": "add a Condiment or pass",
    "place_guguk": "place the next Mr Guguk",
    "cctv": "use a CCTV or pass",
    "discard": "discard down to the hand limit",
}
_ENDINGS = {
    "fourth_recipe": "a fourth recipe was claimed",
    "last_recipe_drawn": "the recipe deck ran out",
    "stalled": "no recipe was claimed in 20 rounds",
}


def describe_action(
    action: Action, view: BambamView, names: Sequence[str], recipes: Sequence[RecipeCard]
) -> str:
    match action:
        case actions.Draft(character):
            return f"Play as {_character(character)}"
        case actions.Collect() if not (view.row or view.deck_size or view.discards):
            return "Collect nothing, since no card is left"
        case actions.Collect(_, card):
            return f"Take {food_name(card)} from the row" if card else "Take the deck's top card"
        case actions.DrawBlind():
            return "Draw three cards blind"
        case actions.Cook(recipe):
            return f"Cook {recipes[recipe].name} for {_count(recipes[recipe].points, 'point')}"
        case actions.Serve(dish) if view.cooking:
            return _serving(dish, view.cooking.recipe)
        case actions.UseItem(item, target):
            return f"Use {_use(item, target, names)}"
        case actions.PlaceGuguk(slot) if face := view.recipe_row[slot]:
            return f"Put Mr Guguk on {face.name}"
        case actions.Pass():
            return _PASSES.get(view.question or "", "Pass")
        case actions.EndTurn():
            return "End the turn"
        case actions.Discard(card):
            return f"Discard {food_name(card)}"
    raise ValueError(f"{action} is not an action for this view")


def describe_event(event: Event, names: Sequence[str], recipes: Sequence[RecipeCard]) -> str:
    if deed := _seat_event(event, names, recipes):
        return f"{names[deed[0]]} {deed[1]}."
    match event:
        case supply.IngredientsShuffled():
            return "The ingredient deck is shuffled."
        case supply.RecipesShuffled():
            return "The recipe deck is shuffled."
        case supply.ItemsShuffled():
            return "The item deck is shuffled."
        case supply.RowFilled(cards):
            return f"The row gets {_foods(cards)}."
        case supply.RecipeShown(_, recipe):
            return f"A new recipe: {_recipe(recipes[recipe])}."
        case turns.Asked(kind, seats):
            return f"{listed(names[seat] for seat in seats)} must {_QUESTIONS[kind]}."
        case turns.EndTriggered(_, cause, last_turns):
            rest = listed(names[seat] for seat in last_turns)
            return f"One more turn for {rest}: {_ENDINGS[cause]}."
        case turns.Ended(cause):
            return f"The game is over: {_ENDINGS[cause]}."
        case cooking.Revealed(plates):
            return " ".join(f"{names[p.seat]} reveals {_foods(p.dish)}." for p in plates)
        case cooking.Graded(placings):
            return " ".join(
                f"{names[p.seat]} has {trick_name(p.trick, p.numbers)}." for p in placings
            )
        case cooking.Abandoned():
            return "No dish remains, so the recipe stays where it was."
        case cooking.GugukPlaced(slot):
            return f"Mr Guguk is placed at slot {slot + 1}."
    raise ValueError(f"{event} is not an event of this game")


def _seat_event(
    event: Event, names: Sequence[str], recipes: Sequence[RecipeCard]
) -> tuple[int, str] | None:
    """The seat and what it did, for the events that are one seat's doing."""
    match event:
        case supply.Drew(seat, 0):
            return seat, "finds no card to draw"
        case supply.Drew(seat, count, cards):
            return seat, f"draws {_foods(cards) if cards else _count(count, 'card')}"
        case supply.DrewItem(seat, item):
            return seat, f"draws {_item(item)}"
        case supply.DrewRecipe(seat, recipe):
            name = "" if recipe is None else f", {_recipe(recipes[recipe])}"
            return seat, f"draws a private recipe{name}"
        case supply.Peeked(seat, card):
            return seat, f"sees {_card(card)} on top of the deck"
        case turns.StarterChosen(seat):
            return seat, "will go first"
        case turns.CharacterTaken(seat, character):
            return seat, f"plays as {_character(character)}"
        case turns.TurnBegan(seat):
            return seat, "begins a turn"
        case turns.Passed(seat):
            return seat, "passes"
        case turns.Took(seat, card, refill):
            replaced = f", and {food_name(refill)} replaces it" if refill else ""
            return seat, f"takes {food_name(card)} from the row{replaced}"
        case turns.Picked(seat, card):
            return seat, f"takes {_card(card)} from the deck"
        case turns.Discarded(seat, card):
            return seat, f"discards {food_name(card)}"
        case cooking.RecipeNamed(seat, recipe):
            return seat, f"starts to cook {recipes[recipe].name}"
        case cooking.Served(seat, dish, _, whole):
            hidden = "a dish" if whole else "part of a dish"
            return seat, f"lays {_foods(dish) if dish else hidden} face down"
        case cooking.DishSpoiled(seat, dish):
            return seat, f"shows a wrong dish, and loses {_foods(dish)}"
        case cooking.Claimed(seat, recipe, guguk):
            face, bonus = recipes[recipe], ", and Mr Guguk" if guguk else ""
            return seat, f"wins {face.name} for {_count(face.points, 'point')}{bonus}"
        case cooking.GugukMoved(seat, slot):
            return seat, f"moves Mr Guguk to slot {slot + 1}"
        case items.ItemUsed(seat, item, target):
            return seat, f"uses {_use(item, target, names)}"
        case items.StoleCard(seat, victim, card):
            return seat, f"steals {_card(card)} from {names[victim]}"
        case items.StoleItem(seat, victim, item):
            return seat, f"steals {_item(item)} from {names[victim]}"
    return None


def _serving(dish: Dish, recipe: RecipeView) -> str:
    if len(dish) < len(recipe.ingredients):
        return f"Start a dish with {_foods(dish)}"
    rank, *numbers = grade(dish)
    return f"Serve {_foods(dish)} ({trick_name(TRICKS[rank], numbers)})"


def _character(character: str) -> str:
    return f"{title(character)}, who {_ABILITIES[character]}"


def _recipe(card: RecipeCard) -> str:
    needs = Counter(card.ingredients).items()
    foods = listed(food if count == 1 else f"{count} {food}" for food, count in needs)
    return f"{card.name} ({foods}, for {_count(card.points, 'point')})"


def _use(item: str, target: int | None, names: Sequence[str]) -> str:
    aim = "" if target is None else f" {names[target]}"
    return f"the {title(item)} {_EFFECTS[item]}{aim}"


def _foods(foods: Iterable[str]) -> str:
    return listed(map(food_name, foods))


def _card(card: str | None) -> str:
    return food_name(card) if card else "a card"


def _item(item: str | None) -> str:
    return f"the {title(item)} item" if item else "an item"


def _count(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
