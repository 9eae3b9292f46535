"""What a client is given to draw the table."""

from games.secrecy import Onlooker
from games.tapas.view import CustomerView, TapaView
from tests.games.tapas.position import CUSTOMERS, NAMES, cards, position, tapa


def test_a_seat_sees_its_own_hand_and_the_size_of_the_others():
    game = position(["egg ham", "onion"])
    seen = [(seat.hand, seat.hand_size) for seat in game.view(0).seats]
    assert seen == [(cards("egg ham"), 2), (None, 1)]
    assert [seat.hand for seat in game.view(Onlooker.SPECTATOR).seats] == [None, None]


def test_tapas_lie_face_up_with_their_dish_what_fits_and_who_would_eat_them():
    game = position(tapas=["bread ham tomato, casserole prawn pepper, bread ham"], row=["pork"])
    assert game.view(Onlooker.SPECTATOR).seats[0].tapas == [
        TapaView(tapa("bread ham tomato"), "Ham toast", ["pepper"], []),
        TapaView(tapa("casserole prawn pepper"), "Sizzling prawns", [], [CUSTOMERS.index("pork")]),
        TapaView(tapa("bread ham"), None, ["tomato", "pepper"], []),
    ]


def test_a_customer_shows_the_intolerances_and_the_ingredients_that_they_rule_out():
    assert position(row=["pork+onion"]).view(0).customers == [
        CustomerView(17, "The barber", ("pork", "onion"), ("onion", "ham"))
    ]


def test_everyone_has_the_menu_with_the_dishes_that_the_row_can_eat():
    menu = position(row=["pork+fish+shellfish+egg+lactose"]).view(1).menu
    assert len(menu) == 14
    assert [dish.name for dish in menu if dish.takers] == ["Patatas bravas", "Pisto"]


def test_actions_are_labelled_in_the_card_sets_words():
    game = position(["bread"], ["bread ham tomato, casserole"], ["egg"])
    assert [game.game.describe_action(one, game.view(0), NAMES) for one in game.legal()] == [
        "Start a tapa with bread",
        "Serve Ham toast to The pilot",
        "Discard bread",
        "Move ham from Ham toast to casserole",
        "Move tomato from Ham toast to casserole",
    ]
