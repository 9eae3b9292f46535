"""The answers that a tapas prompt can take."""

from typing import Annotated

from msgspec import Meta

from games.shapes import Action
from games.tapas.piles import Cards, Tapa

_Card = Annotated[str, Meta(description="An ingredient's id.")]
_Cards = Annotated[Cards, Meta(description="One to three cards from your hand, in any order.")]
_Yours = Annotated[Tapa, Meta(description="One of your tapas, by its cards.")]
_Theirs = Annotated[Tapa, Meta(description="One of that opponent's tapas, by its cards.")]
_Opponent = Annotated[int, Meta(description="An opponent's seat.")]


class Place(Action, frozen=True):
    """Put a card from your hand on one of your tapas, or start a tapa with a base."""

    card: _Card
    onto: Annotated[Tapa, Meta(description="One of your tapas, by its cards; empty to start one.")]


class Serve(Action, frozen=True):
    """Give a complete tapa to a customer who can eat it."""

    tapa: _Yours
    customer: Annotated[int, Meta(description="The id of a customer in the row.")]


class Discard(Action, frozen=True):
    """Put cards face down under the deck, and draw as many."""

    cards: _Cards


class Approach(Action, frozen=True):
    """Open a trade with an opponent. The next prompt asks what you offer."""

    opponent: _Opponent


class Offer(Action, frozen=True):
    """Show the seat that you approached the cards that you would give, never bread."""

    cards: _Cards
    wish: Annotated[
        str | None, Meta(description="An ingredient that you hope for. It binds nobody.")
    ] = None


class Answer(Action, frozen=True):
    """Answer an offer with as many cards of your own, never bread."""

    cards: _Cards


class Accept(Action, frozen=True):
    """Agree to the answer, which makes the trade and ends your turn."""


class Decline(Action, frozen=True):
    """Say no: to a trade at any of its steps, to serving at once, or to a lucky card."""


class Move(Action, frozen=True):
    """Shift a topping between two of your own tapas."""

    topping: _Card
    source: _Yours
    onto: _Yours


class Pass(Action, frozen=True):
    """End your turn, when nothing else is legal."""


class DrawLucky(Action, frozen=True):
    """Draw a lucky card, to play on a later turn. One that you still hold is discarded."""


class PlayLucky(Action, frozen=True):
    """Under `any_turn`: play your lucky card. Your turn's action is still to come."""


class Rot(Action, frozen=True):
    """Aim Rotten bread: an opponent's tapa on bread goes under the deck."""

    opponent: _Opponent
    theirs: _Theirs


class Swap(Action, frozen=True):
    """Aim Exchange of an order: one of your tapas for one of an opponent's."""

    tapa: _Yours
    opponent: _Opponent
    theirs: _Theirs


class Steal(Action, frozen=True):
    """Aim Ingredient thief: a topping from an opponent's tapa goes on one of yours."""

    topping: _Card
    opponent: _Opponent
    theirs: _Theirs
    onto: _Yours


ACCEPT, DECLINE, DRAW_LUCKY, PASS = Accept(), Decline(), DrawLucky(), Pass()
PLAY_LUCKY = PlayLucky()
