"""What a viewer sees of the state."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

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
from languages import current_language

_MOST_PARTS = 8192
_public_parts: dict[tuple[object, ...], tuple[Any, object]] = {}
"""Most of a view is public and seldom changes. Each key holds all that its part is made from."""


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
        last_cooking=_last_cooking(state, viewer, faces),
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
    hand, items, private = state.hands[seat], state.items[seat], state.private_recipes[seat]
    character, claimed, guguks = state.characters[seat], state.claimed[seat], state.guguks[seat]
    key = (id(faces), seat, character, len(hand), len(items), len(private), claimed, guguks)
    public: SeatView
    if kept := _public_parts.get(key):
        public = kept[0]
    else:
        public = SeatView(
            seat=seat,
            character=character,
            hand=None,
            hand_size=len(hand),
            hand_limit=state.hand_limit(seat),
            items=None,
            item_count=len(items),
            private_recipes=None,
            private_recipe_count=len(private),
            recipes=tuple([faces[recipe] for recipe in claimed]),
            guguks=guguks,
            score=state.score(seat),
        )
        _keep(key, public, faces)
    if not sees(viewer, seat):
        return public
    recipes = tuple([faces[recipe] for recipe in private])
    return replace(public, hand=tuple(hand), items=tuple(items), private_recipes=recipes)


def _last_cooking(state: State, viewer: Viewer, faces: Sequence[RecipeView]) -> CookingView | None:
    """Once it is graded, everyone sees the same."""
    last = state.last_cooking
    if last is None or not last.placings:
        return _cooking(state, last, viewer, faces)
    played = (last.condiments, last.cloched, last.revealed, last.placings)
    key = (id(faces), current_language(), last.initiator, last.recipe, played, *last.dishes.items())
    kept = _public_parts.get(key)
    graded: CookingView | None = kept[0] if kept else _cooking(state, last, viewer, faces)
    if not kept:
        _keep(key, graded, faces)
    return graded


def _keep(key: tuple[object, ...], part: object, faces: Sequence[RecipeView]) -> None:
    if len(_public_parts) >= _MOST_PARTS:
        _public_parts.clear()
    _public_parts[key] = part, faces  # While they are held here, no other faces get their id.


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
