"""What a viewer sees of the state."""

from collections.abc import Sequence

from games.bambam.grading import TRICKS, grade
from games.bambam.names import trick_name
from games.bambam.options import Module
from games.bambam.state import Cooking, Placing, State
from games.bambam.view_shapes import (
    BambamView,
    CookingView,
    DishView,
    RecipeView,
    SeatView,
    WonBy,
)
from games.secrecy import Viewer, sees


def view_of(
    state: State, viewer: Viewer, modules: tuple[Module, ...], faces: Sequence[RecipeView]
) -> BambamView:
    seats = len(state.hands)
    return BambamView(
        modules=modules,
        seats=tuple([_seat(state, seat, viewer, faces) for seat in range(seats)]),
        first_seat=state.first_seat,
        active=state.active,
        turn=state.turn,
        round=(state.turn + seats - 1) // seats,
        picks_left=state.picks_left,
        question=state.question if state.waiting else None,
        waiting=state.waiting,
        row=tuple(state.row),
        deck_size=len(state.deck),
        deck_top=state.deck[-1] if sees_top_card(state, viewer) else None,
        discards=tuple(state.discards),
        recipe_row=tuple([None if r is None else faces[r] for r in state.recipe_row]),
        recipe_deck_size=len(state.recipe_deck),
        item_deck_size=len(state.item_deck),
        used_items=tuple(state.used_items),
        spare_characters=state.spare_characters,
        guguk_slot=state.guguk_slot,
        spare_guguks=state.spare_guguks,
        cooking=_cooking(state, state.cooking, viewer, faces),
        last_cooking=_cooking(state, state.last_cooking, viewer, faces),
        theft=state.theft,
        last_claim_turn=state.last_claim_turn,
        ending=state.ending,
        last_turns=state.last_turns,
        over=state.over,
    )


def sees_top_card(state: State, viewer: Viewer) -> bool:
    peeked = 0 < state.peeked_at == len(state.deck)
    return peeked and not state.over and sees(viewer, state.active)


def sees_dish(state: State, cooking: Cooking, seat: int, viewer: Viewer) -> bool:
    spies = seat == cooking.initiator and viewer == state.seat_of("turtul")
    return cooking.revealed or spies or sees(viewer, seat)


def _seat(state: State, seat: int, viewer: Viewer, faces: Sequence[RecipeView]) -> SeatView:
    own = sees(viewer, seat)
    hand, items, private = state.hands[seat], state.items[seat], state.private_recipes[seat]
    return SeatView(
        seat=seat,
        character=state.characters[seat],
        hand=tuple(hand) if own else None,
        hand_size=len(hand),
        hand_limit=state.hand_limit(seat),
        items=tuple(items) if own else None,
        item_count=len(items),
        private_recipes=tuple([faces[recipe] for recipe in private]) if own else None,
        private_recipe_count=len(private),
        recipes=tuple([faces[recipe] for recipe in state.claimed[seat]]),
        guguks=state.guguks[seat],
        score=state.score(seat),
    )


def _cooking(
    state: State, cooking: Cooking | None, viewer: Viewer, faces: Sequence[RecipeView]
) -> CookingView | None:
    if cooking is None:
        return None
    placings = cooking.placings
    if placings:
        dishes = [_graded_dish(cooking, placing) for placing in placings]
    else:
        cooks = [seat for seat in state.clockwise(cooking.initiator) if seat in cooking.dishes]
        dishes = [_dish(state, cooking, seat, viewer) for seat in cooks]
    return CookingView(
        initiator=cooking.initiator,
        recipe=faces[cooking.recipe],
        dishes=tuple(dishes),
        cloched=cooking.cloched,
        revealed=cooking.revealed,
        winner=placings[0].seat if placings else None,
        won_by=_won_by(*placings[:2]) if placings else None,
    )


def _dish(state: State, cooking: Cooking, seat: int, viewer: Viewer) -> DishView:
    dish = cooking.dishes[seat]
    seen = sees_dish(state, cooking, seat, viewer)
    if not seen or len(dish) < len(state.recipes[cooking.recipe].needs):
        return DishView(seat, len(dish), dish if seen else None, 0, None, (), None)
    best = grade(dish, cooking.condiments.count(seat))
    return _graded_dish(cooking, Placing(seat, TRICKS[best[0]], best[1:]))


def _graded_dish(cooking: Cooking, placing: Placing) -> DishView:
    seat, trick, numbers = placing.seat, placing.trick, placing.numbers
    dish, condiments = cooking.dishes[seat], cooking.condiments.count(seat)
    return DishView(seat, len(dish), dish, condiments, trick, numbers, trick_name(trick, numbers))


def _won_by(winner: Placing, runner_up: Placing | None = None) -> WonBy:
    if runner_up is None:
        return "only_dish"
    if winner.trick != runner_up.trick:
        return "higher_trick"
    return "higher_numbers" if winner.numbers != runner_up.numbers else "turn_order"
