"""A sensible player's choice at each step, from its own hand and the open table alone."""

from msgspec.structs import replace

from bots.tapas import haggling
from bots.tapas.worth import DELAY, Market, drought, markets_of
from games.shapes import Action
from games.tapas import Tapas
from games.tapas.actions import (
    DRAW_LUCKY,
    PLAY_LUCKY,
    Discard,
    Move,
    Place,
    Rot,
    Serve,
    Steal,
    Swap,
)
from games.tapas.lucky import AIMED, has_target
from games.tapas.piles import HAND_SIZE, Tapa, topped
from games.tapas.state import State

WORTH_A_TURN = 0.04
"""The least gain that beats drawing fresh cards."""
LEADER_FOCUS = 0.6
"""A harm to an opponent is multiplied by this for each customer that it trails the best one."""
_ROUNDING = 1e-9


class Cook:
    def __init__(self, game: Tapas) -> None:
        self._game = game
        self._menu = game.menu
        self.markets = markets_of(game.cards, game.options.lucky_cards)

    def choose(self, state: State) -> Action:
        """The asked seat's action. It never opens a trade."""
        match state.step:
            case "turn":
                return PLAY_LUCKY if self._plays_lucky(state) else self._turn(state)
            case "serve":
                return self._serve(state, state.just_placed)
            case "draw_lucky":
                return DRAW_LUCKY
            case "offer":
                return haggling.offer(self.markets.at(state), state)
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

    def _plays_lucky(self, state: State) -> bool:
        """A card that has waited is played at its first chance to do the seat good."""
        card = state.lucky[state.turn]
        if not (card and has_target(self._menu, state, card)):
            return False
        if card not in AIMED:
            return True
        aiming, market = replace(state, step=AIMED[card]), self.markets.at(state)
        return any(_aim_gain(market, state, aim) > 0 for aim in self._game.legal_actions(aiming))

    def _turn(self, state: State) -> Action:
        """Serve if that is possible, else improve a tapa, else try a fresh hand."""
        hand, tapas, menu = state.hands[state.turn], state.tapas[state.turn], self._menu
        market = self.markets.at(state)
        gain, card, onto = market.best_place(tapas, hand)
        if card and menu.takers(topped(onto, card), state.row):
            return Place(card, onto)
        for tapa in tapas:
            if tapa in menu.dishes and menu.takers(tapa, state.row):
                return self._serve(state, tapa)
        bar = WORTH_A_TURN if gain > WORTH_A_TURN else _least_useful_gain(market, state)
        if move := _best_move(market, tapas, to_beat=max(gain, bar) / DELAY):
            return move
        if gain > bar:
            return Place(card, onto)
        return Discard(hand) if hand else self._game.legal_actions(state)[0]

    def _serve(self, state: State, tapa: Tapa) -> Serve:
        """Serve the customer whose leaving costs opponents most, and the seat's own tapas least."""

        def lead_without(customer: int) -> float:
            row = tuple(other for other in state.row if other != customer)
            market = self.markets.for_row(row, False)
            totals = [sum([market[each].worth for each in tapas]) for tapas in state.tapas]
            own = totals.pop(state.turn) - market[tapa].worth
            return own - sum(totals) / len(totals)

        takers = self._menu.takers(tapa, state.row)
        return Serve(tapa, max(takers, key=lead_without) if len(takers) > 1 else takers[0])


def _least_useful_gain(market: Market, state: State) -> float:
    """The least gain worth a turn. It falls if a redraw promises little, or play has stalled."""
    hope = HAND_SIZE * market.fresh_card_gain(state.tapas[state.turn])
    return max(min(hope, WORTH_A_TURN * (1 - drought(state))), _ROUNDING)


def _best_move(market: Market, tapas: tuple[Tapa, ...], to_beat: float) -> Move | None:
    best = None
    for onto in tapas:
        quote = market[onto]
        for topping, grown in quote.grown.items():
            added = grown.worth - quote.worth
            if added <= to_beat:
                continue
            for source in tapas:
                if topping in source and source != onto:
                    gain = added - market.lost(source, topping)
                    if gain > to_beat:
                        best, to_beat = Move(topping, source, onto), gain
    return best


def _aim_gain(market: Market, state: State, aim: Action) -> float:
    match aim:
        case Rot(opponent, theirs):
            gain, harm = 0.0, market[theirs].worth
        case Swap(tapa, opponent, theirs):
            gain = harm = market[theirs].worth - market[tapa].worth
        case Steal(topping, opponent, theirs, onto):
            gain, harm = market.added(onto, topping), market.lost(theirs, topping)
        case _:
            raise ValueError(f"{aim} aims no lucky card")
    best = max(len(state.served[other]) for other in state.opponents())
    return gain + harm * LEADER_FOCUS ** (best - len(state.served[opponent]))
