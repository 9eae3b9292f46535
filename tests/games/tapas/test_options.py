"""A shorter game, and lucky cards that wait for their holder."""

import pytest

from games.codec import spelled_out
from games.secrecy import Onlooker
from games.shapes import BadSetup
from games.tapas.actions import DRAW_LUCKY, PASS, PLAY_LUCKY, Rot
from games.tapas.game import TapasOptions
from tests.games.tapas.position import dealt, playing, position, refused, tapa

WAITS = {"lucky_timing": "any_turn"}


def test_a_log_names_the_later_options_only_if_they_are_chosen():
    usual = {"card_set": "stand-in", "first_seat": None, "lucky_cards": True}
    assert spelled_out(TapasOptions(lucky_timing="next_turn")) == usual
    assert spelled_out(TapasOptions(customers=8, **WAITS)) == usual | WAITS | {"customers": 8}


def test_a_short_game_has_the_first_customers_of_the_same_shuffle():
    whole, short = dealt(3).state, dealt(3, customers=8)
    assert short.state.row + short.state.customer_deck == (whole.row + whole.customer_deck)[:8]
    assert short.view(Onlooker.SPECTATOR).customer_deck == 5
    assert dealt(3, customers=20).events == dealt(3).events


@pytest.mark.parametrize("customers", [2, 21])
def test_customers_must_fill_the_row_and_be_in_the_set(customers):
    with pytest.raises(BadSetup, match=r"from 3, .* 20"):
        dealt(3, customers=customers)


def test_a_card_waits_until_its_holder_plays_it_and_the_action_is_still_to_come():
    table = playing("rotten_bread", tapas=["", "bread ham"], **WAITS)
    table.idle(2)
    assert table.state.lucky[0] == "rotten_bread"
    table.do(PLAY_LUCKY)
    table.do(Rot(1, tapa("bread ham")))
    assert (table.state.turn, table.state.step, table.state.tapas[1]) == (0, "turn", ())
    with refused("hold no lucky card"):
        table.do(PLAY_LUCKY)


def test_a_card_with_no_target_is_kept_and_cannot_be_played():
    table = playing("rotten_onion", tapas=["", "bread ham"], **WAITS)
    assert table.state.lucky[0] == "rotten_onion"
    with refused("no target"):
        table.do(PLAY_LUCKY)


def test_a_card_is_never_forced_on_a_seat_that_has_nothing_else():
    table = playing("extra_turn", hands=["", "egg ham pepper"], deck="", **WAITS)
    table.state.hands[0] = ()
    assert list(table.legal()) == [PASS, PLAY_LUCKY]


def test_a_new_card_replaces_a_kept_one_which_has_no_effect():
    long = "bread ham pepper tomato"
    table = position(tapas=[long], lucky="rotten_onion", **WAITS)
    table.state.lucky[0] = "extra_turn"
    table.serve(long, "lactose")
    table.do(DRAW_LUCKY)
    assert (table.state.lucky[0], table.state.lucky_played) == ("rotten_onion", ("extra_turn",))
    assert table.state.turn == 1
