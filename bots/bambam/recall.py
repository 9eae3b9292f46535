"""Following every card through a seat's history, to know where the hidden ones may be."""

from collections.abc import Sequence
from random import Random

from bots.bambam.trail import Trail
from games.bambam.cards import FOOD_ITEMS, Dish
from games.bambam.events import cooking, items, supply, turns
from games.bambam.state import State
from games.shapes import Event


class Recollection:
    """One guess at the unseen moves in a history. Replaying it may raise `Contradiction`."""

    def __init__(self, boxed: State, rng: Random) -> None:
        seats = len(boxed.hands)
        self._cards = Trail(boxed.discards, seats, rng)
        self._items = Trail(boxed.used_items, seats, rng)
        self._recipes = Trail(boxed.recipe_deck, seats, rng)
        self._row: list[str] = []
        self._shown_recipes: set[int] = set()
        self._initiator = 0

    def outline(self, history: Sequence[Event], seen: State) -> State:
        """The seat's outline, with every hidden card that it can remember filled in."""
        for event in history:
            self._follow(event)
        outline = seen.copy()
        outline.deck, outline.hands = self._cards.deck(), self._cards.hands()
        outline.item_deck, outline.items = self._items.deck(), self._items.hands()
        outline.recipe_deck = self._recipes.deck()
        outline.private_recipes = [tuple(held) for held in self._recipes.hands()]
        return outline

    def _follow(self, event: Event) -> None:
        cards, kit, recipes = self._cards, self._items, self._recipes
        match event:
            case turns.TurnBegan() | turns.Asked() | turns.Passed():
                pass
            case turns.Took(seat, card, refill):
                self._row.remove(card)
                cards.give(seat, card)
                self._row += [cards.draw(refill)] if refill else []
            case turns.Picked(seat, card):
                cards.give(seat, cards.draw(card))
            case turns.Discarded(seat, card):
                cards.discards.append(cards.take(seat, card))
            case supply.Drew(seat, count, drawn):
                for card in drawn or [None] * count:
                    cards.give(seat, cards.draw(card))
            case supply.Peeked(_, card):
                cards.peek(card)
            case supply.RowFilled(shown):
                self._row += map(cards.draw, shown)
            case supply.IngredientsShuffled():
                cards.shuffle()
            case supply.ItemsShuffled():
                kit.shuffle()
            case supply.RecipesShuffled():
                recipes.shuffle()
            case supply.DrewItem(seat, item):
                kit.give(seat, kit.draw(item))
            case supply.DrewRecipe(seat, recipe):
                recipes.give(seat, recipes.draw(recipe))
            case supply.RecipeShown(_, recipe):
                self._shown_recipes.add(recipes.draw(recipe))
            case cooking.RecipeNamed(seat, recipe) if recipe not in self._shown_recipes:
                self._initiator = seat
                recipes.give(seat, recipes.take(seat, recipe))
            case cooking.Claimed(_, recipe) if recipe not in self._shown_recipes:
                recipes.take(self._initiator, recipe)
            case cooking.Served(seat, dish) if dish:
                # Turtul sees the dish, so its cards are known to be in the cook's hand.
                for food in [self._trail_of(food).take(seat, food) for food in dish]:
                    self._trail_of(food).give(seat, food)
            case cooking.DishSpoiled(seat, dish):
                self._discard(seat, dish)
            case cooking.Revealed(plates):
                # Nothing is shuffled between the reveal and the discarding.
                for plate in plates:
                    self._discard(plate.seat, plate.dish)
            case items.ItemUsed(seat, item):
                kit.discards.append(kit.take(seat, item))
                if item == "spatula":
                    cards.discards += self._row
                    self._row = []
            case items.StoleCard(seat, victim, card):
                cards.give(seat, cards.take(victim, card))
            case items.StoleItem(seat, victim, item):
                kit.give(seat, kit.take(victim, item))

    def _trail_of(self, food: str) -> Trail:
        return self._items if food in FOOD_ITEMS else self._cards

    def _discard(self, seat: int, dish: Dish) -> None:
        for food in dish:
            trail = self._trail_of(food)
            trail.discards.append(trail.take(seat, food))
