"""A round robin is fair to all: in its schedule, in its byes, and when someone leaves."""

from collections import Counter
from itertools import combinations

import pytest

from hosting.tournaments import commands
from projections.tournament_views import tournament_view
from tests.hosting.tournaments.club import Club, by_number

PAIRS = (2, 2, 2)


def round_robin(entrants, size=(3, 4, 4), **terms):
    return Club(entrants, format="round_robin", size=size, **terms).start()


def meetings(club):
    return Counter(p for t in club.state.tables() for p in combinations(sorted(t.entrants), 2))


def leaves_after(rounds, club, entrant="e1"):
    for _ in range(rounds - 1):
        club.play().move_on()
    club.play().do(commands.Drop(entrant))
    return club.move_on().finish()


@pytest.mark.parametrize(
    ("entrants", "size", "rounds"),
    [
        (16, (3, 4, 4), 5),
        (15, (3, 3, 3), 7),
        (21, (3, 3, 3), 10),
        (28, (4, 4, 4), 9),
        (25, (5, 5, 5), 6),
        (12, (3, 4, 4), 5),
        (6, (2, 2, 3), 5),
    ],
)
def test_a_perfect_schedule_is_used(entrants, size, rounds):
    club = round_robin(entrants, size).finish()
    assert len(club.state.rounds) == rounds
    assert list(meetings(club).values()) == [1] * (entrants * (entrants - 1) // 2)


@pytest.mark.parametrize(("size", "rounds"), [((3, 4, 4), range(5, 6)), ((4, 4, 4), range(5, 16))])
def test_those_who_stay_all_meet_when_one_leaves_a_perfect_schedule(size, rounds):
    club = leaves_after(1, round_robin(16, size))
    assert set(combinations(sorted(club.state.active), 2)) <= set(meetings(club))
    assert len(club.state.rounds) in rounds


def test_five_at_tables_of_four_sit_out_once_each():
    rows = round_robin(5).finish().standings()
    assert [(row.entrant, row.games, row.byes, row.points) for row in rows.values()] == [
        ("e1", 4, 1, 12),
        ("e2", 4, 1, 9),
        ("e3", 4, 1, 6),
        ("e4", 4, 1, 3),
        ("e5", 4, 1, 0),
    ]


def test_byes_that_cannot_soon_be_equal_are_worth_nothing():
    rows = round_robin(11, (5, 5, 5)).finish().standings()
    assert len({row.byes for row in rows.values()}) > 1
    assert rows["e11"].points == 0


def test_the_one_bye_that_each_has_in_twos_is_paid_unless_some_never_get_theirs():
    assert list(round_robin(5, PAIRS).finish().points().values()) == [5, 4, 3, 2, 1]
    club = round_robin(5, PAIRS).play()
    club.do(commands.Stop("closing time"))
    assert club.finish().points()[club.round.byes[0]] == 0


@pytest.mark.parametrize("leaver", ["e1", "e6"])
@pytest.mark.parametrize("played", [1, 2])
def test_the_games_of_one_who_played_under_half_count_for_nobody(leaver, played):
    club = leaves_after(played, round_robin(6, PAIRS), leaver)
    stayers = sorted(club.state.active, key=by_number)
    assert club.points() == dict(zip(stayers, [4, 3, 2, 1, 0], strict=True)) | {leaver: 0}
    assert {club.standings()[one].games for one in stayers} == {4}
    rounds = tournament_view(club.moment, None, lambda _: None).rounds
    shown = [seat.points for round in rounds for table in round.tables for seat in table.result]
    assert sum(shown) == 10


def test_one_who_played_half_keeps_their_games_and_loses_the_rest():
    points = leaves_after(3, round_robin(6, PAIRS), "e6").points()
    assert list(points.values()) == [5, 4, 3, 2, 1, 0]


def test_at_a_larger_table_the_others_are_placed_as_if_the_leaver_had_not_been_there():
    club = round_robin(16).play()
    others = sorted(club.table_of("e1").entrants, key=by_number)[1:]
    club.do(commands.Drop("e1"))
    assert [club.points()[one] for one in ("e1", *others)] == [0, 3, 1.5, 0]
    club.do(commands.Attend("e1"))
    assert [club.points()[one] for one in ("e1", *others)] == [3, 2, 1, 0]


def test_a_tournament_made_under_the_first_rules_keeps_them():
    club = round_robin(5, rules_version=1).finish()
    assert (len(club.state.rounds), sum(club.points().values())) == (3, 3 * 6 + 3 * 3)
    assert sum(leaves_after(1, round_robin(6, PAIRS, rules_version=1)).points().values()) == 15
