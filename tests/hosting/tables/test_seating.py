"""Before the start: opening a table, taking and leaving seats, and filling them with bots."""

import pytest
from msgspec.structs import replace

from events.times import SECOND
from hosting.tables.commands import CancelTable, Fill, FillSeats, LeaveSeat, OpenTable, TakeSeat
from hosting.tables.events import (
    Abandonment,
    BotSeated,
    GameStarted,
    PlayerLeft,
    PlayerSeated,
    TableAbandoned,
    TableOpened,
)
from hosting.tables.refusals import (
    InvalidSetup,
    NotCreator,
    NotDue,
    NotOpen,
    NotSeated,
    SeatTaken,
    TableFull,
)
from hosting.tables.setup import SeatSetup
from hosting.tables.state import Status
from tests.hosting.tables.scenarios import ANA, BO, BOT, CY, NO_TABLE, OPEN, setup_of, table_of

WAITING = table_of(ANA, OPEN, OPEN)
PLAYING = table_of(ANA, BO)


def seated(seat, player):
    return PlayerSeated(seat, player, entropy="", fill=None)


def test_a_table_with_an_open_seat_waits():
    setup = setup_of(ANA, OPEN)
    table = NO_TABLE.when(OpenTable(setup), by=ANA).then(TableOpened(setup))
    assert (table.state.status, table.state.creator) == (Status.OPEN, ANA)


def test_a_table_that_opens_full_starts_at_once():
    setup = setup_of(ANA, BOT)
    table = NO_TABLE.when(OpenTable(setup), by=ANA).then(TableOpened(setup), GameStarted())
    assert (table.state.ask.seat, table.state.prompt_id) == (0, "1")


def test_a_table_opens_once():
    WAITING.when(OpenTable(setup_of(BO, OPEN)), by=BO).then_nothing()


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (setup_of(ANA, ANA), "only one seat"),
        (setup_of(ANA), "seats, not 1"),
        (replace(setup_of(ANA, BO), game="chess"), "not installed"),
        (replace(setup_of(ANA, BO), rules_version=999), "not installed"),
    ],
)
def test_a_set_up_that_makes_no_game_is_refused(setup, cause):
    NO_TABLE.when(OpenTable(setup), by=ANA).then_refused(InvalidSetup, cause)


def test_a_player_gets_the_first_open_seat_or_the_one_they_name():
    WAITING.when(TakeSeat(), by=BO).then(seated(1, BO))
    WAITING.when(TakeSeat(seat=2), by=BO).then(seated(2, BO))


def test_a_seat_that_is_taken_is_refused_with_those_that_are_open():
    WAITING.when(TakeSeat(seat=0), by=BO).then_refused(SeatTaken, "try 1 or 2")


def test_a_player_who_sits_again_keeps_their_one_seat():
    WAITING.when(TakeSeat(seat=2), by=ANA).then_nothing()


def test_taking_the_last_seat_starts_the_game():
    table_of(ANA, OPEN).when(TakeSeat(), by=BO).then(seated(1, BO), GameStarted())


def test_a_full_table_takes_nobody():
    PLAYING.when(TakeSeat(), by=CY).then_refused(TableFull)


def test_a_reserved_seat_takes_only_its_player():
    table = table_of(ANA, SeatSetup(reserved_for=BO))
    table.when(TakeSeat(), by=CY).then_refused(TableFull)
    table.when(TakeSeat(), by=BO).then(seated(1, BO), GameStarted())


def test_a_players_entropy_changes_the_deal():
    def deal(entropy):
        return table_of(ANA, OPEN).given(TakeSeat(entropy=entropy), by=BO).state.state

    assert deal("heads") == deal("heads") != deal("tails")


def test_a_seat_that_is_left_is_open_again():
    table = WAITING.when(LeaveSeat(), by=ANA).then(PlayerLeft(0, ANA))
    table.when(LeaveSeat(), by=ANA).then_nothing()
    table.when(TakeSeat(), by=BO).then(seated(0, BO))


def test_only_a_seated_player_leaves_and_only_before_the_start():
    WAITING.when(LeaveSeat(), by=BO).then_refused(NotSeated)
    PLAYING.when(LeaveSeat(), by=BO).then_refused(NotOpen, "resign instead")


def test_the_creator_fills_every_open_seat_with_bots():
    bots = BotSeated(1, "greedy"), BotSeated(2, "greedy")
    table = WAITING.when(FillSeats("greedy"), by=ANA).then(*bots, GameStarted())
    table.when(FillSeats("greedy"), by=ANA).then_nothing()


def test_a_guest_may_not_fill_the_seats():
    WAITING.given(TakeSeat(), by=BO).when(FillSeats("greedy"), by=BO).then_refused(NotCreator)


def test_with_no_creator_any_seated_player_may_fill_the_seats():
    table = table_of(BO, OPEN, by=None)
    table.when(FillSeats("greedy"), by=CY).then_refused(NotCreator)
    table.when(FillSeats("greedy"), by=BO).then(BotSeated(1, "greedy"), GameStarted())


def test_the_service_seats_the_bot_that_a_player_asked_for_once_their_wait_is_over():
    table = WAITING.given(TakeSeat(fill=Fill("greedy", after_seconds=10)), by=BO)
    table.after(10 * SECOND - 1).when(FillSeats("greedy")).then_refused(NotDue)
    table = table.after(10 * SECOND)
    table.when(FillSeats("random")).then_refused(NotDue)
    table.when(FillSeats("greedy")).then(BotSeated(2, "greedy"), GameStarted())


def test_a_player_who_leaves_takes_back_their_request_for_bots():
    table = WAITING.given(TakeSeat(fill=Fill("greedy", 10)), by=BO).given(LeaveSeat(), by=BO)
    table.after(10 * SECOND).when(FillSeats("greedy")).then_refused(NotDue)


def test_only_the_creator_cancels_and_only_before_the_start():
    WAITING.when(CancelTable(), by=BO).then_refused(NotCreator)
    table_of(BO, OPEN, by=None).when(CancelTable()).then_refused(NotCreator)
    PLAYING.when(CancelTable(), by=ANA).then_refused(NotOpen)
    WAITING.when(CancelTable(), by=ANA).then(TableAbandoned(Abandonment.CANCELLED))


def test_a_cancelled_table_stays_closed():
    table = WAITING.given(CancelTable(), by=ANA)
    table.when(CancelTable(), by=ANA).then_nothing()
    for command in TakeSeat(), LeaveSeat(), FillSeats("random"):
        table.when(command, by=ANA).then_refused(NotOpen, "abandoned")
