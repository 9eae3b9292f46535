"""Whole states that agree with all that one seat has seen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from random import Random
from typing import TypeVar

from bots.tapas.memory import Memory
from games.shapes import Event
from games.tapas import Tapas
from games.tapas.state import IDLE_ROUNDS, State, Trade
from games.tapas.view import TapasView

T = TypeVar("T")

_FACE_DOWN = ("",)


def seen_state(view: TapasView) -> State:
    """The state as far as the view tells it. Hidden piles have their sizes, and blank cards."""
    trade = view.trade
    return State(
        hands=[seat.hand or _FACE_DOWN * seat.hand_size for seat in view.seats],
        tapas=[tuple(tapa.cards for tapa in seat.tapas) for seat in view.seats],
        served=[seat.served for seat in view.seats],
        lucky=[seat.lucky.id if seat.lucky else None for seat in view.seats],
        deck=_FACE_DOWN * view.deck,
        row=tuple(customer.id for customer in view.customers),
        customer_deck=(0,) * view.customer_deck,
        lucky_played=view.lucky_played,
        turn=view.turn,
        turns=view.turns,
        step=view.step,
        just_placed=view.just_placed,
        trade=Trade(trade.partner, trade.offered or (), trade.wish, trade.answered or ())
        if trade
        else None,
        approached=view.approached,
        extra_turn=view.extra_turn,
        idle_turns=IDLE_ROUNDS * len(view.seats) - view.idle_turns_left,
        lucky_waits=view.lucky_waits,
    )


class Worlds:
    """Deals the cards that the seat cannot place, around those that it can."""

    def __init__(self, game: Tapas, seat: int, view: TapasView, history: Sequence[Event]) -> None:
        self._seen = seen = seen_state(view)
        self._memory = memory = Memory(game.seats, len(game.cards.ingredient_deck()), history)
        self._others = [other for other in range(game.seats) if other != seat]
        self._loose = _less(
            game.cards.ingredient_deck(),
            seen.hands[seat],
            *chain(*seen.tapas),
            *(memory.hands[other] for other in self._others),
            *(packet.cards for packet in memory.deck),
        )
        self._customers = _less(range(len(game.cards.customers)), seen.row, *seen.served)
        lucky = game.cards.lucky_deck() if game.options.lucky_cards else []
        self._lucky = _less(lucky, seen.lucky_played, filter(None, seen.lucky))
        self._lucky_holders = [other for other in self._others if view.seats[other].has_lucky]

    def sample(self, rng: Random) -> State:
        world = self._seen.copy()
        loose = iter(_shuffled(self._loose, rng))
        for other in self._others:
            known = self._memory.hands[other]
            dealt = list(islice(loose, len(world.hands[other]) - len(known)))
            world.hands[other] = tuple(sorted(known + dealt))
        deck: list[str] = []
        for packet in self._memory.deck:
            dealt = list(islice(loose, packet.size - len(packet.cards)))
            deck += _shuffled(packet.cards + dealt, rng) if packet.cards else dealt
        world.deck = tuple(deck)
        unseen, to_come = tuple(_shuffled(self._customers, rng)), len(world.customer_deck)
        world.customer_deck, world.set_aside = unseen[:to_come], unseen[to_come:]
        lucky = _shuffled(self._lucky, rng)
        for holder in self._lucky_holders:
            world.lucky[holder] = lucky.pop()
        world.lucky_deck = tuple(lucky)
        return world


def _less(cards: Iterable[T], *piles: Iterable[T]) -> list[T]:
    return list((Counter(cards) - Counter(chain(*piles))).elements())


def _shuffled(cards: list[T], rng: Random) -> list[T]:
    # Sorting by random keys takes a third of the time of `Random.shuffle`.
    random = rng.random
    return sorted(cards, key=lambda _: random())
