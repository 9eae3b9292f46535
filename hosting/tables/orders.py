"""A seat sets its standing orders, and the service makes a move that needs no thought."""

from hosting.tables import events
from hosting.tables.auto_answers import auto_answer
from hosting.tables.commands import AutoMove, SetOrders
from hosting.tables.draft import Draft
from hosting.tables.moves import action_from, asked_seat, play
from hosting.tables.refusals import AlreadyResigned, NotDue, TooManyOrders, UnknownOrder
from hosting.tables.state import Presence, Status
from languages import _

MAX_ORDER_CHANGES = 100


def set_orders(draft: Draft, command: SetOrders) -> None:
    """It is not a move: it neither ends an absence nor restarts the clock."""
    table, number = draft.table, draft.own_seat()
    seat, known = table.seats[number], [order.id for order in table.game.standing_orders]
    if not set(command.orders) <= set(known):
        if not known:
            raise UnknownOrder(_("the standing orders of {game}: none", game=table.game.id))
        raise UnknownOrder(
            _(
                "the standing orders of {game}: {orders}",
                game=table.game.id,
                orders=", ".join(known),
            )
        )
    orders = tuple(id for id in known if id in command.orders)
    if orders == seat.orders:
        return
    if table.status is not Status.OPEN:
        asked_seat(table)
    if seat.presence is Presence.RESIGNED:
        raise AlreadyResigned(_("you have resigned, so a bot plays your seat to the end"))
    if orders and seat.order_changes >= MAX_ORDER_CHANGES:
        raise TooManyOrders(
            _(
                "a seat changes its orders at most {most} times; you may still clear them",
                most=MAX_ORDER_CHANGES,
            )
        )
    draft.emit(events.OrdersSet(number, orders))


def auto_move(draft: Draft, command: AutoMove) -> None:
    table, ask = draft.table, draft.table.ask
    draft.require_service(command.prompt == table.prompt_id)
    answer = auto_answer(table, ask) if ask else None
    wanted = (action_from(table, command.action), command.order)
    if answer is None or (answer.action, answer.order) != wanted:
        raise NotDue(_("neither auto_pass nor a standing order of the seat gives that move"))
    if answer.order is None:
        draft.emit(events.AutoPassed(asked_seat(table)))
    # The game is not asked to admit it: listing the seat's choices takes a time that follows
    # its hand.
    play(draft, answer.action)
