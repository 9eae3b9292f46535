"""A knockout keeps the best seeds apart, and loses nobody who went through."""

from msgspec.structs import replace

from games.chance import Chance
from hosting.tournaments.pairing.field import Contender
from hosting.tournaments.pairing.knockout import going_through, knockout
from hosting.tournaments.pairing.sizes import TableSize


def drawn(seeds, *size):
    field = [one if isinstance(one, Contender) else Contender(one) for one in seeds]
    pairing = knockout(field, TableSize(*size), Chance(b""))
    return ["".join(sorted(table)) for table in pairing.tables], pairing.byes


def test_the_best_seed_meets_the_worst():
    assert drawn("abcdefgh", 2, 2, 2) == (["ah", "bg", "cf", "de"], [])
    assert drawn("abcdefgh", 3, 4, 4) == (["adeh", "bcfg"], [])


def test_a_cut_that_does_not_divide_loses_nobody():
    assert drawn("abcdefg", 3, 4, 4) == (["ade", "bcfg"], [])
    assert drawn("abcde", 3, 4, 4) == (["bcde"], ["a"])


def test_the_best_seed_has_no_second_bye_while_another_has_none():
    assert drawn([replace(Contender("a"), byes=1), "b", "c"], 2, 2, 2) == (["ac"], ["b"])


def test_the_top_of_each_table_and_the_byes_go_through():
    assert going_through(["ebc", "dfg"], "a", "abcdefg", 1, 3) == list("ade")
    assert going_through(["ebc", "dfg"], "a", "abcdefg", 2, 3) == list("abdef")


def test_every_table_knocks_someone_out():
    assert going_through(["ead", "cb"], "", "abcde", 2, 2) == list("ace")


def test_one_who_left_makes_way_for_the_next_at_the_table():
    assert going_through(["ad", "bc"], "", "bcd", 1, 2) == list("bd")


def test_the_best_runner_up_fills_a_final_that_would_be_too_small():
    assert going_through(["ahde", "bgcf"], "", "abcdefgh", 1, 3) == list("abg")
