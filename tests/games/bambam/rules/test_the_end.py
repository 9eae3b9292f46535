"""The last turns, and the score."""

from games.bambam.actions import Pass
from games.bambam.events.turns import EndTriggered
from games.protocol import ranks
from tests.games.bambam.kitchen import bambam

THREE = "MPU MUC PUC"
WEAK, STRONG = "M1 P2 C3", "M6 P6 C6"


def places(game):
    return ranks([(score.points, *score.tie_break) for score in game.game.scores(game.state)])


def test_a_third_recipe_does_not_end_the_game():
    game = bambam([WEAK, ""], claimed=["MPU MUC"]).cook(0, "MPC").passes(1)
    assert game.idle(1).asked == (0, "turn")


def test_after_a_fourth_recipe_every_other_seat_has_one_more_turn():
    game = bambam([WEAK, "", ""], claimed=[THREE]).cook(0, "MPC").passes(1, 2)
    assert game.idle(1, 2).asked is None
    assert (game.state.ending, game.game.stalled(game.state)) == ("fourth_recipe", False)
    game.refuses(Pass(), "the game is over")


def test_when_a_challenger_triggers_the_end_the_last_turns_start_left_of_the_active_seat():
    game = bambam([WEAK, "", STRONG, ""], claimed=["", "", THREE])
    game.cook(0, "MPC").passes(1).challenge(2).passes(3)
    assert game.idle(1, 3, 0).asked is None


def test_the_current_turn_finishes():
    game = bambam([WEAK, ""], items=["gift_card"], claimed=[THREE]).cook(0, "MPC").passes(1)
    assert game.use(0, "gift_card").idle(1).asked is None


def test_drawing_the_last_recipe_card_triggers_the_end():
    game = bambam([WEAK, ""], recipes_left=1).cook(0, "MPC").passes(1)
    assert (game.idle(1).asked, game.state.ending) == (None, "last_recipe_drawn")


def test_a_cook_book_that_takes_the_last_recipe_triggers_the_end():
    game = bambam(["", "", ""], items=["cook_book"], recipes_left=1).use(0, "cook_book")
    assert game.idle(0, 1, 2).asked is None


def test_the_seat_that_triggered_the_end_may_still_challenge():
    game = bambam([WEAK + " M6 M6 P6", "M1 M2 P3"], recipes=["MPC", "MMP"], claimed=[THREE])
    game.cook(0, "MPC", WEAK).passes(1).cook(1, "MMP").challenge(0)
    assert (len(game.state.claimed[0]), game.asked) == (5, None)


def test_the_end_is_triggered_once():
    game = bambam([WEAK, "M1 M2 P3", ""], recipes=["MPC", "MMP"], claimed=[THREE, "PPC UUM CCU"])
    game.cook(0, "MPC").passes(1, 2).cook(1, "MMP").passes(2, 0)
    assert (game.idle(2).asked, len(game.seen(0, EndTriggered))) == (None, 1)


def test_twenty_full_rounds_with_no_claim_end_the_game():
    game = bambam([WEAK, "", ""]).cook(0, "MPC").passes(1, 2).idle(*[1, 2, 0] * 19, 1, 2)
    assert game.asked == (0, "turn")
    assert (game.idle(0).asked, game.game.stalled(game.state)) == (None, True)
    assert places(game) == [1, 2, 2]


def test_the_score_is_recipes_and_two_for_each_mr_guguk_and_item():
    game = bambam(["M6 M6", ""], claimed=["MPU MMMUU"], private=["MMP"], items=["cctv wagyu tongs"])
    game.state.guguks[0] = 2
    score = game.game.scores(game.state)[0]
    assert (score.points, score.breakdown) == (24, {"recipes": 14, "guguk": 4, "items": 6})


def test_points_come_first_then_more_recipes_and_then_the_place_is_shared():
    game = bambam(["", "", "", ""], claimed=["MMPUC", "MPU MUC", "PPMUC", "MMMUU"])
    assert places(game) == [3, 2, 3, 1]
