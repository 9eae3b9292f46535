"""Whole Swiss events and cuts: who has the byes, who meets again, and who is kept apart."""

from collections import Counter
from hashlib import sha256
from itertools import combinations
from random import Random

import pytest

from hosting.tournaments import commands
from hosting.tournaments.pairing.knockout import bye_count
from hosting.tournaments.pairing.sizes import TableSize
from tests.hosting.tournaments.club import Club

PAIRS = (2, 2, 2)


def most_meetings(club):
    tables = club.state.tables()
    return max(Counter(p for t in tables for p in combinations(sorted(t.entrants), 2)).values())


def by_lot(seed):
    luck = Random(seed)
    return lambda _: luck.random()


@pytest.mark.parametrize("entrants", [5, 9, 13, 17])
@pytest.mark.parametrize("seed", "12345")
def test_the_second_bye_goes_to_one_with_the_fewest_points(entrants, seed):
    club = Club(entrants, size=PAIRS, seed=seed).start().play()
    (bye,) = club.preview().byes
    assert club.points()[bye] == 0


@pytest.mark.parametrize(
    ("entrants", "seats", "rounds"),
    [(6, 2, 4), (6, 2, 5), (5, 2, 5), (7, 2, 7), (8, 2, 7), (10, 2, 9), (15, 2, 15), (9, 3, 4)],
)
@pytest.mark.parametrize("seed", "abc")
def test_a_small_field_plays_as_many_rounds_as_it_can_without_a_rematch(
    entrants, seats, rounds, seed
):
    club = Club(entrants, size=(seats,) * 3, rounds=rounds, seed=seed).start()
    assert most_meetings(club.finish(by_lot(seed))) == 1


def test_six_play_four_rounds_without_a_rematch_when_the_lower_number_wins():
    assert most_meetings(Club(6, size=PAIRS, rounds=4, seed="c").start().finish()) == 1


def test_with_more_rounds_than_opponents_the_rematches_come_last():
    club = Club(6, size=PAIRS, rounds=7, seed="c").start()
    for _ in range(4):
        club.play().move_on()
    assert most_meetings(club) == 1


@pytest.mark.parametrize(("entrants", "size"), [(4, PAIRS), (7, PAIRS), (8, (3, 4, 4))])
def test_two_who_are_kept_apart_do_not_meet_even_if_others_must_meet_again(entrants, size):
    club = Club(entrants, size=size, rounds=7)
    club.state.apart = frozenset({frozenset({"e1", "e2"})})
    tables = club.start().finish().state.tables()
    assert not any({"e1", "e2"} <= set(table.entrants) for table in tables)


@pytest.mark.parametrize("size", [PAIRS, (3, 4, 4)])
def test_a_knockout_keeps_them_apart_until_it_cannot(size):
    club = Club(8, format="knockout", size=size)
    pair = frozenset(club.preview().tables[0].entrants[:2])
    club.state.apart = frozenset({pair})
    club.start().finish(lambda one: one not in pair)
    first, *_, final = club.state.rounds
    assert not any(pair <= set(table.entrants) for table in first.tables)
    assert pair <= set(final.tables[0].entrants)


def test_in_a_round_robin_even_they_meet():
    club = Club(7, format="round_robin")
    club.state.apart = frozenset({frozenset({"e1", "e2"})})
    assert club.start().finish().shape() == Club(7, format="round_robin").start().finish().shape()


@pytest.mark.parametrize("entrants", [7, 8])
def test_the_first_two_seeds_skip_the_first_round_of_a_cut_of_six(entrants):
    club = Club(entrants, size=PAIRS, rounds=1, top_cut=6, bye_points=5).start().play()
    seeds = list(club.standings())
    assert club.move_on().round.byes == tuple(seeds[:2])
    assert club.finish().shape()[1:] == [[2, 2, 1, 1], [2, 2], [2]]


@pytest.mark.parametrize(
    ("size", "advance"), [(PAIRS, 1), ((3, 4, 4), 1), ((3, 4, 4), 2), ((4, 4, 4), 1)]
)
def test_only_the_first_round_of_a_knockout_has_byes(size, advance):
    for entrants in range(size[0], 24):
        club = Club(entrants, format="knockout", size=size, advance=advance).start().finish()
        assert not any(round.byes for round in club.state.rounds[1:]), club.shape()


def test_in_twos_the_byes_fill_the_field_to_a_power_of_two():
    for entrants in (2, 3, 100, 1024, 1025, 2000):
        full = entrants + bye_count(entrants, TableSize(*PAIRS), 1)
        assert full.bit_count() == 1 and full < 2 * entrants


def test_a_seed_with_a_bye_who_leaves_does_not_stop_the_knockout():
    club = Club(6, format="knockout", size=PAIRS).start()
    club.do(commands.Drop(club.round.byes[0]))
    assert club.finish().shape() == [[2, 2, 1, 1], [2, 1], [2]]


def test_this_version_of_the_pairing_always_gives_these_rounds():
    """If they must change, so must `PAIRING_VERSION`, or stored tournaments stop verifying."""
    clubs = [
        Club(7, size=PAIRS, rounds=7, top_cut=6),
        Club(9, size=(3, 3, 3), rounds=4),
        Club(12, format="round_robin"),
        Club(5, format="round_robin"),
        Club(20, format="knockout"),
    ]
    rounds = [round.entrants for club in clubs for round in club.start().finish().state.rounds]
    assert sha256(repr(rounds).encode()).hexdigest()[:16] == "fe5fc3acf48a3c59"
