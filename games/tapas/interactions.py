"""What one seat did to another: trades, and the lucky cards that it aimed."""

from collections.abc import Iterator, Sequence

from games.shapes import Event, Interaction
from games.tapas.lucky_events import TapaRotted, TapasSwapped, ToppingStolen
from games.tapas.state import State
from games.tapas.trade_events import TradeDeclined, TradeMade, TradeOffered


def interactions(before: State, events: Sequence[Event]) -> Iterator[Interaction]:
    for event in events:
        match event:
            case TradeOffered(seat, partner):
                yield Interaction("trade_offered", seat, partner)
            case TradeMade(seat, partner):
                yield Interaction("trade", seat, partner)
            # A seat that backs out before it offers anything has turned nobody down.
            case TradeDeclined(by) if before.step != "offer":
                other = before.open_trade().partner if by == before.turn else before.turn
                yield Interaction("trade_declined", by, other)
            case ToppingStolen(seat, _, opponent):
                yield Interaction("theft", seat, opponent)
            case TapasSwapped(seat, _, opponent):
                yield Interaction("swap", seat, opponent)
            case TapaRotted(seat, opponent):
                yield Interaction("rot", seat, opponent)
