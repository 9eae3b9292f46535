"""The few actions of a turn that are worth searching."""

from collections.abc import Sequence

from bots.tapas.worth import Market
from games.shapes import Action
from games.tapas.actions import Discard, Move, Pass, Place, PlayLucky, Serve
from games.tapas.piles import Cards, without
from games.tapas.state import State

PLACES, MOVES, DISCARDS = 5, 2, 2
FRESH_CARD = 0.1
"""What a card drawn blind is worth."""


def shortlist(market: Market, state: State, actions: Sequence[Action]) -> list[Action]:
    """Every serve, a lucky card, and the likeliest places, moves and discards."""
    hand, tapas = state.hands[state.turn], state.tapas[state.turn]

    def placing(place: Place) -> float:
        rest = without(hand, (place.card,))
        return (
            market.added(place.onto, place.card)
            + market[place.onto].grown[place.card].plan(rest)[0]
        )

    def moving(move: Move) -> float:
        return market.added(move.onto, move.topping) - market.lost(move.source, move.topping)

    def discarding(discard: Discard) -> float:
        kept: Cards = without(hand, discard.cards)
        return market.best_place(tapas, kept)[0] + FRESH_CARD * len(discard.cards)

    places = [action for action in actions if isinstance(action, Place)]
    moves = [action for action in actions if isinstance(action, Move) and moving(action) > 0]
    discards = [action for action in actions if isinstance(action, Discard)]
    return [
        *(action for action in actions if isinstance(action, Serve | Pass | PlayLucky)),
        *sorted(places, key=placing, reverse=True)[:PLACES],
        *sorted(moves, key=moving, reverse=True)[:MOVES],
        *sorted(discards, key=discarding, reverse=True)[:DISCARDS],
    ]
