"""The facts of a trade. Everyone sees who talks to whom; only those two see the cards."""

from typing import Annotated

from games.secrecy import Public, SeenBy, known
from games.shapes import Event
from games.tapas.piles import Cards, joined, without
from games.tapas.state import State, Trade

_SEEN_BY_TRADERS = SeenBy("seat", "partner")


class TradeOpened(Event, frozen=True):
    """A seat approaches an opponent, who gets no second offer this turn."""

    minor = True
    seat: Public[int]
    partner: Public[int]

    def apply(self, state: State) -> None:
        state.trade = Trade(self.partner)
        state.approached += (self.partner,)
        state.step = "offer"


class TradeOffered(Event, frozen=True):
    """A seat shows its partner what it would give, and perhaps a wish."""

    seat: Public[int]
    partner: Public[int]
    count: Public[int]
    cards: Annotated[Cards | None, _SEEN_BY_TRADERS]
    wish: Annotated[str | None, _SEEN_BY_TRADERS]

    def apply(self, state: State) -> None:
        state.trade = Trade(self.partner, known(self.cards), self.wish)
        state.step = "answer"


class TradeAnswered(Event, frozen=True):
    """The partner shows the seat what it would give in return."""

    seat: Public[int]
    partner: Public[int]
    cards: Annotated[Cards | None, _SEEN_BY_TRADERS]

    def apply(self, state: State) -> None:
        trade = state.open_trade()
        state.trade = Trade(self.partner, trade.offered, trade.wish, known(self.cards))
        state.step = "accept"


class TradeMade(Event, frozen=True):
    """The offered and the answered cards change hands."""

    seat: Public[int]
    partner: Public[int]

    def apply(self, state: State) -> None:
        trade, hands = state.open_trade(), state.hands
        hands[self.seat] = joined(without(hands[self.seat], trade.offered), trade.answered)
        hands[self.partner] = joined(without(hands[self.partner], trade.answered), trade.offered)
        state.trade = None


class TradeDeclined(Event, frozen=True):
    """One of the two says no, and the turn goes on."""

    by: Public[int]

    def apply(self, state: State) -> None:
        state.trade = None
        state.step = "turn"


TRADE_EVENTS = (TradeOpened, TradeOffered, TradeAnswered, TradeMade, TradeDeclined)
