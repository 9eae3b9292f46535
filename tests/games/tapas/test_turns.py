"""Setting up, the order of play, and the end."""

import pytest

from games.protocol import ranks
from games.tapas.actions import PASS
from tests.games.tapas.position import cards, dealt, position, refused


@pytest.mark.parametrize("seats", range(2, 7))
def test_each_seat_is_dealt_three_cards_and_the_row_has_a_customer_for_each(seats):
    state = dealt(seats).state
    assert [len(hand) for hand in state.hands] == [3] * seats
    assert len(state.deck) == 80 - 3 * seats
    assert (len(state.row), len(state.customer_deck)) == (seats, 20 - seats)


def test_play_goes_clockwise_from_the_first_seat():
    game = dealt(3, first_seat=1)
    assert [game.asked()[0], *(game.idle().asked()[0] for _ in range(3))] == [1, 2, 0, 1]


def test_a_seat_passes_only_when_nothing_else_is_legal():
    assert position([""], deck="").legal() == [PASS]
    assert position([""], deck="").do(PASS).asked() == (1, "turn")
    with refused("only when nothing else is legal"):
        position(["bread"], deck="").do(PASS)
    with refused("only when nothing else is legal"):
        position([""], ["bread ham, bread"], deck="").do(PASS)


def test_a_hand_left_short_by_an_empty_deck_refills_at_the_start_of_its_owners_turn():
    game = position(["bread egg egg"], ["", "bread ham tomato"], deck="").place("bread")
    game.serve("bread ham tomato", "egg")
    assert game.asked() == (0, "turn")
    assert len(game.state.hands[0]) == 3


def test_a_short_hand_does_not_refill_by_serving_a_prepared_tapa():
    game = position(["egg"], ["bread ham tomato"], deck="").serve("bread ham tomato", "egg")
    assert game.state.hands[0] == cards("egg")


def test_the_game_goes_on_while_a_customer_is_in_the_row():
    game = position(tapas=["bread ham tomato"], waiting=[]).serve("bread ham tomato", "egg")
    assert (game.row(), game.asked()) == (["lactose"], (1, "turn"))


def test_the_game_ends_when_the_last_customer_is_served():
    game = position(tapas=["bread ham pepper tomato"], row=["egg"], waiting=[])
    game.serve("bread ham pepper tomato", "egg")
    assert game.asked() is None
    assert not game.game.stalled(game.state)


def test_most_customers_wins_and_a_tie_is_shared():
    game = position(seats=3)
    game.state.served = [(3, 4), (5,), (6, 7)]
    scores = game.game.scores(game.state)
    assert game.points() == [2, 1, 2]
    assert ranks([(score.points, *score.tie_break) for score in scores]) == [1, 3, 1]


@pytest.mark.parametrize("seats", [2, 5])
def test_the_game_also_ends_after_twenty_full_rounds_with_nobody_served(seats):
    game = dealt(seats).idle(20 * seats - 1)
    assert game.asked() is not None
    assert game.idle().asked() is None
    assert game.game.stalled(game.state)


def test_a_served_customer_starts_the_twenty_rounds_again():
    game = position(tapas=["bread ham tomato"]).idle(38).serve("bread ham tomato", "egg")
    assert game.idle(39).asked() is not None
    assert game.idle().asked() is None


def test_an_absent_seat_discards_one_card_and_says_no_to_every_question():
    assert position().idle().story(1) == ["Ana discards a card."]
    assert position().offer(1, "egg").idle().asked() == (0, "turn")
