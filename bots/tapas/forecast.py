"""How many customers each seat can expect to end with, and so its chance of winning."""

import math
from functools import lru_cache
from operator import mul, truediv
from typing import NamedTuple

from bots.tapas.worth import DELAY, Market, Markets
from games.tapas import Tapas
from games.tapas.cards import BASES
from games.tapas.piles import NO_TAPA, Cards, Tapa, without
from games.tapas.state import State


class Signs(NamedTuple):
    """The features that predict a seat's customers. `now` is for the row, `later` for the deck."""

    tapas: float
    tapas_squared: float
    bare_bases: float
    toppings: float
    worth_now: float
    second_best: float
    second_ready: float
    worth_later: float
    fresh_card_gain: float
    hand_gain: float
    bases_in_hand: float
    bases_to_spare: float
    best_chance: float
    share_of_row: float
    lucky_card: float
    extra_turn: float
    wait: float


# Customers gained for a unit of each sign, early in a game and at its end. They were fitted by
# least-squares TD(0.8) to 1,500 games between greedy bots, at two and four seats, with 8% of turns
# played at random. The signs overlap, so no weight means much on its own.
EARLY = Signs(
    tapas=0.355,
    tapas_squared=-0.007,
    bare_bases=0.006,
    toppings=0.127,
    worth_now=-0.187,
    second_best=0.595,
    second_ready=-0.232,
    worth_later=0.388,
    fresh_card_gain=2.035,
    hand_gain=0.094,
    bases_in_hand=0.236,
    bases_to_spare=-0.034,
    best_chance=0.176,
    share_of_row=0.051,
    lucky_card=0.165,
    extra_turn=0.261,
    wait=-0.250,
)
LATE = Signs(
    tapas=0.084,
    tapas_squared=-0.011,
    bare_bases=-0.074,
    toppings=0.016,
    worth_now=0.229,
    second_best=0.464,
    second_ready=-0.636,
    worth_later=0.464,
    fresh_card_gain=-0.632,
    hand_gain=0.277,
    bases_in_hand=-0.033,
    bases_to_spare=-0.010,
    best_chance=0.337,
    share_of_row=0.290,
    lucky_card=0.090,
    extra_turn=0.120,
    wait=-0.201,
)

_NOBODY = 0.1
"""The weight, beside each seat's, of a customer going to a tapa that nobody has begun."""


class Forecast:
    def __init__(self, game: Tapas, markets: Markets) -> None:
        self._menu = game.menu
        self._markets = markets
        self._courting = [
            markets.for_row((customer,), False) for customer in range(len(game.cards.customers))
        ]
        self._chances = lru_cache(maxsize=1024)(self._chances_of)
        self._reach = lru_cache(maxsize=2048)(self._reach_of)

    def win_chance(self, world: State, seat: int) -> float:
        points = [len(served) for served in world.served]
        if world.step == "over":
            return (points[seat] == max(points)) / points.count(max(points))
        early = _earliness(world)
        totals = [
            served + early * sum(map(mul, EARLY, signs)) + (1 - early) * sum(map(mul, LATE, signs))
            for served, signs in zip(points, self.signs(world), strict=True)
        ]
        # The more customers are left, the less a lead predicts the winner.
        doubt = 0.3 + 0.2 * math.sqrt(len(world.row) + len(world.customer_deck))
        return 1 / sum([math.exp((total - totals[seat]) / doubt) for total in totals])

    def signs(self, world: State) -> list[Signs]:
        now = self._markets.for_row(world.row, False)
        # In a short game, those who were set aside are as likely to come, for all that one knows.
        unseen = world.customer_deck + world.set_aside if world.customer_deck else ()
        later = self._markets.to_come(frozenset(unseen))
        chances = [
            self._row_chances(tapas, hand, world.row)
            for tapas, hand in zip(world.tapas, world.hands, strict=True)
        ]
        rivalry = [_NOBODY + sum(customer) for customer in zip(*chances, strict=True)]
        return [
            self._seat_signs(world, seat, now, later, own, rivalry)
            for seat, own in enumerate(chances)
        ]

    def _seat_signs(
        self,
        world: State,
        seat: int,
        now: Market,
        later: Market,
        chances: list[float],
        rivalry: list[float],
    ) -> Signs:
        tapas, hand, seats = world.tapas[seat], world.hands[seat], len(world.hands)
        count, sizes = len(tapas), list(map(len, tapas))
        worths = sorted([now[tapa].worth for tapa in tapas])
        second = worths[-2] if count > 1 else 0.0
        needs = now.needs(tapas)
        bases = sum(map(hand.count, BASES))
        return Signs(
            tapas=count,
            tapas_squared=min(count, 6) ** 2,
            bare_bases=sizes.count(1),
            toppings=sum(sizes) - count,
            worth_now=sum(worths),
            second_best=second,
            second_ready=second >= 1,
            worth_later=sum([later[tapa].worth for tapa in tapas]),
            fresh_card_gain=later.fresh_card_gain(tapas),
            hand_gain=sum([gain for card, gain in needs.items() if card in hand]),
            bases_in_hand=bases,
            bases_to_spare=bases * count,
            best_chance=max(chances),
            share_of_row=sum(map(truediv, chances, rivalry)),
            lucky_card=world.lucky[seat] is not None,
            extra_turn=world.extra_turn and world.turn == seat,
            wait=(seat - world.turn) % seats / seats,
        )

    def _row_chances(
        self, tapas: tuple[Tapa, ...], hand: Cards, row: tuple[int, ...]
    ) -> list[float]:
        """For each customer in the row, the worth of the seat's best way to win them."""
        ways = [self._reach(tapa, hand) for tapa in (NO_TAPA, *tapas)]
        return [max([way[customer] for way in ways]) for customer in row]

    def _reach_of(self, tapa: Tapa, hand: Cards) -> list[float]:
        """The tapa's worth to each customer, counting what the hand can add."""
        best = self._chances(tapa)
        for card, grown in self._menu.growth[tapa].items():
            if card in hand:
                further = self._reach(grown, without(hand, (card,)))
                best = [
                    kept if kept > DELAY * gained else DELAY * gained
                    for kept, gained in zip(best, further, strict=True)
                ]
        return best

    def _chances_of(self, tapa: Tapa) -> list[float]:
        return [market[tapa].worth for market in self._courting]


def _earliness(world: State) -> float:
    """From nearly 1 while many customers are to come, to 0 when none is."""
    return 1 - math.exp(-len(world.customer_deck) / (1.5 * len(world.hands)))
