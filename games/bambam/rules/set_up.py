"""Laying out the table, and giving out the characters."""

from games.bambam.actions import Draft
from games.bambam.cards import CINDY_RECIPES, ROW_SIZE, STARTING_HAND, STARTING_ITEMS, Character
from games.bambam.events.cooking import GugukPlaced
from games.bambam.events.supply import RecipesShuffled
from games.bambam.events.turns import Asked, CharacterTaken, StarterChosen, TurnBegan
from games.bambam.options import BambamOptions
from games.bambam.rules.supply import draw, draw_item, draw_recipe, fill_row, show_recipe
from games.bambam.state import State
from games.protocol import Play


def set_up(play: Play[State], options: BambamOptions) -> None:
    state, chance = play.state, play.chance
    first = chance.below(len(state.hands)) if options.first_seat is None else options.first_seat
    play.emit(StarterChosen(first))
    fill_row(play)
    play.emit(RecipesShuffled(tuple(chance.shuffled(state.recipe_deck))))
    for slot in range(ROW_SIZE):
        show_recipe(play, slot)
    turn_order = state.clockwise(first)
    for seat in turn_order:
        draw(play, seat, STARTING_HAND)
    if "characters" not in options.modules:
        _begin(play)
    elif options.character_choice == "draft":
        play.emit(Asked("draft", turn_order[::-1]))
    else:
        for seat in turn_order:
            spare = state.spare_characters
            _give_character(play, seat, spare[chance.below(len(spare))])
        _begin(play)


def draft(play: Play[State], action: Draft) -> None:
    _give_character(play, play.state.waiting[0], action.character)
    if not play.state.waiting:
        _begin(play)


def _give_character(play: Play[State], seat: int, character: Character) -> None:
    play.emit(CharacterTaken(seat, character))
    if character == "cindy":
        for _ in range(CINDY_RECIPES):
            draw_recipe(play, seat)


def _begin(play: Play[State]) -> None:
    """Without their modules there are no items and no Mr Guguk, so those steps do nothing."""
    state = play.state
    for seat in state.clockwise(state.first_seat):
        for _ in range(STARTING_ITEMS):
            draw_item(play, seat)
    if state.spare_guguks:
        play.emit(GugukPlaced(ROW_SIZE - 1))
    play.emit(TurnBegan(state.first_seat))
