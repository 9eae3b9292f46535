"""Each format runs from its first round to its podium."""

import random
from itertools import combinations, combinations_with_replacement

import pytest

from hosting.tournaments import refusals
from hosting.tournaments.commands import (
    Attend,
    CorrectResult,
    Disqualify,
    Drop,
    MoveOn,
    Reinstate,
    ReleaseRound,
    VoidTable,
)
from hosting.tournaments.progress import undecided
from tests.hosting.tournaments.club import Club, by_number


def test_a_club_night_of_seven_plays_its_rounds_and_finishes():
    club = Club(7).start().finish()
    assert [sorted(sizes) for sizes in club.shape()] == [[3, 4]] * 3
    assert next(iter(club.points().items())) == ("e1", 9)


def test_the_same_seed_gives_the_same_rounds():
    first, same, other = (Club(12, seed=seed).start().finish().state.rounds for seed in "aab")
    assert first == same != other


def test_a_round_that_is_paired_twice_has_one_set_of_tables():
    club = Club(8).start()
    assert not club.do(MoveOn(), None)
    assert not club.do(ReleaseRound(1))
    assert len(club.state.rounds) == 1


def test_an_outcome_that_is_collected_twice_counts_once():
    club = Club(8).start()
    table = club.round.tables[0]
    assert club.report(table, [1, 2, 3, 4])
    assert not club.report(table, [4, 3, 2, 1])


def test_while_one_table_of_the_last_round_plays_the_tournament_is_not_finished():
    club = Club(8, rounds=1).start()
    club.report(club.round.tables[0], [1, 2, 3, 4])
    assert club.move_on().state.status == "playing"
    assert club.play().move_on().state.status == "finished"


def test_a_manual_round_waits_for_its_release_and_is_the_one_previewed():
    club = Club(9, manual_rounds=True).start()
    with pytest.raises(refusals.TableInPlay):
        club.do(ReleaseRound(2))
    assert len(club.play().move_on().state.rounds) == 1
    previewed = club.preview()
    with pytest.raises(refusals.NotHost):
        club.do(ReleaseRound(2), "p1")
    with pytest.raises(refusals.NoSuchRound):
        club.do(ReleaseRound(3))
    club.do(ReleaseRound(2))
    assert [t.entrants for t in club.move_on().round.tables] == [
        t.entrants for t in previewed.tables
    ]


@pytest.mark.parametrize(
    "terms",
    [
        {},
        {"top_cut": 4},
        {"manual_rounds": True},
        {"format": "knockout"},
        {"format": "round_robin"},
    ],
)
def test_when_everyone_withdraws_it_ends_cleanly(terms):
    club = Club(8, **terms).start()
    for entrant in club.state.active:
        club.do(Drop(entrant))
    assert len(club.finish().state.rounds) == 1
    assert len(club.standings()) == 8


@pytest.mark.parametrize(("drop_absent", "status"), [(True, "dropped"), (False, "active")])
def test_a_no_show_scores_nothing_and_is_dropped_unless_the_host_chose_not(drop_absent, status):
    club = Club(4, points=(5, 3, 2, 1), drop_absent=drop_absent).start()
    table = club.round.tables[0]
    club.report(table, [1, 2, 3, 4], absent=[table.entrants[3]])
    row = club.standings()[table.entrants[3]]
    assert (row.points, row.status) == (0, status)


@pytest.mark.parametrize(("entrants", "size"), [(5, (2, 2, 2)), (6, (2, 2, 2)), (7, (3, 4, 4))])
def test_in_a_round_robin_everyone_meets_everyone(entrants, size):
    club = Club(entrants, format="round_robin", size=size).start().finish()
    met = [pair for t in club.state.tables() for pair in combinations(sorted(t.entrants), 2)]
    assert set(met) == set(combinations(club.state.entrants, 2))
    assert size[1] > 2 or len(met) == len(set(met))


