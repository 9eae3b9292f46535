"""Drawing from the decks, and remaking them when they run out."""

from games.bambam.cards import ROW_SIZE, Card
from games.bambam.events.supply import (
    Drew,
    DrewItem,
    DrewRecipe,
    IngredientsShuffled,
    ItemsShuffled,
    Peeked,
    RecipeShown,
    RowFilled,
)
from games.bambam.state import State
from games.protocol import Play


def top_cards(play: Play[State], count: int) -> tuple[Card, ...]:
    """The next cards of the deck, remade if it is too short. Fewer, if that is all there is."""
    state = play.state
    if len(state.deck) < count and state.discards:
        play.emit(IngredientsShuffled(tuple(play.chance.shuffled(state.discards))))
    return tuple(state.deck[: -count - 1 : -1])


def draw(play: Play[State], seat: int, count: int) -> None:
    if cards := top_cards(play, count):
        play.emit(Drew(seat, len(cards), cards))


def fill_row(play: Play[State]) -> None:
    gaps = ROW_SIZE - len(play.state.row)
    if gaps and (cards := top_cards(play, gaps)):
        play.emit(RowFilled(cards))


def draw_item(play: Play[State], seat: int) -> None:
    state = play.state
    if not state.item_deck and state.used_items:
        play.emit(ItemsShuffled(tuple(play.chance.shuffled(state.used_items))))
    if state.item_deck:
        play.emit(DrewItem(seat, state.item_deck[-1]))


def draw_recipe(play: Play[State], seat: int) -> None:
    play.emit(DrewRecipe(seat, play.state.recipe_deck[-1]))


def show_recipe(play: Play[State], slot: int) -> None:
    if play.state.recipe_deck:
        play.emit(RecipeShown(slot, play.state.recipe_deck[-1]))


def let_pikpok_peek(play: Play[State]) -> None:
    """On his own turn, PikPok is shown each new top card."""
    state = play.state
    if state.characters[state.active] != "pikpok" or not state.turn or state.over:
        return
    top = top_cards(play, 1)
    if top and state.peeked_at != len(state.deck):
        play.emit(Peeked(state.active, top[0]))
