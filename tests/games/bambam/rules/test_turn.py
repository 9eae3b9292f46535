"""Collecting, and the hand limit."""

from games.bambam.actions import Collect, Cook, Discard, EndTurn
from games.bambam.events.turns import Picked
from games.secrecy import Onlooker
from tests.games.bambam.kitchen import bambam

SIX = "M1 M2 M3 M4 M5 M6"


def test_turns_go_clockwise():
    assert bambam(["", "", ""]).idle(0, 1, 2).asked == (0, "turn")


def test_collecting_is_two_picks_each_from_the_row_or_the_deck():
    game = bambam(deck="C6 U6").take(0, "deck")
    assert game.asked == (0, "collect")
    game.take(0, "P2")
    assert (game.hand(0), game.asked) == ("C6 P2", (1, "turn"))


def test_the_row_refills_after_each_pick():
    game = bambam(row="M1 P2 U3 C4 M5", deck="C6 U6").take(0, "P2", "C6")
    assert game.state.row == ["M1", "U6", "U3", "C4", "M5"]


def test_equal_cards_in_the_row_are_one_choice():
    assert bambam(row="M1 M1 M1 P2 P2").actions == [
        Collect("deck"),
        Collect("row", "M1"),
        Collect("row", "P2"),
    ]


def test_only_its_taker_sees_a_card_from_the_deck():
    game = bambam(deck="C6").take(0, "deck")
    assert [game.seen(seat, Picked)[0].card for seat in (0, 1)] == ["C6", None]


def test_a_seat_collects_or_cooks_but_not_both():
    game = bambam(["M1 P1 C1", ""]).take(0, "deck")
    game.refuses(Cook(game.id_of("MPC")), "make your second pick")


def test_an_empty_deck_is_remade_from_the_discards():
    game = bambam(deck="", discards="C6 C6 C6").take(0, "deck")
    assert (game.hand(0), game.state.deck, game.state.discards) == ("C6", ["C6", "C6"], [])


def test_a_draw_takes_the_last_of_the_deck_before_the_remade_one():
    game = bambam(items=["gift_card"], deck="M6", discards="C1 C1 C1 C1").use(0, "gift_card")
    assert game.hand(0) == "C1 C1 M6"


def test_with_no_deck_or_discards_the_row_shrinks():
    game = bambam(row="M1 P2 U3", deck="")
    game.refuses(Collect("deck"), "pick from the row")
    assert game.take(0, "M1", "P2").state.row == ["U3"]


def test_with_no_cards_anywhere_a_seat_draws_what_there_is():
    game = bambam(row="M1", deck="").take(0, "M1", "deck")
    assert (game.hand(0), game.asked) == ("M1", (1, "turn"))


def test_a_short_row_fills_again_once_there_are_discards():
    game = bambam([SIX, ""], row="P1", deck="").take(0, "P1", "deck").discard(0, "M6")
    assert game.state.row == ["M6"]


def test_nobody_initiates_during_their_own_first_turn():
    game = bambam(["M1 P1 C1", "M1 P1 C1"])
    game.state.turn = 1
    cook = Cook(game.id_of("MPC"))
    for seat in (0, 1):
        game.refuses(cook, "first turn")
        game.idle(seat)
    assert cook in game.actions


def test_a_hand_over_six_is_discarded_one_card_at_a_time_face_up():
    game = bambam([SIX, ""]).take(0, "P2", "U3").discard(0, "M1")
    assert game.asked == (0, "discard")
    game.refuses(Discard("M1"), "you hold no meat 1")
    game.discard(0, "U3")
    assert game.view(Onlooker.SPECTATOR).discards == ("M1", "U3")
    assert game.asked == (1, "turn")


def test_the_limit_applies_only_at_the_end_of_a_seats_own_turn():
    game = bambam(["", SIX + " P1 P2"]).idle(0)
    assert (game.asked, len(game.state.hands[1])) == ((1, "turn"), 8)


def test_the_limit_applies_after_a_cooking_too():
    assert bambam([SIX + " M1 P1 C1 U1", ""]).cook(0, "MPC").passes(1).asked == (0, "discard")


def test_items_do_not_count_towards_the_limit():
    game = bambam(["M1 M2 M3 M4", ""], items=["wagyu ingredients"]).take(0, "P2", "U3")
    assert game.end_turn(0).asked == (1, "turn")


def test_a_turn_cannot_be_skipped():
    bambam(items=["cctv"]).refuses(EndTurn(), "collect ingredients or initiate")
