"""Placing, serving, discarding and moving."""

import pytest
from msgspec.structs import replace

from games.tapas.actions import Discard, Move, Place, Serve
from games.tapas.cards import Dish
from tests.games.tapas.position import CARDS, cards, position, refused, spread, tapa


@pytest.mark.parametrize("base", ["bread", "casserole"])
def test_a_tapa_starts_with_bread_or_a_casserole(base):
    assert position([base]).place(base).state.tapas[0] == spread(base)


def test_a_topping_cannot_start_a_tapa():
    with refused("starts with bread or a casserole"):
        position(["ham"]).place("ham")


def test_a_tapa_has_one_base():
    with refused("a base starts a new tapa"):
        position(["casserole"], ["bread"]).place("casserole", "bread")


def test_the_order_of_toppings_does_not_matter():
    one = position(["ham"], ["bread tomato"]).place("ham", "bread tomato")
    other = position(["tomato"], ["bread ham"]).place("tomato", "bread ham")
    assert one.state.tapas[0] == other.state.tapas[0] == spread("bread ham tomato")


def test_a_seat_may_have_as_many_tapas_as_it_likes():
    game = position(["bread"], [", ".join(["bread"] * 11 + ["casserole"] * 10)]).place("bread")
    assert len(game.state.tapas[0]) == 22


@pytest.mark.parametrize(("card", "onto"), [("egg", "bread ham"), ("ham", "bread ham")])
def test_a_topping_goes_only_where_the_tapa_can_still_become_a_menu_entry(card, onto):
    with refused("could not become anything on the menu"):
        position([card], [onto]).place(card, onto)


def test_a_card_goes_only_on_a_tapa_of_your_own():
    with refused("you have no such tapa"):
        position(["ham"], ["", "bread"]).place("ham", "bread")


def test_only_a_card_in_the_hand_is_placed():
    with refused("your hand is egg, onion"):
        position(["egg onion"], ["bread"]).place("ham", "bread")


def test_after_placing_the_seat_draws_back_to_three_and_its_turn_is_over():
    game = position(["bread egg ham"], deck="prawn onion").place("bread")
    assert (game.state.hands[0], game.asked()) == (cards("egg ham prawn"), (1, "turn"))


def test_a_tapa_that_was_just_completed_may_be_served_at_once():
    game = position(["ham egg egg"], ["bread tomato"]).place("ham", "bread tomato")
    assert game.asked() == (0, "serve")
    game.serve("bread ham tomato", "egg")
    assert (game.points(), len(game.state.hands[0]), game.asked()) == ([1, 0], 3, (1, "turn"))


def test_the_seat_chooses_whether_to_serve_before_it_draws():
    game = position(["ham egg egg"], ["bread tomato"], deck="").place("ham", "bread tomato")
    assert game.state.hands[0] == cards("egg egg")
    assert len(game.serve("bread ham tomato", "egg").state.hands[0]) == 3


def test_a_completed_tapa_may_be_kept_and_served_as_a_later_turns_action():
    game = position(["ham egg egg"], ["bread tomato"]).place("ham", "bread tomato").decline()
    assert (game.points(), len(game.state.hands[0])) == ([0, 0], 3)
    game.idle().serve("bread ham tomato", "lactose")
    assert (game.points(), game.asked()) == ([1, 0], (1, "turn"))


def test_only_the_tapa_that_was_just_completed_is_served_at_once():
    game = position(["ham"], ["bread tomato, bread anchovy pepper"]).place("ham", "bread tomato")
    with refused("only the tapa that you just completed"):
        game.serve("bread anchovy pepper", "egg")


def test_a_seat_is_not_asked_to_serve_what_nobody_in_the_row_can_eat():
    game = position(["ham"], ["bread tomato"], ["pork", "gluten"]).place("ham", "bread tomato")
    assert game.asked() == (1, "turn")


def test_a_complete_tapa_may_grow_into_a_longer_entry():
    game = position(["pepper"], ["bread ham tomato"]).place("pepper", "bread ham tomato")
    assert game.view(1).seats[0].tapas[0].dish == "Serranito"


def test_only_a_tapa_that_matches_the_menu_exactly_is_served():
    with refused("matches no menu entry"):
        position(tapas=["bread ham pepper"]).serve("bread ham pepper", "egg")


@pytest.mark.parametrize(
    ("customer", "harm"), [("tomato", "tomato"), ("pork", "ham"), ("gluten", "bread")]
)
def test_a_customer_eats_nothing_that_they_cannot_take_the_base_included(customer, harm):
    with refused(f"cannot take {harm}"):
        position(tapas=["bread ham tomato"], row=[customer]).serve("bread ham tomato", customer)


