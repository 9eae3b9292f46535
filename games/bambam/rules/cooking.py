"""A cooking, step by step. Who is asked depends only on what everyone can see."""

from games.bambam.actions import Cook, PlaceGuguk, Serve
from games.bambam.cards import ROW_SIZE
from games.bambam.events.cooking import (
    Abandoned,
    Claimed,
    DishSpoiled,
    Graded,
    GugukMoved,
    GugukPlaced,
    Plate,
    RecipeNamed,
    Revealed,
    Served,
)
from games.bambam.events.turns import Asked
from games.bambam.grading import TRICKS, grade
from games.bambam.rules.supply import draw, draw_item, show_recipe
from games.bambam.rules.turn import carry_on, check_for_the_end
from games.bambam.state import Cooking, Placing, State
from games.protocol import Play


def initiate(play: Play[State], action: Cook) -> None:
    play.emit(RecipeNamed(play.state.active, action.recipe))
    if action.dish:
        serve(play, Serve(action.dish))


def serve(play: Play[State], action: Serve) -> None:
    state = play.state
    seat, cooking = state.waiting[0], state.stove()
    if state.can_cook(seat, cooking.recipe):
        turtul = state.seat_of("turtul") if seat == cooking.initiator else None
        whole = len(action.dish) == len(state.recipes[cooking.recipe].needs)
        play.emit(Served(seat, action.dish, turtul, whole))
    else:
        play.emit(DishSpoiled(seat, action.dish))
    next_step(play)


def place_guguk(play: Play[State], action: PlaceGuguk) -> None:
    state = play.state
    if state.question == "move_guguk":
        play.emit(GugukMoved(state.active, action.slot))
        next_step(play)
    else:
        winner = state.waiting[0]
        play.emit(GugukPlaced(action.slot))
        _finish(play, winner)


def next_step(play: Play[State]) -> None:
    """Go on with the cooking, once everyone asked has answered."""
    state = play.state
    if state.waiting:
        return
    match state.question:
        case "dish" if not state.stove().dishes:
            _abandon(play)
        case "dish" if state.characters[state.active] == "mr_fox" and fox_moves(state):
            play.emit(Asked("move_guguk", (state.active,)))
        case "dish" | "move_guguk":
            play.emit(Asked("challenge", state.clockwise(state.active)[1:]))
        case "challenge":
            open_cloche_window(play, start=state.active)
        case "cloche":
            _reveal(play)
        case "condiment":
            _settle(play)


def fox_moves(state: State) -> list[int]:
    """The slots next to Mr Guguk that hold a recipe."""
    if state.guguk_slot is None:
        return []
    beside = (state.guguk_slot - 1, state.guguk_slot + 1)
    return [slot for slot in beside if 0 <= slot < ROW_SIZE and state.recipe_row[slot] is not None]


def open_cloche_window(play: Play[State], start: int) -> None:
    """Ask everyone who holds any item and has another seat's dish to aim at."""
    state = play.state
    cooks = state.stove().dishes
    seats = [s for s in state.clockwise(start) if state.items[s] and len(cooks) > (s in cooks)]
    if seats:
        play.emit(Asked("cloche", tuple(seats)))
    elif cooks:
        _reveal(play)
    else:
        _abandon(play)


def open_condiment_window(play: Play[State], start: int) -> None:
    """In a contest, ask every cook who holds any item."""
    state = play.state
    cooks = state.stove().dishes
    seats = [seat for seat in state.clockwise(start) if seat in cooks and state.items[seat]]
    if seats and len(cooks) > 1:
        play.emit(Asked("condiment", tuple(seats)))
    else:
        _settle(play)


def _abandon(play: Play[State]) -> None:
    play.emit(Abandoned())
    carry_on(play)


def _reveal(play: Play[State]) -> None:
    state = play.state
    dishes = state.stove().dishes
    play.emit(Revealed(tuple([Plate(seat, dishes[seat]) for seat in _cooks(state)])))
    open_condiment_window(play, start=state.active)


def _settle(play: Play[State]) -> None:
    """Grade the dishes, give the winner the recipe, and let the losers draw cards."""
    state = play.state
    cooking, cooks = state.stove(), _cooks(state)
    recipe = cooking.recipe
    slot = state.recipe_row.index(recipe) if recipe in state.recipe_row else None
    with_guguk = slot is not None and slot == state.guguk_slot
    placings = _ranked(cooking, cooks)
    winner = placings[0].seat
    play.emit(Graded(placings))
    play.emit(Claimed(winner, recipe, with_guguk))
    for seat in cooks:
        if seat != winner:
            draw(play, seat, state.recipes[recipe].losers_draw)
            draw_item(play, seat)
    if (rangga := state.seat_of("rangga")) in cooks:
        draw(play, rangga, 1)
    if slot is not None:
        show_recipe(play, slot)
    if with_guguk and state.spare_guguks and state.recipe_row.count(None) < ROW_SIZE:
        play.emit(Asked("place_guguk", (winner,)))
    else:
        _finish(play, winner)


def _finish(play: Play[State], winner: int) -> None:
    check_for_the_end(play, winner)
    carry_on(play)


def _cooks(state: State) -> list[int]:
    """The seats with a dish, clockwise from the initiator."""
    dishes = state.stove().dishes
    return [seat for seat in state.clockwise(state.active) if seat in dishes]


def _ranked(cooking: Cooking, cooks: list[int]) -> tuple[Placing, ...]:
    """Best first. The sort is stable, so equal dishes stay clockwise from the initiator."""
    grades = {seat: grade(cooking.dishes[seat], cooking.condiments.count(seat)) for seat in cooks}
    order = sorted(cooks, key=grades.__getitem__, reverse=True)
    return tuple([Placing(seat, TRICKS[grades[seat][0]], grades[seat][1:]) for seat in order])
