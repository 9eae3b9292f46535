"""A sensible player's choice at each step, from its own hand and the open table alone."""

from bots.tapas import haggling
from bots.tapas.worth import DELAY, Market, Markets
from games.shapes import Action
from games.tapas import Tapas
from games.tapas.actions import DRAW_LUCKY, Discard, Move, Place, Rot, Serve, Steal, Swap
from games.tapas.choices import spread
from games.tapas.piles import Tapa, topped, without
from games.tapas.state import State

WORTH_A_TURN = 0.03
"""The least gain that beats drawing fresh cards."""
WORTH_KEEPING = 0.1
"""The least gain for which a card stays out of a discard."""
LEADER_FOCUS = 0.6
"""How much less an opponent's loss counts for each customer that it is behind the best one."""


class Cook:
    def __init__(self, game: Tapas) -> None:
        self._game = game
        self._menu = game.menu
        self.markets = Markets(game)

    def choose(self, state: State) -> Action:
        """The asked seat's action. It never opens a trade."""
        match state.step:
            case "turn":
                return self._turn(state)
            case "serve":
                return self._serve(state, state.just_placed)
            case "draw_lucky":
                return DRAW_LUCKY
            case "offer":
                return haggling.offer(self._menu, self.markets.at(state), state)
            case "answer":
                return haggling.answer(self.markets.at(state), state)
            case "accept":
                return haggling.verdict(self.markets.at(state), state)
            case _:
                return self.aims(state)[0]

    def aims(self, state: State) -> list[Action]:
        """The ways to aim the lucky card, best first."""
        market = self.markets.at(state)
        aims = self._game.legal_actions(state)
        return sorted(aims, key=lambda aim: -_aim_gain(market, state, aim))

    def _turn(self, state: State) -> Action:
        hand, tapas = state.hands[state.turn], state.tapas[state.turn]
        market = self.markets.at(state)
        best, card, onto = market.gain(tapas, hand)
        _, complete, moves = spread(self._menu, tapas)
        if not (card and self._menu.takers(topped(onto, card), state.row)):
            for tapa in complete:
                if self._menu.takers(tapa, state.row):
                    return self._serve(state, tapa)
        action: Action | None = Place(card, onto) if best > WORTH_A_TURN else None
        for move in moves:
            gain = DELAY * move_gain(market, move)
            if gain > best and gain > WORTH_A_TURN:
                best, action = gain, move
        if action:
            return action
        return Discard(hand) if hand else self._game.legal_actions(state)[0]

    def _serve(self, state: State, tapa: Tapa) -> Serve:
        """To the customer whom the seat's other tapas are least fit to win, next to opponents'."""
        takers = self._menu.takers(tapa, state.row)
        if len(takers) == 1:
            return Serve(tapa, takers[0])

        def lead_without(customer: int) -> float:
            market = self.markets._by_row(tuple(c for c in state.row if c != customer), True)
            totals = [sum(map(market.worth, tapas)) for tapas in state.tapas]
            own = totals.pop(state.turn) - market.worth(tapa)
            return own - sum(totals) / len(totals)

        return Serve(tapa, max(takers, key=lead_without))


def move_gain(market: Market, move: Move) -> float:
    return _added(market, move.onto, move.topping) - _lost(market, move.source, move.topping)


def _added(market: Market, tapa: Tapa, topping: str) -> float:
    return market.worth(topped(tapa, topping)) - market.worth(tapa)


def _lost(market: Market, tapa: Tapa, topping: str) -> float:
    return market.worth(tapa) - market.worth(without(tapa, (topping,)))


def _aim_gain(market: Market, state: State, aim: Action) -> float:
    match aim:
        case Rot(opponent, theirs):
            gain, harm = 0.0, market.worth(theirs)
        case Swap(tapa, opponent, theirs):
            gain = harm = market.worth(theirs) - market.worth(tapa)
        case Steal(topping, opponent, theirs, onto):
            gain, harm = _added(market, onto, topping), _lost(market, theirs, topping)
        case _:
            raise ValueError(f"{aim} aims no lucky card")
    best = max(len(state.served[other]) for other in state.opponents())
    return gain + harm * LEADER_FOCUS ** (best - len(state.served[opponent]))
