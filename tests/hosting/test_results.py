"""How seats are placed, and when a game counts."""

import pytest

from games.registry import registered_games
from hosting.results import posting_of
from hosting.tables import commands
from hosting.tables.events import GameScored
from hosting.tables.placing import is_win
from hosting.tables.setup import SeatSetup
from hosting.tournaments.progress import outcome_of
from tests.hosting.records.scribe import ANA, BO, CY, Scribe
from tests.hosting.records.tampering import examined, forged
from tests.kept.shelf import kept_record


def seated(*players, game="tapas", **options):
    places = tuple(map(SeatSetup, players))
    return Scribe(game, {"first_seat": 0} | options, places=places, seconds_per_prompt=30)


def play_without(scribe, *absent):
    """Those players never move, and the game is played to its end."""
    while ask := scribe.table.ask:
        seat = scribe.table.seats[ask.seat]
        scribe.time_out() if seat.has_person and seat.player in absent else scribe.play(1)
    return scribe if scribe.table.is_over else scribe.play(0)


def counts(scribe):
    posting = posting_of(scribe.table)
    assert posting.rated != posting.unplayed
    return posting.rated


def test_the_result_the_posting_and_the_standings_place_seats_alike():
    scribe = play_without(seated(ANA, BO, CY).do(commands.Resign(), BO), ANA)
    placed = (scribe.table.result.seats, posting_of(scribe.table).placings)
    for seats in (*placed, outcome_of(scribe.moment).finishes):
        assert [seat.rank for seat in seats] == [3, 2, 1]
    assert examined(scribe.record()).verdict == "sound"


def test_nobody_wins_a_game_from_which_everyone_is_away():
    result = play_without(seated(ANA, BO), ANA, BO).table.result
    assert GameScored(result).describe(["Ana", "Bo"]) == "Everyone has left, so nobody wins."


def test_resigning_while_the_other_is_away_wins_nothing():
    scribe = seated(ANA, BO)
    while scribe.table.seats[0].has_person:
        scribe.play_until_asked(ANA).time_out()
    scribe.resign(BO)
    posting, finishes = posting_of(scribe.table), outcome_of(scribe.moment).finishes
    assert scribe.table.result.seats[1].rank == posting.placings[1].rank == finishes[1].rank == 2
    assert not any(is_win(one.rank, one.absent) for one in (*posting.placings, *finishes))
    assert examined(scribe.record()).verdict == "sound"


@pytest.mark.parametrize("game", registered_games())
def test_a_game_counts_from_the_moment_that_the_last_seat_has_had_a_turn(game):
    assert not counts(seated(ANA, BO, game=game).resign(BO))
    assert not counts(seated(ANA, BO, game=game).play(1).resign(BO))
    scribe = seated(ANA, BO, game=game)
    while not ((ask := scribe.table.ask).seat == 1 and scribe.table.game.is_turn(ask)):
        scribe.play(1)
    assert counts(scribe.play(1).resign(BO))


def test_drafting_a_character_is_not_a_turn():
    scribe = seated(ANA, BO, game="bambam", character_choice="draft")
    while scribe.table.ask.kind == "draft":
        scribe.play(1)
    assert {answer.seat for answer in scribe.table.answers} == {0, 1}
    assert not counts(scribe.play(1).resign(BO))


def test_turning_down_a_trade_is_not_a_turn():
    scribe = seated(ANA, BO)
    scribe.do(commands.Move("1", {"type": "approach", "opponent": 1}), ANA)
    scribe.play_until_asked(BO).time_out()
    assert not counts(scribe.resign(BO))


def test_a_turn_that_was_left_to_the_clock_has_been_had():
    assert counts(seated(ANA, BO).time_out().time_out().resign(BO))


def test_who_resigns_at_once_still_loses_to_those_who_play_on():
    scribe = seated(ANA, BO, CY).do(commands.Resign(), ANA).play()
    assert counts(scribe) and scribe.table.result.seats[0].rank == 3


def test_the_log_names_the_rule_of_placing_only_where_it_matters():
    assert seated(ANA, BO).resign(BO).moment.entry.action == {"type": "score_game"}
    scored = play_without(seated(ANA, BO), ANA).moment.entry
    assert scored.action == {"type": "score_game", "placing": 3}


@pytest.mark.parametrize(
    ("kept", "action", "verdict"),
    [
        ("absent-winner", {"placing": 2}, "unsound"),
        ("absent-placed-last", {}, "unsound"),
        ("absent-placed-last", {"placing": 4}, "unreadable"),
    ],
)
def test_a_result_must_follow_the_rule_that_its_entry_names(kept, action, verdict):
    def rename(record):
        record["entries"][-1]["action"] = {"type": "score_game"} | action

    assert examined(forged(kept_record(kept), rename)).verdict == verdict
