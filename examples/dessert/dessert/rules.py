"""Dessert's rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import chain, islice
from typing import Any

from dessert.pieces import (
    LARGEST_HAND,
    Dealt,
    DessertOptions,
    Offer,
    Offered,
    PlateEaten,
    Shuffled,
    State,
    Sweets,
    View,
)
from dessert.texts import TEXTS, _
from games.chance import Chance
from games.protocol import Game, Play
from games.secrecy import Viewer, sees
from games.shapes import Action, Ask, CardFault, Event, Score
from languages import N_

_SCORE_PARTS = {"sugar": N_("Sugar")}


class Dessert(Game[State, DessertOptions, Sweets]):
    id = "dessert"
    title = N_("Dessert")
    summary = (
        N_(
            "Each player in turn puts a sweet on the plate. The first of the sweetest eats them "
            "all, and starts the next plate. When hands are empty, whoever ate most sugar wins."
        ),
    )
    rules_version = 1
    min_seats, max_seats = 2, 4
    stand_in_cards = files("dessert") / "cards.toml"
    options_type, cards_type, state_type, view_type = DessertOptions, Sweets, State, View
    action_types = (Offer,)
    event_types = (Shuffled, Dealt, Offered, PlateEaten)
    texts, score_parts = TEXTS, _SCORE_PARTS

    def deck(self) -> list[int]:
        return [sweet.sugar for sweet in self.cards.sweets for _ in range(sweet.count)]

    def new_state(self) -> State:
        seats = range(self.seats)
        return State(self.deck(), [[] for _ in seats], [], [[] for _ in seats], 0)

    def copy(self, state: State) -> State:
        hands, eaten = [h.copy() for h in state.hands], [e.copy() for e in state.eaten]
        return State(state.deck.copy(), hands, state.plate.copy(), eaten, state.turn)

    def set_up(self, play: Play[State]) -> None:
        deck = tuple(play.chance.shuffled(self.deck()))
        first = self.options.first_seat
        play.emit(Shuffled(deck, play.chance.below(self.seats) if first is None else first))
        for seat in range(self.seats):
            play.emit(Dealt(seat, tuple(play.state.deck[: self.options.hand_size])))

    def asked(self, state: State) -> Ask | None:
        return Ask(state.turn, "offer") if state.hands[state.turn] else None

    def legal_actions(self, state: State) -> list[Offer]:
        return [Offer(card) for card in sorted(set(state.hands[state.turn]))]

    def decide(self, play: Play[State], action: Action) -> None:
        assert isinstance(action, Offer)
        state = play.state
        play.emit(Offered(state.turn, action.card))
        if len(state.plate) == self.seats:
            sweetest = state.plate.index(max(state.plate))
            play.emit(PlateEaten((state.turn + sweetest) % self.seats))

    def safe_action(self, state: State) -> Action:
        return self.legal_actions(state)[0]

    def scores(self, state: State) -> list[Score]:
        return [Score(sum(eaten), {"sugar": sum(eaten)}) for eaten in state.eaten]

    def view(self, state: State, viewer: Viewer) -> View:
        return View(
            hands=tuple(tuple(h) if sees(viewer, s) else None for s, h in enumerate(state.hands)),
            hand_sizes=tuple(map(len, state.hands)),
            plate=tuple(state.plate),
            eaten=tuple(map(tuple, state.eaten)),
        )

    def describe_action(self, action: Action, view: View, names: Sequence[str]) -> str:
        assert isinstance(action, Offer)
        return _("Offer {sweet}", sweet=self._name(action.card))

    def describe_event(self, event: Event, names: Sequence[str]) -> str:
        match event:
            case Dealt(seat):
                return _("{name} is dealt a hand.", name=names[seat])
            case Offered(seat, card):
                return _("{name} offers {sweet}.", name=names[seat], sweet=self._name(card))
            case PlateEaten(seat):
                return _("{name} eats the plate.", name=names[seat])
        return _("The deck is shuffled.")

    def _name(self, card: int) -> str:
        return next(f"{s.name} ({card})" for s in self.named_cards.sweets if s.sugar == card)

    @classmethod
    def card_faults(cls, cards: Sweets) -> Iterator[CardFault]:
        needed = cls.max_seats * LARGEST_HAND
        if (count := sum(sweet.count for sweet in cards.sweets)) < needed:
            yield CardFault(("sweets",), f"a full table needs {needed} cards, not {count}")

    @classmethod
    def variants(cls) -> dict[str, dict[str, Any]]:
        return {"default": {}, "short": {"hand_size": 2}}

    def census(self, state: State) -> Counter[str]:
        return Counter(map(str, chain(state.deck, state.plate, *state.hands, *state.eaten)))

    def scrambled(self, state: State, viewer: Viewer, chance: Chance) -> State:
        twin = self.copy(state)
        hidden = [hand for seat, hand in enumerate(twin.hands) if not sees(viewer, seat)]
        cards = iter(chance.shuffled(chain(twin.deck, *hidden)))
        for hand in hidden:
            hand[:] = sorted(islice(cards, len(hand)))
        twin.deck = list(cards)
        return twin
