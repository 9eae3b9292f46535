"""When a worker must next look at a table, in which lane, and on whose share of the workers."""

from events.decider import Due, Lane
from events.times import SECOND
from hosting.tables.commands import CancelTable, Fill, Resign, ScoreGame, TakeSeat
from hosting.tables.setup import SeatSetup
from hosting.tables.timing import IDLE_LIMIT
from tests.hosting.tables.scenarios import ANA, BO, BOT, CY, OPEN, table_of
from tests.rig.scenario import START


def test_an_open_table_is_due_when_it_expires():
    assert table_of(ANA, OPEN, open_seconds=60).due == Due(START + 60 * SECOND, Lane.QUICK, ANA)


def test_the_earliest_request_for_bots_counts_and_never_outlasts_the_table():
    table = table_of(OPEN, OPEN, OPEN, open_seconds=60)
    table = table.given(TakeSeat(fill=Fill("random", 90)), by=BO)
    assert table.due.at == START + 60 * SECOND
    assert table.given(TakeSeat(fill=Fill("random", 10)), by=CY).due.at == START + 10 * SECOND


def test_a_players_prompt_is_due_at_its_deadline_or_with_no_clock_at_the_idle_limit():
    assert table_of(ANA, BO, seconds_per_prompt=30).due.at == START + 30 * SECOND
    assert table_of(ANA, BO).due.at == START + IDLE_LIMIT


def test_a_bots_prompt_is_due_at_the_tables_pace():
    assert table_of(BOT, ANA, bot_pace_ms=300).due == Due(START + 300, Lane.QUICK, ANA)


def test_only_the_search_bots_own_prompts_take_the_slow_lane():
    search = SeatSetup(bot="search")
    assert table_of(search, ANA).due.lane is Lane.SLOW
    assert table_of(ANA, search).due.lane is Lane.QUICK


def test_a_stand_in_does_not_wait_if_nobody_is_present():
    table = table_of(ANA, BOT, seconds_per_prompt=30).away(0).asking(0)
    assert table.due == Due(table.now, Lane.QUICK, ANA, awaited=False)


def test_the_score_is_due_at_once_and_a_player_who_resigned_awaits_it():
    table = table_of(ANA, BOT).after(SECOND).given(Resign(), by=ANA)
    assert table.due == Due(table.now, Lane.QUICK, ANA, awaited=True)


def test_the_work_counts_against_the_tournament_or_else_the_creator_or_else_a_player():
    assert table_of(BO, CY, tournament="cup").due.owner == "tournament:cup"
    assert table_of(BO, CY, by=ANA).due.owner == ANA
    assert table_of(OPEN, CY, by=None).due.owner == CY


def test_nothing_is_due_once_a_table_is_over():
    assert table_of(ANA, OPEN).given(CancelTable(), by=ANA).due is None
    assert table_of(ANA, BO).given(Resign(), by=BO).given(ScoreGame()).due is None
