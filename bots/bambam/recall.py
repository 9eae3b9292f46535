"""Following every card through a seat's history, to know where the hidden ones may be."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from games.bambam.cards import FOOD_ITEMS, Dish
from games.bambam.events import cooking, items, supply, turns
from games.bambam.redeal import Unseen
from games.bambam.state import State
from games.shapes import Event


class Contradiction(Exception):
    """A guess about a card that moved unseen was shown wrong by a later event."""


class _Trail:
    """One kind of card. Each shuffle makes a heap of its own, since its cards were face up."""

    def __init__(self, cards: Iterable[Any], seats: int, rng: Random) -> None:
        self.discards = list(cards)
        self.deck: list[Any] = []
        self.held: list[list[Any]] = [[] for _ in range(seats)]
        self._rng = rng

    def shuffle(self) -> None:
        self.deck[:0] = [Unseen(self.discards)] * len(self.discards)
        self.discards = []

    def draw(self, card: Any) -> Any:
        """The top card, which was seen unless `card` is None."""
        top = self.deck.pop()
        return top if card is None else self.take([top], card)

    def take(self, zone: list[Any], card: Any) -> Any:
        """Remove a card that the zone proved to hold."""
        if card in zone:
            zone.remove(card)
            return card
        heaps = [
            heap for heap in zone if type(heap) is Unseen for _ in range(heap.cards.count(card))
        ]
        if not heaps:
            raise Contradiction
        heap = self._rng.choice(heaps)
        heap.cards.remove(card)
        zone.remove(heap)
        return card

    def steal(self, thief: int, victim: int, card: Any) -> None:
        loot = self.held[victim]
        taken = loot.pop(self._rng.randrange(len(loot))) if card is None else self.take(loot, card)
        self.held[thief].append(taken)


class Recollection:
    """One way in which the history may have gone. Following it may raise `Contradiction`."""

    def __init__(self, boxed: State, rng: Random) -> None:
        seats = len(boxed.hands)
        self._cards = _Trail(boxed.discards, seats, rng)
        self._items = _Trail(boxed.used_items, seats, rng)
        self._recipes = _Trail(boxed.recipe_deck, seats, rng)
        self._row: list[str] = []
        self._shown_recipes: set[int] = set()

    def outline(self, history: Sequence[Event], seen: State) -> State:
        """The seat's outline, with all that it can remember put in."""
        for event in history:
            self._follow(event)
        outline, stove = seen.copy(), seen.cooking
        if stove and not stove.revealed:
            for seat, dish in stove.dishes.items():
                # Turtul's look at a dish shows cards that are still in their hand.
                for food in self._take_dish(seat, tuple(filter(None, dish))):
                    self._trail_of(food).held[seat].append(food)
        outline.deck, outline.hands = self._cards.deck, self._cards.held
        outline.item_deck, outline.items = self._items.deck, self._items.held
        outline.recipe_deck = self._recipes.deck
        outline.private_recipes = [tuple(held) for held in self._recipes.held]
        return outline

    def _follow(self, event: Event) -> None:
        cards, kit, recipes = self._cards, self._items, self._recipes
        match event:
            case turns.TurnBegan() | turns.Asked() | turns.Passed():
                pass
            case turns.Took(seat, card, refill):
                self._row.remove(card)
                cards.held[seat].append(card)
                self._row += [cards.draw(refill)] if refill else []
            case turns.Picked(seat, card):
                cards.held[seat].append(cards.draw(card))
            case turns.Discarded(seat, card):
                cards.discards.append(cards.take(cards.held[seat], card))
            case supply.Drew(seat, count, drawn):
                cards.held[seat] += map(cards.draw, drawn or [None] * count)
            case supply.Peeked(_, card):
                cards.deck.append(cards.draw(card))
            case supply.RowFilled(shown):
                self._row += map(cards.draw, shown)
            case supply.IngredientsShuffled():
                cards.shuffle()
            case supply.ItemsShuffled():
                kit.shuffle()
            case supply.RecipesShuffled():
                recipes.shuffle()
            case supply.DrewItem(seat, item):
                kit.held[seat].append(kit.draw(item))
            case supply.DrewRecipe(seat, recipe):
                recipes.held[seat].append(recipes.draw(recipe))
            case supply.RecipeShown(_, recipe):
                self._shown_recipes.add(recipes.draw(recipe))
            case cooking.RecipeNamed(seat, recipe) if recipe not in self._shown_recipes:
                recipes.held[seat].append(recipes.take(recipes.held[seat], recipe))
            case cooking.Claimed(_, recipe):
                recipes.held = [[r for r in held if r != recipe] for held in recipes.held]
            case cooking.DishSpoiled(seat, dish):
                self._discard(self._take_dish(seat, dish))
            case cooking.Revealed(plates):
                # Nothing is shuffled between the reveal and the discarding.
                for plate in plates:
                    self._discard(self._take_dish(plate.seat, plate.dish))
            case items.ItemUsed(seat, item):
                kit.discards.append(kit.take(kit.held[seat], item))
                if item == "spatula":
                    cards.discards += self._row
                    self._row = []
            case items.StoleCard(seat, victim, card):
                cards.steal(seat, victim, card)
            case items.StoleItem(seat, victim, item):
                kit.steal(seat, victim, item)

    def _trail_of(self, food: str) -> _Trail:
        return self._items if food in FOOD_ITEMS else self._cards

    def _take_dish(self, seat: int, dish: Dish) -> Dish:
        for food in dish:
            trail = self._trail_of(food)
            trail.take(trail.held[seat], food)
        return dish

    def _discard(self, dish: Dish) -> None:
        for food in dish:
            self._trail_of(food).discards.append(food)
