"""Deadlines and timeouts, going away and coming back, outages and wrong clocks."""

from events.times import CLOCK_TOLERANCE, SECOND, rfc3339
from hosting.tables.commands import BotMove, ExtendDeadline, Return, SetClockBack, TimeOut
from hosting.tables.events import (
    ClockSetBack,
    DeadlineExtended,
    PlayerReturned,
    PlayerWentAway,
    PromptTimedOut,
)
from hosting.tables.moves import TIME_TO_RECONNECT
from hosting.tables.refusals import IllegalAction, NotDue, NotSeated, PromptPassed
from hosting.tables.timing import STAND_IN_WAIT
from tests.hosting.tables.scenarios import ANA, BO, CY, table_of
from tests.rig.scenario import START

CLOCK = 60 * SECOND
DEADLINE = START + CLOCK
PLAYING = table_of(ANA, BO, seconds_per_prompt=60)
TIME_OUT = PLAYING.safe(TimeOut)
ANA_AWAY = PLAYING.away(0).asking(0)


def test_each_prompt_gets_the_whole_clock():
    assert PLAYING.state.deadline == DEADLINE
    assert PLAYING.after(5000).answered().state.deadline == DEADLINE + 5000


def test_only_the_service_times_a_prompt_out_and_only_from_its_deadline():
    PLAYING.at(DEADLINE - 1).when(TIME_OUT).then_refused(NotDue)
    PLAYING.at(DEADLINE).when(TIME_OUT, by=BO).then_refused(NotDue)
    PLAYING.at(DEADLINE).when(TIME_OUT).then(PromptTimedOut(0))


def test_a_timeout_plays_the_safe_action_and_no_other():
    PLAYING.at(DEADLINE).when(PLAYING.other(TimeOut)).then_refused(IllegalAction)
    assert PLAYING.timed_out(0).state.state == PLAYING.answered().state.state


def test_a_table_with_no_clock_never_times_out():
    table_of(ANA, BO).when_due().when(TIME_OUT).then_refused(NotDue)


def test_of_a_late_move_and_its_timeout_the_first_to_arrive_counts():
    late, move = PLAYING.at(DEADLINE + 1), PLAYING.other()
    late.given(move, by=ANA).after(CLOCK).when(TIME_OUT).then_refused(NotDue)
    late.given(TIME_OUT).when(move, by=ANA).then_refused(PromptPassed)


def test_the_third_timeout_in_a_row_marks_a_player_away():
    table = PLAYING.timed_out(0, times=2).asking(0).when_due()
    table.when(table.safe(TimeOut)).then(PromptTimedOut(0), PlayerWentAway(0))


def test_a_move_starts_the_count_of_timeouts_again():
    table = PLAYING.timed_out(0, times=2).asking(0).answered().asking(0).when_due()
    table.when(table.safe(TimeOut)).then(PromptTimedOut(0))


def test_a_bot_moves_for_a_player_who_is_away_after_a_short_wait():
    move = ANA_AWAY.safe(BotMove)
    ANA_AWAY.after(STAND_IN_WAIT - 1).when(move).then_refused(NotDue)
    ANA_AWAY.after(STAND_IN_WAIT).when(move).then()


def test_a_player_who_returns_has_the_seat_and_a_whole_clock():
    table = ANA_AWAY.after(100).when(Return(), by=ANA).then(PlayerReturned(0))
    assert (table.state.deadline, table.state.seats[0].timeouts) == (table.now + CLOCK, 0)
    table.after(STAND_IN_WAIT).when(table.safe(BotMove)).then_refused(NotDue)


def test_a_return_leaves_another_seats_clock_alone():
    table = ANA_AWAY.asking(1)
    assert table.after(100).given(Return(), by=ANA).state.deadline == table.state.deadline


def test_a_move_brings_a_player_back():
    ANA_AWAY.when(ANA_AWAY.safe(), by=ANA).then(PlayerReturned(0))


def test_only_a_player_who_is_away_returns():
    ANA_AWAY.when(Return(), by=BO).then_nothing()
    ANA_AWAY.when(Return(), by=CY).then_refused(NotSeated)


def test_time_lost_to_an_outage_is_given_back_once():
    extend, later = ExtendDeadline("1", DEADLINE, lost_ms=45 * SECOND), DEADLINE + 45 * SECOND
    PLAYING.at(DEADLINE).when(extend, by=ANA).then_refused(NotDue)
    table = PLAYING.at(DEADLINE).when(extend).then(DeadlineExtended(rfc3339(later)))
    table.at(later - 1).when(TIME_OUT).then_refused(NotDue)
    table.at(later).when(extend).then_refused(NotDue)


def test_after_an_outage_a_player_has_time_to_reconnect_but_no_more_than_the_clock():
    for seconds, least in (60, TIME_TO_RECONNECT), (5, 5 * SECOND):
        table = table_of(ANA, BO, seconds_per_prompt=seconds).when_due()
        extend = ExtendDeadline("1", table.now, lost_ms=1)
        table.when(extend).then(DeadlineExtended(rfc3339(table.now + least)))


def test_a_clock_that_ran_fast_is_set_back_and_the_prompt_starts_again():
    ahead = CLOCK_TOLERANCE + 1
    earlier = PLAYING.at(START - ahead)
    earlier.when(SetClockBack(), by=ANA).then_refused(NotDue)
    assert earlier.when(SetClockBack()).then(ClockSetBack(ahead)).state.deadline == DEADLINE - ahead


def test_a_small_difference_between_clocks_is_ignored():
    PLAYING.at(START - CLOCK_TOLERANCE).when(SetClockBack()).then_nothing()
