"""Cards leaving the three decks. A shuffle's `order` runs from the bottom card to the top."""

from bisect import insort
from typing import Annotated

from games.bambam.cards import Card, Item, RecipeId, Slot
from games.bambam.state import State
from games.secrecy import Public, SeenBy, known
from games.shapes import Event


class IngredientsShuffled(Event, frozen=True):
    """The discards were shuffled, and went under what was left of the deck."""

    order: Annotated[tuple[Card, ...] | None, SeenBy()]

    def apply(self, state: State) -> None:
        state.deck[:0] = known(self.order)
        state.discards.clear()
        state.peeked_at = 0


class RecipesShuffled(Event, frozen=True):
    """The recipe deck was shuffled."""

    order: Annotated[tuple[RecipeId, ...] | None, SeenBy()]

    def apply(self, state: State) -> None:
        state.recipe_deck[:] = known(self.order)


class ItemsShuffled(Event, frozen=True):
    """The used items were shuffled, and went under what was left of the item deck."""

    order: Annotated[tuple[Item, ...] | None, SeenBy()]

    def apply(self, state: State) -> None:
        state.item_deck[:0] = known(self.order)
        state.used_items.clear()


class RowFilled(Event, frozen=True):
    """Cards from the deck were turned up into the ingredient row."""

    cards: Public[tuple[Card, ...]]

    def apply(self, state: State) -> None:
        for card in self.cards:
            state.deck.pop()
            state.row.append(card)


class RecipeShown(Event, frozen=True):
    """The recipe deck's top card was turned up into an empty slot."""

    slot: Public[Slot]
    recipe: Public[RecipeId]

    def apply(self, state: State) -> None:
        state.recipe_deck.pop()
        state.recipe_row[self.slot] = self.recipe


class Drew(Event, frozen=True):
    """A seat was given cards from the deck: at the deal, by a Gift card, or after a cooking."""

    seat: Public[int]
    count: Public[int]
    cards: Annotated[tuple[Card, ...] | None, SeenBy("seat")]

    def apply(self, state: State) -> None:
        for card in known(self.cards):
            state.deck.pop()
            insort(state.hands[self.seat], card)


class DrewItem(Event, frozen=True):
    """A seat drew an item."""

    seat: Public[int]
    item: Annotated[Item | None, SeenBy("seat")]

    def apply(self, state: State) -> None:
        state.item_deck.pop()
        insort(state.items[self.seat], known(self.item))


class DrewRecipe(Event, frozen=True):
    """A seat drew a private recipe, as Cindy or by a Cook book."""

    seat: Public[int]
    recipe: Annotated[RecipeId | None, SeenBy("seat")]

    def apply(self, state: State) -> None:
        state.recipe_deck.pop()
        held = (*state.private_recipes[self.seat], known(self.recipe))
        state.private_recipes[self.seat] = tuple(sorted(held))


class Peeked(Event, frozen=True):
    """PikPok saw the deck's top card."""

    minor = True
    seat: Public[int]
    card: Annotated[Card | None, SeenBy("seat")]

    def apply(self, state: State) -> None:
        state.peeked_at = len(state.deck)
