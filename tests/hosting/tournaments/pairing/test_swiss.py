"""Swiss pairing keeps its aims in order, and is the best there is in a small field."""

import os
import subprocess
import sys
from hashlib import sha256
from itertools import combinations

import pytest
from msgspec.structs import replace

from games.chance import Chance
from hosting.tournaments.pairing.field import Contender, Pairing
from hosting.tournaments.pairing.sizes import TableSize, table_sizes
from hosting.tournaments.pairing.swiss import swiss
from tests.hosting.tournaments.pairing.fields import after, newcomers, rematches

PAIRS, FOURS = TableSize(2, 2, 2), TableSize(3, 4, 4)


def rounds(entrants, size, count, seed="seed"):
    field = newcomers(entrants)
    for number in range(count):
        chance = Chance(seed.encode(), number)
        pairing = swiss(field, size, chance)
        yield field, pairing
        field = after(field, pairing, chance, size.preferred)


def every_pairing(ids, sizes, allowed=lambda table: True):
    """Brute force. A table of one is a bye."""
    if not ids:
        yield []
    for size in set(sizes):
        later = list(sizes)
        later.remove(size)
        for others in combinations(ids[1:], size - 1):
            if allowed(table := (ids[0], *others)):
                rest = [one for one in ids if one not in table]
                yield from ([table, *tables] for tables in every_pairing(rest, later, allowed))


def faults(field, groups):
    """The aims as the host's guide states them, the weightiest first."""
    by_id = {one.id: one for one in field}
    byes = [by_id[group[0]] for group in groups if len(group) == 1]
    gaps = [by_id[a].points - by_id[b].points for t in groups for a, b in combinations(t, 2)]
    levels = sorted({one.points for one in field})
    return (
        sum(one.byes for one in byes),
        rematches(field, groups),
        sum(levels.index(one.points) for one in byes),
        sum(gap**2 for gap in gaps),
    )


@pytest.mark.parametrize(
    ("entrants", "size"),
    [
        (9, PAIRS),
        (10, PAIRS),
        (5, FOURS),
        (7, FOURS),
        (10, FOURS),
        (11, FOURS),
        (12, FOURS),
        (7, TableSize(2, 2, 3)),
        (9, TableSize(3, 3, 3)),
        (10, TableSize(3, 3, 3)),
        (9, TableSize(4, 4, 4)),
        (11, TableSize(5, 6, 6)),
    ],
)
def test_brute_force_finds_nothing_better(entrants, size):
    sizes = table_sizes(entrants, size)
    sizes += [1] * (entrants - sum(sizes))
    possible = list(every_pairing([one.id for one in newcomers(entrants)], sizes))
    for field, pairing in rounds(entrants, size, 5):
        found = faults(field, pairing.tables + [[bye] for bye in pairing.byes])
        assert found == min(faults(field, groups) for groups in possible)


@pytest.mark.parametrize(("entrants", "repeated"), [(8, 4), (12, 3), (16, 0)])
def test_two_rounds_at_tables_of_four_reach_the_known_minimum(entrants, repeated):
    played = rounds(entrants, FOURS, 2)
    assert sum(rematches(field, pairing.tables) for field, pairing in played) == repeated


@pytest.mark.parametrize(("entrants", "count"), [(20, 5), (24, 6), (28, 6)])
def test_a_pairing_without_rematches_is_found_when_one_exists(entrants, count):
    for field, pairing in rounds(entrants, FOURS, count):
        met = {one.id: set(one.opponents) for one in field}
        fresh = every_pairing(
            list(met),
            [4] * (entrants // 4),
            lambda t, met=met: all(met[a].isdisjoint(t) for a in t),
        )
        assert (rematches(field, pairing.tables) == 0) == any(fresh)


def test_the_only_fresh_pairing_is_found_although_it_joins_first_and_last():
    ids = [f"e{number}" for number in range(80)]
    field = [
        Contender(one, -index, tuple(other for other in ids if other not in (one, ids[~index])))
        for index, one in enumerate(ids)
    ]
    assert rematches(field, swiss(field, PAIRS, Chance(b"")).tables) == 0


@pytest.mark.parametrize(
    ("entrants", "size"),
    [(7, PAIRS), (5, FOURS), (7, TableSize(4, 4, 4)), (23, TableSize(5, 5, 5))],
)
def test_all_are_placed_once_and_nobody_has_a_second_bye_while_someone_has_none(entrants, size):
    for field, pairing in rounds(entrants, size, 9):
        placed = [one for table in pairing.tables for one in table] + pairing.byes
        assert sorted(placed) == sorted(one.id for one in field)
        byes = [one.byes + (one.id in pairing.byes) for one in field]
        assert max(byes) - min(byes) <= 1


def test_the_bye_goes_to_the_lowest_score_unless_that_forces_a_rematch():
    ana, ben, cai = Contender("ana", 2), Contender("ben", 1), Contender("cai", 0)
    assert swiss([ana, ben, cai], PAIRS, Chance(b"")).byes == ["cai"]
    ana, ben = replace(ana, opponents=("ben",)), replace(ben, opponents=("ana",))
    assert swiss([ana, ben, cai], PAIRS, Chance(b"")).byes == ["ben"]


def test_among_equals_the_small_table_goes_to_those_who_have_not_had_one():
    field = [replace(one, small_tables=index < 8) for index, one in enumerate(newcomers(11))]
    small = min(swiss(field, FOURS, Chance(b"")).tables, key=len)
    assert sorted(small) == ["e10", "e8", "e9"]


@pytest.mark.parametrize("size", [PAIRS, FOURS])
def test_among_equals_every_first_seat_goes_to_someone_who_has_not_had_it(size):
    due = 12 // size.preferred
    field = [replace(one, seats=(int(index < due),)) for index, one in enumerate(newcomers(12))]
    firsts = {table[0] for table in swiss(field, size, Chance(b"")).tables}
    assert firsts == {one.id for one in field[:due]}


def test_at_one_table_everyone_has_every_seat_in_turn():
    orders = [pairing.tables[0] for _, pairing in rounds(4, FOURS, 4)]
    assert all(len(set(sitters)) == 4 for sitters in zip(*orders, strict=True))


def test_huge_gaps_in_points_never_outweigh_a_rematch():
    field = after(newcomers(4), Pairing([["e0", "e1"], ["e2", "e3"]], []), Chance(b""))
    field = [replace(one, points=index // 2 * 10**12 + index) for index, one in enumerate(field)]
    assert rematches(field, swiss(field, PAIRS, Chance(b"")).tables) == 0


def fingerprint(seed="seed"):
    played = [rounds(entrants, size, 4, seed) for entrants, size in ((101, PAIRS), (19, FOURS))]
    return sha256(repr([pairing for one in played for _, pairing in one]).encode()).hexdigest()[:16]


def test_a_seed_gives_the_same_tables_in_any_process_and_every_later_version():
    code = "from tests.hosting.tournaments.pairing.test_swiss import *; print(fingerprint())"
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "7"}, text=True
    )
    assert elsewhere.strip() == fingerprint() == "e6ffe3b50baaf7e8"
    assert fingerprint("another") != fingerprint()


def test_a_tight_field_of_large_tables_is_paired_without_rematches():
    """By the fifth round so few fresh tables are left that swaps alone do not find them."""
    played = rounds(48, TableSize(6, 6, 6), 5, "a")
    assert [rematches(field, pairing.tables) for field, pairing in played] == [0] * 5
