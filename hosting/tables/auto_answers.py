"""Which prompts the service answers for a seat: by its standing orders, or by `auto_pass`."""

from msgspec import Struct

from games.shapes import Action, Ask
from hosting.tables.state import Presence, Table


class AutoAnswer(Struct, frozen=True):
    action: Action
    order: str | None = None
    """The standing order that gives it. With none, it is the prompt's only action."""


def auto_answer(table: Table, ask: Ask) -> AutoAnswer | None:
    """Orders come first and read nothing hidden, so that even `auto_pass` cannot expose them."""
    game, seat = table.game, table.seats[ask.seat]
    if seat.orders and seat.presence is not Presence.RESIGNED:
        for order in game.standing_orders:
            if order.id in seat.orders and game.order_applies(table.state, order):
                return AutoAnswer(order.action, order.id)
    if table.setup.auto_pass:
        first, *others = game.legal_actions(table.state)
        if not others and first in game.passes:
            return AutoAnswer(first)
    return None
