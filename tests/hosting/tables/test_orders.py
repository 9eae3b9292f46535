"""Standing orders and `auto_pass`: when the service moves for a seat, and what that counts as."""

import pytest

from hosting.tables import refusals
from hosting.tables.commands import AutoMove, LeaveSeat, Move, Resign, SetOrders, TakeSeat, TimeOut
from hosting.tables.decider import TableDecider
from hosting.tables.events import AutoPassed, OrdersSet
from hosting.tables.orders import MAX_ORDER_CHANGES
from hosting.tables.state import Presence
from tests.hosting.records.scribe import Scribe
from tests.hosting.tables.scenarios import ANA, BO, CY, OPEN, TableScenario, table_of

NO_TRADES = SetOrders(("decline_trades",))
DECLINE = {"type": "decline"}


def offered(table):
    """Ana offers Bo a card."""
    table = table.asking(0)
    table = table.given(Move(table.state.prompt_id, {"type": "approach", "opponent": 1}), ANA)
    return table.given(table.other(), ANA)


def declining(table):
    return AutoMove(table.state.prompt_id, DECLINE, "decline_trades")


def test_an_order_answers_its_prompt_at_once_with_the_events_of_the_players_own_answer():
    table = offered(table_of(ANA, BO).when(NO_TRADES, BO).then(OrdersSet(1, NO_TRADES.orders)))
    assert table.due.at == table.now
    by_hand = table.given(Move(table.state.prompt_id, DECLINE), BO)
    by_order = table.given(declining(table))
    assert by_order.entry.events == by_hand.entry.events
    assert (by_order.entry.by, by_order.entry.action["type"]) == (None, "auto_move")
    by_order.when(Move(table.state.prompt_id, DECLINE), BO).then_nothing()


def test_following_an_order_never_lists_the_seats_choices(monkeypatch):
    """That takes a time which follows the hand."""
    table = offered(table_of(ANA, BO, auto_pass=True).given(NO_TRADES, BO))
    monkeypatch.setattr(type(table.state.game), "legal_actions", None)
    assert table.due.at == table.now
    assert table.given(declining(table)).state.ask.seat == 0


def test_the_service_may_make_only_the_move_that_is_called_for():
    unordered = offered(table_of(ANA, BO))
    unordered.when(declining(unordered)).then_refused(refusals.NotDue)
    table = unordered.given(NO_TRADES, BO)
    right = declining(table)
    table.when(right, ANA).then_refused(refusals.NotDue)
    for wrong in (
        AutoMove("1", DECLINE, right.order),
        AutoMove(right.prompt, DECLINE),
        AutoMove(right.prompt, {"type": "accept"}, right.order),
    ):
        table.when(wrong).then_refused(refusals.NotDue)
    table.given(SetOrders(()), BO).when(right).then_refused(refusals.NotDue)


def test_neither_an_order_nor_its_move_is_a_timeout_or_a_return():
    table = table_of(ANA, BO, seconds_per_prompt=30).timed_out(1, times=2).asking(1)
    deadline = table.state.deadline
    table = table.after(5000).given(NO_TRADES, BO)
    assert (table.state.deadline, table.state.seats[1].timeouts) == (deadline, 2)

    table = offered(table_of(ANA, BO, seconds_per_prompt=30).given(NO_TRADES, BO).timed_out(1, 2))
    table.after(60_000).when(table.safe(TimeOut)).then_refused(refusals.NotDue)
    table = table.given(declining(table))
    assert table.state.seats[1].timeouts == 2

    table = offered(table.timed_out(1))
    assert table.given(declining(table)).state.seats[1].presence is Presence.AWAY


def test_orders_are_a_set_of_the_games_own_and_end_with_the_seat():
    table = table_of(ANA, BO, OPEN).given(SetOrders(NO_TRADES.orders * 2), BO)
    table.when(NO_TRADES, BO).then_nothing()
    table.when(NO_TRADES, CY).then_refused(refusals.NotSeated)
    table.when(SetOrders(("never_cloche",)), BO).then_refused(refusals.UnknownOrder)
    assert table.given(LeaveSeat(), BO).given(TakeSeat(), CY).state.seats[1].orders == ()

    resigned = offered(table.given(TakeSeat(), CY).given(Resign(), BO))
    resigned.when(declining(resigned)).then_refused(refusals.NotDue)
    resigned.when(SetOrders(()), BO).then_refused(refusals.AlreadyResigned)
    resigned.given(Resign(), CY).when(NO_TRADES, ANA).then_refused(refusals.NotPlaying)


def test_past_the_limit_orders_can_only_be_cleared():
    table = table_of(ANA, BO)
    for change in range(MAX_ORDER_CHANGES):
        table = table.given(NO_TRADES if change % 2 else SetOrders(("always_draw_lucky",)), BO)
    table.given(SetOrders(()), BO).when(NO_TRADES, BO).then_refused(refusals.TooManyOrders)


@pytest.mark.parametrize("auto_pass", [False, True])
def test_only_auto_pass_plays_a_lone_pass_and_everyone_is_told(auto_pass):
    scribe = Scribe("bambam", auto_pass=auto_pass).sit()
    game, lone_passes = scribe.table.game, 0
    while lone_passes < 5:
        table = TableScenario(TableDecider(), scribe.moment, scribe.at)
        first, *others = game.legal_actions(scribe.table.state)
        is_lone_pass = not others and first in game.passes
        lone_passes += is_lone_pass
        if auto_pass and is_lone_pass:
            table.when(table.safe(AutoMove)).then(AutoPassed(table.state.ask.seat))
        else:
            table.when(table.safe(AutoMove)).then_refused(refusals.NotDue)
        scribe.play(1)
