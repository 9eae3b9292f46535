"""A forger who knows every seed, and makes the hashes good again, is still caught."""

import pytest
from msgspec.structs import replace

from hosting.records.faults import Unreadable, Unsound
from hosting.tournaments import schedule
from hosting.tournaments.commands import GivePenalty
from hosting.tournaments.plan import RULES_VERSION
from hosting.tournaments.record import check_tournament
from tests.hosting.tournaments.chronicle import Chronicle


def record(rules_version=1, **how):
    club = Chronicle(7, rounds=2, rules_version=rules_version).start().stop_all(**how)
    club.do(GivePenalty("x", "e1", 1, "late"))
    return club.record()


def caught(forged, match):
    with pytest.raises(Unsound, match=match):
        check_tournament(forged)


@pytest.mark.parametrize("void", [False, True])
def test_an_honest_record_is_sound(void):
    assert len(check_tournament(record(void=void)).state.rounds) == 2


def test_a_rigged_pairing(monkeypatch):
    honest = schedule._pairing

    def rigged(tournament, coming):
        return honest(tournament, replace(coming, field=coming.field[::-1]))

    with monkeypatch.context() as patch:
        patch.setattr(schedule, "_pairing", rigged)
        forged = record()
    caught(forged, r"version 10: events\[0\].tables\[0\].entrants")


def test_a_table_seated_otherwise_than_it_was_paired():
    forged = record(setup=lambda setup: replace(setup, places=setup.places[::-1]))
    caught(forged, "was not opened as it was paired: places")


def test_a_result_that_the_game_did_not_give():
    def with_a_better_score(outcome):
        return replace(outcome, finishes=tuple(replace(one, score=99) for one in outcome.finishes))

    caught(record(outcome=with_a_better_score), r"version 13: table .* finishes\[0\].score is 99")


def test_another_deal_in_place_of_the_one_played():
    caught(record() | {"tables": record()["tables"]}, "did not end as the tournament has it: hash")


@pytest.mark.parametrize("void", [False, True])
def test_a_game_stopped_with_no_ruling(void):
    caught(record(ruled=False, void=void), "no ruling says so")


def test_a_forfeit_with_no_ruling():
    club = Chronicle(3, rounds=1).start()
    club.stop(club.round.tables[0], ruled=False, forfeits=(0, 1))
    caught(club.move_on().record(), "has a forfeit, but no ruling says so")


def test_games_left_out_or_out_of_order():
    sound = record()
    caught(sound | {"tables": sound["tables"][1:]}, "should hold 4 tables")
    caught(sound | {"tables": sound["tables"][::-1]}, "is in its place")


def test_standings_that_the_results_do_not_give():
    forged = record()
    forged["standings"][3]["points"] += 1
    caught(forged, r"standings\[3\].points")


def test_a_log_that_stops_before_the_end():
    sound = record()
    caught(sound | {"entries": sound["entries"][:-2]}, "stops before the end")


def test_a_later_version_of_the_rules_is_unreadable_and_not_unsound():
    with pytest.raises(Unreadable, match=f"lacks version {RULES_VERSION + 1} of the"):
        check_tournament(record(rules_version=RULES_VERSION + 1))
