"""The tapas game's implementation of the `Game` protocol."""

from collections import Counter
from collections.abc import Iterable, Sequence
from importlib.resources import files
from itertools import chain
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta

from games.cards.naming import named, translations_of
from games.chance import Chance
from games.protocol import Game, Play
from games.secrecy import Viewer
from games.shapes import (
    Action,
    Ask,
    BadSetup,
    CardFault,
    Event,
    Interaction,
    Options,
    Score,
    StandingOrder,
    option,
)
from games.tapas.actions import DECLINE, DRAW_LUCKY, PASS, Discard
from games.tapas.card_faults import card_faults
from games.tapas.cards import TapasCards
from games.tapas.choices import legal_actions
from games.tapas.events import TURN_EVENTS
from games.tapas.interactions import interactions
from games.tapas.lucky_events import LUCKY_EVENTS
from games.tapas.menu import menu_of
from games.tapas.naming import Naming, words_of
from games.tapas.objections import Objections, respelled
from games.tapas.rule_ids import RULE_IDS
from games.tapas.rules import RULES
from games.tapas.scramble import scrambled
from games.tapas.state import State, Step
from games.tapas.summary import SUMMARY
from games.tapas.texts import TEXTS, _
from games.tapas.trade_events import TRADE_EVENTS
from games.tapas.turns import set_up
from games.tapas.view import TapasView, Views
from games.tapas.wording import Wording
from languages import N_
from languages.caching import cached_by_language

_SCORE_PARTS = {"customers": N_("Customers")}


class TapasOptions(Options, frozen=True, kw_only=True):
    """What a tapas table may choose."""

    added_later = ("customers", "lucky_timing")

    lucky_cards: Annotated[
        bool,
        option(N_("Lucky cards"), N_("Serving a tapa of four or more cards earns a lucky card.")),
    ] = True
    lucky_timing: Annotated[
        Literal["next_turn", "any_turn"],
        option(
            N_("Lucky timing"),
            N_("A lucky card plays itself next turn, or its holder chooses the turn."),
            next_turn=N_("Next turn"),
            any_turn=N_("Any turn"),
        ),
    ] = "next_turn"
    customers: Annotated[
        Annotated[int, Meta(ge=2, le=100)] | None,
        option(
            N_("Customers"), N_("For a shorter game, how many customers come. By default, all.")
        ),
    ] = None


class Tapas(Game[State, TapasOptions, TapasCards]):
    id = "tapas"
    title = N_("Tapas")
    summary = SUMMARY
    rules_version = 1
    min_seats = 2
    max_seats = 6
    stand_in_cards = files("games.tapas") / "stand_in.toml"

    options_type = TapasOptions
    cards_type = TapasCards
    state_type = State
    view_type = TapasView
    action_types = tuple(RULES)
    event_types = (*TURN_EVENTS, *TRADE_EVENTS, *LUCKY_EVENTS)
    passes = (PASS, DECLINE)
    standing_orders = (
        StandingOrder("decline_trades", "answer", DECLINE, N_("Decline every offer of a trade")),
        StandingOrder(
            "always_draw_lucky", "draw_lucky", DRAW_LUCKY, N_("Always draw a lucky card")
        ),
    )
    texts = TEXTS
    score_parts = _SCORE_PARTS
    rule_ids = RULE_IDS

    def __init__(self, seats: int, options: TapasOptions, cards: TapasCards) -> None:
        super().__init__(seats, options, cards)
        if options.customers and not seats <= options.customers <= len(cards.customers):
            raise BadSetup(
                _(
                    "customers must be from {least}, one for each seat, to the card set's {most}",
                    least=seats,
                    most=len(cards.customers),
                )
            )
        self.menu = menu_of(cards)
        self._asks: dict[Step, list[Ask | None]] = {
            step: [None if step == "over" else Ask(seat, step) for seat in range(seats)]
            for step in get_args(Step)
        }

    def new_state(self) -> State:
        seats = self.seats
        waits = self.options.lucky_timing == "any_turn"
        return State([()] * seats, [()] * seats, [()] * seats, [None] * seats, lucky_waits=waits)

    def copy(self, state: State) -> State:
        return state.copy()

    def set_up(self, play: Play[State]) -> None:
        options = self.options
        set_up(play, self.cards, options.lucky_cards, options.first_seat, options.customers)

    def asked(self, state: State) -> Ask | None:
        return self._asks[state.step][state.asked_seat()]

    def is_turn(self, ask: Ask) -> bool:
        return ask.kind == "turn"

    def legal_actions(self, state: State) -> Sequence[Action]:
        return legal_actions(self.menu, state)

    def admit(self, state: State, action: Action) -> Action:
        legal = self.legal_actions(state)
        if action in legal or (action := respelled(action)) in legal:
            return action
        raise Objections(self.cards, self.menu, state, _naming(type(self), self.cards)).refusal(
            action
        )

    def decide(self, play: Play[State], action: Action) -> None:
        RULES[type(action)](self.menu, play, action)

    def safe_action(self, state: State) -> Action:
        """Decline any question, and on a turn discard as little as possible."""
        legal = self.legal_actions(state)
        harmless = (DECLINE, Discard(state.hands[state.asked_seat()][:1]))
        return next((action for action in harmless if action in legal), legal[0])

    def scores(self, state: State) -> list[Score]:
        return [Score(len(served), {"customers": len(served)}) for served in state.served]

    def view(self, state: State, viewer: Viewer) -> TapasView:
        return self._views().of(state, viewer)

    def describe_action(self, action: Action, view: Any, names: Sequence[str]) -> str:
        return self._wording().action(action, view, names)

    def describe_event(self, event: Event, names: Sequence[str]) -> str:
        return self._wording().event(event, names)

    @cached_by_language(1024)
    def _views(self) -> Views:
        return Views(self.named_cards, self.menu, _naming(type(self), self.cards))

    @cached_by_language(1024)
    def _wording(self) -> Wording:
        return Wording(self.named_cards, self.menu, _naming(type(self), self.cards))

    def interactions(self, before: State, events: Sequence[Event]) -> Iterable[Interaction]:
        return interactions(before, events)

    @classmethod
    def card_faults(cls, cards: TapasCards) -> Iterable[CardFault]:
        return card_faults(cards, cls.max_seats)

    @classmethod
    def variants(cls) -> dict[str, dict[str, Any]]:
        return {
            "default": {},
            "no-lucky-cards": {"lucky_cards": False},
            "short": {"customers": 6},
            "lucky-any-turn": {"lucky_timing": "any_turn"},
        }

    def census(self, state: State) -> Counter[str]:
        customers = chain(state.customer_deck, state.set_aside, state.row, *state.served)
        lucky = chain(state.lucky_deck, state.lucky_played, filter(None, state.lucky))
        return Counter(
            chain(
                state.deck,
                *state.hands,
                *chain(*state.tapas),
                (f"customer {customer}" for customer in customers),
                (f"lucky {card}" for card in lucky),
            )
        )

    def scrambled(self, state: State, viewer: Viewer, chance: Chance) -> State:
        return scrambled(self.menu, state, viewer, chance)

    def stalled(self, state: State) -> bool:
        return state.step == "over" and bool(state.row)


@cached_by_language(256)
def _naming(game: type[Tapas], cards: TapasCards) -> Naming:
    """Tables with the same cards share one, and with it the labels that are remembered."""
    return Naming(named(game, cards), words_of(cards, translations_of(game, cards)))
