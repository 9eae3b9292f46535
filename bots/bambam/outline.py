"""A seat's view in the shape of a state, with `Unseen` in each place that it cannot see."""

from collections.abc import Sequence
from typing import Any

from games.bambam.redeal import BLANK, Unseen
from games.bambam.state import Cooking, Placing, Recipe, State
from games.bambam.view_shapes import BambamView, CookingView, RecipeView

_HIDDEN: Any = Unseen()


def outline_of(view: BambamView, recipes: tuple[Recipe, ...]) -> State:
    seats = view.seats
    top = [view.deck_top] if view.deck_top else []
    return State(
        recipes=recipes,
        deck=[_HIDDEN] * (view.deck_size - len(top)) + top,
        row=list(view.row),
        discards=list(view.discards),
        recipe_deck=[_HIDDEN] * view.recipe_deck_size,
        recipe_row=[face.id if face else None for face in view.recipe_row],
        item_deck=[_HIDDEN] * view.item_deck_size,
        used_items=list(view.used_items),
        spare_characters=view.spare_characters,
        spare_guguks=view.spare_guguks,
        guguk_slot=view.guguk_slot,
        characters=tuple([seat.character for seat in seats]),
        hands=[list(seat.hand or [_HIDDEN] * seat.hand_size) for seat in seats],
        items=[list(seat.items or [_HIDDEN] * seat.item_count) for seat in seats],
        private_recipes=[
            _ids(seat.private_recipes or ()) or (_HIDDEN,) * seat.private_recipe_count
            for seat in seats
        ],
        claimed=[_ids(seat.recipes) for seat in seats],
        guguks=[seat.guguks for seat in seats],
        first_seat=view.first_seat,
        active=view.active,
        turn=view.turn,
        picks_left=view.picks_left,
        peeked_at=view.deck_size if seats[view.active].character == "pikpok" and view.turn else 0,
        question=view.question or "draft",
        waiting=view.waiting,
        cooking=_cooking(view.cooking),
        last_cooking=_cooking(view.last_cooking),
        theft=view.theft,
        last_claim_turn=view.last_claim_turn,
        ending=view.ending,
        last_turns=view.last_turns,
        over=view.over,
    )


def _ids(faces: Sequence[RecipeView]) -> tuple[int, ...]:
    return tuple([face.id for face in faces])


def _cooking(view: CookingView | None) -> Cooking | None:
    if view is None:
        return None
    graded = () if view.winner is None else view.dishes
    return Cooking(
        initiator=view.initiator,
        recipe=view.recipe.id,
        dishes={dish.seat: dish.cards or (BLANK,) * dish.size for dish in view.dishes},
        condiments=tuple(dish.seat for dish in view.dishes for _ in range(dish.condiments)),
        cloched=view.cloched,
        revealed=view.revealed,
        placings=tuple(Placing(d.seat, d.trick, d.numbers) for d in graded if d.trick),
    )