@pytest.mark.parametrize(
    ("entrants", "size", "advance", "shape"),
    [
        (8, (2, 2, 2), 1, [[2] * 4, [2, 2], [2]]),
        (5, (2, 2, 2), 1, [[2, 1, 1, 1], [2, 2], [2]]),
        (16, (3, 4, 4), 1, [[4] * 4, [4]]),
        (16, (3, 4, 4), 2, [[4] * 4, [4, 4], [4]]),
        (8, (3, 4, 4), 1, [[4, 4], [3]]),
        (8, (2, 4, 4), 1, [[4, 4], [2]]),
    ],
)
def test_a_knockout_narrows_to_a_final_whose_order_is_the_podium(entrants, size, advance, shape):
    club = Club(entrants, format="knockout", size=size, advance=advance).start().finish()
    final = sorted(club.round.entrants, key=by_number)
    assert club.shape() == shape
    assert list(club.standings())[: len(final)] == final


@pytest.mark.parametrize("cut", [2, 4, 5, 6, 7, 20])
def test_nobody_who_made_the_cut_is_lost(cut):
    club = Club(12, rounds=1, top_cut=cut).start().play()
    qualified = list(club.standings())[:cut]
    assert sorted(club.move_on().round.entrants) == sorted(qualified)
    assert sorted(list(club.finish().standings())[:cut]) == sorted(qualified)


def test_the_cut_decides_the_podium_and_gives_no_points():
    club = Club(8, rounds=2, top_cut=4).start().play().move_on().play()
    points, seeds = club.points(), list(club.standings())
    club.finish(strength=lambda one: -seeds.index(one))
    assert list(club.standings()) == seeds[3::-1] + seeds[4:]
    assert club.points() == points
    assert club.standings()[seeds[3]].decided_by == "knockout"


def test_one_who_left_gives_their_place_in_the_cut_to_the_next():
    club = Club(8, rounds=1, top_cut=4).start().play()
    seeds = list(club.standings())
    club.do(Drop(seeds[0]))
    assert sorted(club.move_on().round.entrants) == sorted(seeds[1:5])


def test_a_tied_knockout_table_is_won_by_the_better_seed():
    club = Club(8, rounds=1, top_cut=4, size=(2, 2, 2)).start().play()
    seeds = list(club.standings())
    club.finish(strength=lambda one: 0)
    assert sorted(club.round.entrants) == sorted(seeds[:2])
    assert list(club.standings()) == seeds


@pytest.mark.parametrize("seed", range(60))
def test_whatever_happens_every_round_is_sound_and_the_tournament_ends(seed):
    luck = random.Random(seed)
    size = luck.choice([(2, 2, 2)] * 9 + list(combinations_with_replacement(range(2, 6), 3)))
    format = luck.choice(["swiss", "knockout", "round_robin"])
    cut = None if format == "knockout" else luck.choice([None, 2, 5, 8])
    club = Club(
        luck.randint(5, 10), format=format, size=size, top_cut=cut, advance=luck.randint(1, 2)
    )
    club.start()
    for _ in range(70):
        assert len(set(club.round.entrants)) == len(club.round.entrants)
        assert set(club.round.entrants) <= set(club.state.active)
        assert all(min(size[0], cut or 6) <= len(t.entrants) <= size[2] for t in club.round.tables)
        club.play(lambda one: luck.randrange(4))
        club.do(luck.choice([Drop, Attend, Attend])(luck.choice(list(club.state.entrants))))
        if club.round.tables and luck.random() < 0.2:
            club.do(VoidTable(club.round.tables[0].id, "spilt wine"))
        for table in undecided(club.state):
            club.do(CorrectResult(table.id, "by lot", tuple(range(len(table.entrants)))))
        if club.move_on().state.status == "finished":
            break
    assert club.state.status == "finished"
    assert [row.rank for row in club.standings().values()] == list(
        range(1, len(club.state.entrants) + 1)
    )


@pytest.mark.parametrize(("entrants", "lane"), [(7, "quick"), (101, "slow")])
def test_a_large_field_is_paired_in_the_slow_lane_and_followed_in_the_quick(entrants, lane):
    club = Club(entrants)
    club.do(ReleaseRound(1))
    assert club.decider.due(club.state).lane == lane
    assert club.decider.due(club.move_on().state).lane == "quick"


def test_one_reinstated_into_a_round_robin_that_began_without_them_does_not_keep_it_going():
    club = Club(4, format="round_robin", size=(2, 2, 2))
    club.do(Disqualify("e4", "a mistake"))
    club.start().play().do(Reinstate("e4", "sorry"))
    for entrant in ("e2", "e3"):
        club.do(Drop(entrant))
    assert club.move_on().state.status == "finished"
