"""Bambam's implementation of the `Game` protocol."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from importlib.resources import files
from itertools import chain, combinations
from typing import Any

from games.bambam import actions, narration
from games.bambam.admission import admit
from games.bambam.card_set import MAX_SEATS, BambamCards, RecipeCard, card_faults
from games.bambam.cards import CHARACTERS, GUGUKS, LETTERS, ROW_SIZE
from games.bambam.events import EVENT_TYPES
from games.bambam.interactions import interactions
from games.bambam.options import MODULES, BambamOptions
from games.bambam.prompts import END_TURN, PASS, legal_actions
from games.bambam.redeal import scrambled
from games.bambam.rule_ids import RULE_IDS
from games.bambam.rules import cooking, items, set_up, turn
from games.bambam.rules.supply import let_pikpok_peek
from games.bambam.standing_orders import STANDING_ORDERS
from games.bambam.state import Recipe, State
from games.bambam.summary import SUMMARY
from games.bambam.texts import TEXTS
from games.bambam.view import view_of
from games.bambam.view_shapes import BambamView, RecipeView
from games.chance import Chance
from games.protocol import Game, Play
from games.secrecy import Viewer
from games.shapes import Action, Ask, CardFault, Event, Interaction, Score, StandingOrder
from languages import N_, current_language
from languages.caching import ByLanguage

_RULES: dict[type[Action], Callable[[Play[State], Any], None]] = {
    actions.Draft: set_up.draft,
    actions.Collect: turn.collect,
    actions.DrawBlind: turn.draw_blind,
    actions.Cook: cooking.initiate,
    actions.Serve: cooking.serve,
    actions.UseItem: items.use_item,
    actions.PlaceGuguk: cooking.place_guguk,
    actions.Pass: items.decline,
    actions.EndTurn: turn.end_turn,
    actions.Discard: turn.discard,
}
_SCORE_PARTS = {"recipes": N_("Recipes"), "guguk": N_("Guguk"), "items": N_("Items")}


class Bambam(Game[State, BambamOptions, BambamCards]):
    id = "bambam"
    title = N_("The Adventure of Bambam: Cooking Class")
    summary = SUMMARY
    rules_version = 1
    min_seats = 2
    max_seats = MAX_SEATS
    stand_in_cards = files("games") / "bambam" / "stand_in.toml"

    options_type = BambamOptions
    cards_type = BambamCards
    state_type = State
    view_type = BambamView
    action_types = actions.ACTION_TYPES
    event_types = EVENT_TYPES
    passes = (PASS, END_TURN)
    standing_orders = STANDING_ORDERS
    texts = TEXTS
    score_parts = _SCORE_PARTS
    rule_ids = RULE_IDS

    def __init__(self, seats: int, options: BambamOptions, cards: BambamCards) -> None:
        super().__init__(seats, options, cards)
        self._recipes = ByLanguage(self._named_recipes)
        self._faces = ByLanguage(self._named_faces)
        self._modules = tuple(module for module in MODULES if module in options.modules)
        self._initial = self._state_before_set_up()

    def _state_before_set_up(self) -> State:
        """Cards start as discards, so that the first shuffle is like every other."""
        cards, modules, seats = self.cards, self._modules, range(self.seats)
        cast = [name for name in CHARACTERS if name != "mr_fox" or "guguk" in modules]
        return State(
            recipes=tuple(
                Recipe(
                    "".join(sorted(map(LETTERS.__getitem__, r.ingredients))),
                    r.points,
                    r.losers_draw,
                )
                for r in cards.recipes
            ),
            deck=[],
            row=[],
            discards=cards.ingredient_cards(),
            recipe_deck=list(range(len(cards.recipes))),
            recipe_row=[None] * ROW_SIZE,
            item_deck=[],
            used_items=cards.item_cards() if "items" in modules else [],
            spare_characters=tuple(cast) if "characters" in modules else (),
            spare_guguks=GUGUKS if "guguk" in modules else 0,
            characters=(None,) * self.seats,
            hands=[[] for _ in seats],
            items=[[] for _ in seats],
            private_recipes=[() for _ in seats],
            claimed=[() for _ in seats],
            guguks=[0 for _ in seats],
        )

    def new_state(self) -> State:
        return self._initial.copy()

    def copy(self, state: State) -> State:
        return state.copy()

    def set_up(self, play: Play[State]) -> None:
        set_up.set_up(play, self.options)
        let_pikpok_peek(play)

    def asked(self, state: State) -> Ask | None:
        if state.over:
            return None
        seat, kind = state.asked()
        return Ask(seat, kind)

    def is_turn(self, ask: Ask) -> bool:
        return ask.kind == "turn"

    def order_applies(self, state: State, order: StandingOrder) -> bool:
        """A challenger who has begun to lay a dish must finish it."""
        seat, kind = state.asked()
        return kind == order.kind and not (kind == "challenge" and seat in state.stove().dishes)

    def legal_actions(self, state: State) -> Sequence[Action]:
        return legal_actions(state)

    def admit(self, state: State, action: Action) -> Action:
        return admit(state, action, competitive=self.punishes_mistakes())

    def punishes_mistakes(self) -> bool:
        return self.options.wrong_dish == "competitive"

    def decide(self, play: Play[State], action: Action) -> None:
        _RULES[type(action)](play, action)
        let_pikpok_peek(play)

    def safe_action(self, state: State) -> Action:
        return legal_actions(state)[0]

    def scores(self, state: State) -> list[Score]:
        return [
            Score(sum(points.values()), points, (len(state.claimed[seat]),))
            for seat, points in enumerate(map(state.points, range(self.seats)))
        ]

    def view(self, state: State, viewer: Viewer) -> BambamView:
        return view_of(state, viewer, self._modules, self._faces[current_language()])

    def describe_action(self, action: Action, view: BambamView, names: Sequence[str]) -> str:
        return narration.describe_action(action, view, names, self._recipes[current_language()])

    def describe_event(self, event: Event, names: Sequence[str]) -> str:
        return narration.describe_event(event, names, self._recipes[current_language()])

    def describe_in_view(self, event: Event, view: BambamView, names: Sequence[str]) -> str:
        return narration.describe_guguk(event, view, names) or self.describe_event(event, names)

    def _named_recipes(self) -> tuple[RecipeCard, ...]:
        return self.named_cards.recipes

    def _named_faces(self) -> tuple[RecipeView, ...]:
        return tuple(
            RecipeView(index, card.name, card.ingredients, card.points, card.losers_draw)
            for index, card in enumerate(self._named_recipes())
        )

    def interactions(self, before: State, events: Sequence[Event]) -> Iterable[Interaction]:
        return interactions(before, events)

    @classmethod
    def card_faults(cls, cards: BambamCards) -> Iterable[CardFault]:
        return card_faults(cards)

    @classmethod
    def variants(cls) -> dict[str, dict[str, Any]]:
        mixes = [mix for size in range(len(MODULES)) for mix in combinations(MODULES, size)]
        return {
            "default": {},
            **{"+".join(mix) or "base": {"modules": list(mix)} for mix in mixes},
            "draft": {"character_choice": "draft"},
            "competitive": {"wrong_dish": "competitive"},
        }

    def census(self, state: State) -> Counter[str]:
        on_stove = state.cooking.dishes.values() if state.cooking and state.cooking.revealed else ()
        piles = (state.deck, state.row, state.discards, state.item_deck, state.used_items)
        recipes = chain(state.recipe_deck, state.recipe_row, *state.private_recipes, *state.claimed)
        census = Counter(chain(*piles, *state.hands, *state.items, *on_stove))
        # untranslated: a key.
        census.update(f"recipe {recipe}" for recipe in recipes if recipe is not None)
        census.update(filter(None, chain(state.characters, state.spare_characters)))
        census["guguk"] = state.spare_guguks + sum(state.guguks) + (state.guguk_slot is not None)
        return census

    def scrambled(self, state: State, viewer: Viewer, chance: Chance) -> State:
        return scrambled(state, viewer, chance)

    def stalled(self, state: State) -> bool:
        return state.ending == "stalled"

    def roles(self, state: State) -> Sequence[str | None]:
        return state.characters
