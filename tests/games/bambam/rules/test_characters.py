"""Module A: each character's ability."""

from games.bambam.actions import Cook, Draft, DrawBlind
from games.bambam.events.cooking import Served
from games.bambam.events.supply import DrewRecipe, Peeked
from games.secrecy import Onlooker
from tests.games.bambam.kitchen import bambam, dealt


def test_bambam_may_draw_three_blind_in_place_of_both_picks():
    game = bambam(characters=["bambam"], deck="C1 C2 C3 C4").act(0, DrawBlind())
    assert (game.hand(0), game.asked) == ("C1 C2 C3", (1, "turn"))
    game.refuses(DrawBlind(), "only Bambam")


def test_bambam_cannot_draw_blind_after_a_pick():
    bambam(characters=["bambam"]).take(0, "M1").refuses(DrawBlind(), "second pick")


def test_sig_coro_keeps_eight_cards():
    game = bambam(["M1 " * 7, ""], characters=["sig_coro"]).take(0, "P2", "U3").discard(0, "M1")
    assert (len(game.state.hands[0]), game.asked) == (8, (1, "turn"))


def test_cindy_starts_with_three_recipes_that_only_she_sees_and_that_score_nothing():
    game = dealt(first_seat=0, modules=["characters"], character_choice="draft")
    game.act(1, Draft("cindy")).act(0, Draft("turtul"))
    own, others = game.view(1).seats[1], game.view(0).seats[1]
    assert (len(own.private_recipes), own.score) == (3, 0)
    assert (others.private_recipes, others.private_recipe_count) == (None, 3)
    assert [event.recipe for event in game.seen(0, DrewRecipe)] == [None] * 3


def test_only_its_holder_initiates_a_private_recipe():
    game = bambam(["M1 P1 U1", ""], private=["", "MPU"])
    game.refuses(Cook(game.id_of("MPU")), "neither in the row nor one of your own")


def test_initiating_a_private_recipe_shows_it_and_a_challenger_may_win_it():
    game = bambam(["M1 P2 U3", "M6 P6 U6"], private=["MPU MUC"]).cook(0, "MPU")
    assert game.view(1).cooking.recipe.ingredients == ("meat", "potato", "mushroom")
    assert game.challenge(1).has_claimed(1, "MPU")
    assert game.state.private_recipes[0] == (game.id_of("MUC"),)


def test_a_private_recipe_has_no_slot_to_refill_and_no_mr_guguk():
    game = bambam(["M1 P2 U3", ""], private=["MPU"], guguk=0).cook(0, "MPU").passes(1)
    assert (len(game.state.recipe_deck), game.state.guguk_slot) == (10, 0)
    assert game.state.guguks == [0, 0]


def test_pikpok_sees_the_top_card_all_through_his_turn_and_only_then():
    game = bambam(characters=[None, "pikpok"], deck="C1 C2 C3 C4 C5 C6")
    assert game.take(0, "deck").view(1).deck_top is None
    assert game.take(0, "deck").view(1).deck_top == "C3"
    assert game.take(1, "M1").view(1).deck_top == "C4"
    assert game.view(0).deck_top is game.view(Onlooker.SPECTATOR).deck_top is None
    assert game.take(1, "deck").view(1).deck_top is None
    assert [event.card for event in game.seen(1, Peeked)] == ["C3", "C4", "C5"]
    assert [event.card for event in game.seen(0, Peeked)] == [None] * 3


def test_an_empty_deck_is_remade_for_pikpok_to_look_at():
    game = bambam(characters=[None, "pikpok"], deck="C1 C2", discards="U6").idle(0)
    assert game.view(1).deck_top == "U6"


def test_rangga_draws_one_when_he_wins():
    game = bambam(["M1 P1 C1", ""], characters=["rangga"], deck="U6 U5")
    assert game.cook(0, "MPC").passes(1).hand(0) == "U6"


def test_rangga_draws_one_after_the_losers_when_he_loses():
    game = bambam(["M1 P2 C3", "M6 P6 C6", "M1 P2 C3"], characters=["rangga"], deck="U1 U2 U3")
    game.cook(0, "MPC").challenge(1).challenge(2)
    assert (game.hand(0), game.hand(2)) == ("U1 U3", "U2")


def test_rangga_draws_when_he_challenges_and_not_when_he_declines():
    def game():
        return bambam(["M1 P2 C3", "M6 P6 C6"], characters=[None, "rangga"]).cook(0, "MPC")

    assert game().challenge(1).hand(1) == "U2"
    assert game().passes(1).hand(1) == "C6 M6 P6"


def test_rangga_draws_nothing_for_a_dish_that_is_never_revealed():
    game = bambam(["M1 P2 C3", ""], items=["", "cloche"], characters=["rangga"])
    assert game.cook(0, "MPC").passes(1).use(1, "cloche", on=0).hand(0) == "C3 M1 P2"


def test_turtul_sees_the_initiators_dish_and_no_challengers_before_he_answers():
    game = bambam(["M1 P2 C3", "M6 P6 C6", ""], characters=[None, None, "turtul"])
    game.cook(0, "MPC").challenge(1)
    assert [dish.cards for dish in game.view(2).cooking.dishes] == [("C3", "M1", "P2"), None]
    assert [event.dish for event in game.seen(2, Served)] == [("C3", "M1", "P2"), None]
    assert game.view(1).cooking.dishes[0].cards is game.seen(1, Served)[0].dish is None
