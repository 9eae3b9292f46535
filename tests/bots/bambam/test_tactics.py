"""What the search is given to work with."""

from random import Random

from bots.bambam import BambamTactics
from bots.local_table import LocalTable
from bots.roster import choose
from bots.situation import situation_of
from games.bambam.actions import Collect, Cook, UseItem
from tests.games.bambam.kitchen import bambam, rules


def prospects(game):
    return BambamTactics(game.game).prospects(game.state, 0)


def test_points_cards_and_useful_items_each_raise_a_seats_prospects():
    plain = prospects(bambam(["M1", "M1"], items=["cctv", "cctv"]))
    assert prospects(bambam(["M1", "M1"], items=["cctv", "cctv"], claimed=["MPU"])) > plain
    assert prospects(bambam(["M1 P1", "M1"], items=["cctv", "cctv"])) > plain
    assert prospects(bambam(["M1", "M1"], items=["cloche", "cctv"])) > plain


def test_a_narrow_win_is_worth_far_more_than_a_narrow_loss():
    won, lost = bambam(claimed=["MMP", "MPU"]), bambam(claimed=["MPU", "MMP"])
    won.state.over = lost.state.over = True
    assert prospects(won) > 0.75 > 0.25 > prospects(lost)


def test_candidates_keep_every_recipe_one_card_of_a_type_and_thefts_from_the_leader():
    game = bambam(
        ["M1 P1 C1", "U1", "U1"], items=["tongs"], claimed=["", "", "MPU"], row="M1 M2 M3 M4 M5"
    )
    situation = situation_of(game.game, game.state, list)
    assert set(BambamTactics(game.game).candidates(situation)) == {
        Collect("row", "M1"),
        Collect("deck"),
        Cook(game.id_of("MPC")),
        UseItem("tongs", 2),
    }


def test_greedy_beats_random():
    game, rng, wins = rules(), Random(0), 0
    for seed in range(40):
        table = LocalTable(game, bytes([seed]))
        while situation := table.situation():
            table.play(choose(("greedy", "random")[situation.seat], situation, rng))
        wins += table.state.score(0) > table.state.score(1)
    assert wins >= 36
