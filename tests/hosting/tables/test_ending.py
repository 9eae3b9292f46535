"""Resigning, a tournament's decision, expiry, and the score."""

from events.times import SECOND
from games.protocol import ranks
from hosting.tables.commands import BotMove, EndTable, Expire, Resign, Return, ScoreGame
from hosting.tables.events import Abandonment, GameCutShort, PlayerResigned, TableAbandoned
from hosting.tables.refusals import AlreadyResigned, NotDue, NotPlaying, NotSeated
from hosting.tables.state import Status
from hosting.tables.timing import IDLE_LIMIT
from tests.hosting.tables.scenarios import ANA, BO, CY, OPEN, table_of

TWO = table_of(ANA, BO, seconds_per_prompt=60)
THREE = table_of(ANA, BO, CY, seconds_per_prompt=60, tournament="cup")


def ranks_of(table, **rule):
    return [seat.rank for seat in table.given(ScoreGame(**rule)).state.result.seats]


def test_a_bot_plays_on_for_a_player_who_resigns():
    table = THREE.when(Resign(), by=ANA).then(PlayerResigned(0))
    table.when(table.safe(BotMove)).then()


def test_a_resignation_is_final():
    table = THREE.given(Resign(), by=ANA)
    table.when(Resign(), by=ANA).then_nothing()
    table.when(Return(), by=ANA).then_refused(AlreadyResigned)
    table.when(table.safe(), by=ANA).then_refused(AlreadyResigned)


def test_play_stops_when_one_seat_is_left():
    table = TWO.when(Resign(), by=BO).then(PlayerResigned(1), GameCutShort())
    table.when(TWO.safe(), by=ANA).then_refused(NotPlaying, "over")
    table.when(Resign(), by=ANA).then_refused(NotPlaying, "over")


def test_only_a_seated_player_resigns_and_only_after_the_start():
    TWO.when(Resign(), by=CY).then_refused(NotSeated)
    table_of(ANA, OPEN).when(Resign(), by=ANA).then_refused(NotPlaying, "not started")


def test_a_tournament_may_stop_its_table_or_void_it():
    THREE.when(EndTable()).then(GameCutShort())
    THREE.when(EndTable(void=True)).then(TableAbandoned(Abandonment.VOIDED))


def test_nobody_else_ends_a_table():
    THREE.when(EndTable(), by=ANA).then_refused(NotDue)
    TWO.when(EndTable()).then_refused(NotDue)


def test_a_table_whose_play_is_over_cannot_be_voided():
    THREE.given(EndTable()).when(EndTable(void=True)).then_nothing()


def test_a_table_that_never_fills_expires():
    table = table_of(ANA, OPEN, open_seconds=60)
    table.after(60 * SECOND - 1).when(Expire()).then_refused(NotDue)
    table.after(60 * SECOND).when(Expire()).then(TableAbandoned(Abandonment.NEVER_FILLED))


def test_a_table_with_no_clock_expires_long_after_its_last_move():
    table = table_of(ANA, BO).after(SECOND).answered()
    table.after(IDLE_LIMIT - 1).when(Expire()).then_refused(NotDue)
    table.after(IDLE_LIMIT).when(Expire()).then(TableAbandoned(Abandonment.IDLE))


def test_the_service_scores_a_game_once_when_play_is_over():
    TWO.when(ScoreGame()).then_refused(NotDue)
    over = TWO.given(Resign(), by=BO)
    over.when(ScoreGame(), by=ANA).then_refused(NotDue)
    scored = over.given(ScoreGame())
    assert (over.state.status, scored.state.status) == (Status.PLAYING, Status.FINISHED)
    scored.when(ScoreGame()).then_refused(NotDue)


def test_a_game_that_is_played_out_is_ranked_by_the_games_own_scores():
    table = TWO.asking(None).given(ScoreGame()).state
    scores = table.game.scores(table.state)
    assert [seat.score for seat in table.result.seats] == [score.points for score in scores]
    merits = [(score.points, *score.tie_break) for score in scores]
    assert [seat.rank for seat in table.result.seats] == ranks(merits)


def test_equal_seats_share_a_rank():
    assert ranks_of(THREE.given(Resign(), by=ANA).given(Resign(), by=BO)) == [2, 2, 1]


def test_those_present_rank_first_then_those_who_resigned_then_those_away():
    assert ranks_of(THREE.away(0).given(Resign(), by=BO).given(EndTable())) == [3, 2, 1]


def test_resigning_does_not_beat_being_away_when_nobody_is_present():
    assert ranks_of(TWO.away(0).given(Resign(), by=BO)) == [1, 2]


def test_an_old_log_is_ranked_by_the_rule_of_its_day():
    table = TWO.away(0).given(Resign(), by=BO)
    assert (ranks_of(table, placing=1), ranks_of(table, placing=2)) == ([1, 2], [2, 1])


def test_the_rule_of_ranking_is_logged_only_if_someone_is_away():
    def logged(table):
        return table.given(Resign(), by=BO).given(ScoreGame()).entry.action

    assert logged(TWO) == {"type": "score_game"}
    assert logged(TWO.away(0)) == {"type": "score_game", "placing": 3}