def test_only_a_customer_in_the_row_is_served():
    with refused("pick a customer in the row"):
        position(tapas=["bread ham tomato"]).serve("bread ham tomato", "onion")


def test_when_several_customers_could_eat_a_tapa_the_seat_chooses_one():
    game = position(tapas=["bread ham tomato"], row=["lactose", "egg"])
    assert len(game.legal(Serve)) == 2
    assert game.serve("bread ham tomato", "egg").points() == [1, 0]
    assert "lactose" in game.row()


def test_the_row_refills_in_place():
    row = ["pork", "egg", "gluten"]
    game = position(tapas=["bread ham tomato"], row=row, waiting=["onion", "tomato"], seats=3)
    assert game.serve("bread ham tomato", "egg").row() == ["pork", "onion", "gluten"]


def test_a_served_tapa_goes_to_the_bottom_of_the_deck():
    game = position(tapas=["bread ham tomato"], deck="prawn").serve("bread ham tomato", "egg")
    top, *bottom = game.state.deck
    assert (top, sorted(bottom), game.state.tapas[0]) == ("prawn", ["bread", "ham", "tomato"], ())


@pytest.mark.parametrize(
    "action", [Discard(cards("egg ham pepper")), Serve(tapa("bread ham tomato"), 2)]
)
def test_cards_sent_to_the_bottom_together_go_in_a_secret_random_order(action):
    orders = set()
    for key in range(100):
        game = position(tapas=["bread ham tomato"])
        game.key = bytes([key])
        orders.add(game.do(action).state.deck[-3:])
        assert game.history(0)[0].order is None
    assert len(orders) == 6


@pytest.mark.parametrize(
    ("gone", "hand"),
    [
        ("egg", "ham pepper prawn"),
        ("egg ham", "onion pepper prawn"),
        ("egg ham pepper", "cheese onion prawn"),
    ],
)
def test_one_two_or_three_cards_are_discarded_to_the_bottom_and_as_many_drawn(gone, hand):
    game = position(["egg ham pepper"], deck="prawn onion cheese").discard(gone)
    assert (game.state.hands[0], game.asked()) == (cards(hand), (1, "turn"))
    assert sorted(game.state.deck[-len(gone.split()) :]) == gone.split()


def test_a_discard_is_at_least_one_card():
    with refused("pick 1 to 3 cards"):
        position().discard("")


def test_discards_are_face_down():
    game = position().discard("egg ham")
    assert game.story(0) == ["Ana discards egg and ham."]
    assert game.story(1) == ["Ana discards 2 cards."]


def test_discards_go_under_the_deck_before_the_draw():
    assert position(["egg"], deck="").discard("egg").state.hands[0] == cards("egg")


def test_a_topping_moves_from_one_tapa_to_another():
    game = position(tapas=["bread egg, casserole"]).move("egg", "bread egg", "casserole")
    assert (game.state.tapas[0], game.asked()) == (spread("bread, casserole egg"), (1, "turn"))


def test_a_move_that_completes_a_tapa_does_not_serve():
    game = position(tapas=["bread ham, bread tomato"]).move("ham", "bread ham", "bread tomato")
    assert (game.points(), game.asked()) == ([0, 0], (1, "turn"))


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (("bread", "bread ham", "casserole"), "only a topping leaves a tapa"),
        (("ham", "bread ham", "casserole prawn"), "could not become anything"),
        (("ham", "bread ham", "bread ham"), "from one tapa to another"),
        (("ham", "bread ham", "bread"), "you have no such tapa"),
    ],
)
def test_a_move_takes_a_topping_to_another_of_your_tapas_where_it_fits(move, rule):
    with refused(rule):
        position(tapas=["bread ham, casserole, casserole prawn", "bread"]).move(*move)


def test_a_menu_may_ask_for_a_topping_twice_and_a_move_may_join_two_like_tapas():
    double = replace(CARDS, menu=(*CARDS.menu, Dish("Double ham", "bread", ("ham", "ham"))))
    assert not position(tapas=["bread ham"], card_set=double).legal(Move)
    game = position(tapas=["bread ham, bread ham"], card_set=double)
    game.move("ham", "bread ham", "bread ham")
    assert game.state.tapas[0] == spread("bread, bread ham ham")


def test_equal_choices_are_listed_once():
    game = position(["ham ham ham"], ["bread, bread"])
    assert game.legal(Place) == [Place("ham", ("bread",))]
    assert len(game.legal(Discard)) == 3


def test_an_action_may_list_its_cards_in_any_order():
    game = position(["egg ham pepper"], ["bread ham tomato"])
    admit = game.game.admit
    assert admit(game.state, Discard(("ham", "egg"))) == Discard(("egg", "ham"))
    assert admit(game.state, Serve(("tomato", "bread", "ham"), 2)).tapa == tapa("bread ham tomato")
