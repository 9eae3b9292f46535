"""Which dishes a hand can make, and how a prompt lists them."""

from itertools import combinations, permutations
from random import Random

from games.bambam.actions import Cook, Pass, Serve
from games.bambam.cards import CARDS, FOOD_ITEMS, TYPE_OF
from games.bambam.dishes import can_make, dishes, larder
from games.bambam.events.cooking import Served
from tests.games.bambam.kitchen import bambam

TWELVE = "M1 M2 M3 M4 P1 P2 P3 U1 U2 C1 C2 C3"


def by_brute_force(foods, needs):
    return {
        dish
        for dish in combinations(sorted(foods), len(needs))
        for order in set(permutations(needs))
        if all(TYPE_OF[food] in (need, "*") for food, need in zip(dish, order, strict=True))
    }


def test_every_right_dish_is_found_once():
    rng = Random(1)
    for _ in range(150):
        hand = sorted(rng.choices(CARDS, k=rng.randint(0, 7)))
        items = sorted(rng.choices([*FOOD_ITEMS, "ingredients"], k=rng.randint(0, 3)))
        needs = "".join(sorted(rng.choices("CMPU", k=rng.randint(2, 5))))
        found = dishes(hand, [*items, "tongs"], needs)
        assert sorted(found) == sorted(by_brute_force(hand + items, needs))
        assert can_make(larder(hand, items), needs) == bool(found)


def test_the_safe_dish_spends_no_item_that_it_need_not():
    game = bambam(["M1 P1 C1", ""], items=["ingredients wagyu"])
    game.act(0, Cook(game.id_of("MPC")))
    assert game.game.safe_action(game.state) == Serve(("C1", "M1", "P1"))


def test_the_richest_eleven_cards_list_under_300_whole_dishes():
    game = bambam(["M1 M2 M3 M4 M5 M6 U1 U2 U3 U4", ""], items=["ingredients"], recipes=["MMMUU"])
    game.act(0, Cook(game.id_of("MMMUU")))
    assert [len(action.dish) for action in game.actions] == [5] * 290


def test_a_larger_hand_lays_its_dish_two_cards_at_a_time():
    game = bambam([TWELVE, ""], recipes=["MMPUC"]).cook(0, "MMPUC", "C2 M3")
    assert game.actions[0] == Serve(("C2", "M3", "M4", "P1"))
    game.serve(0, "C2 M3 M4 P2").serve(0, "C2 M3 M4 P2 U1")
    assert game.asked == (1, "challenge")
    assert [event.whole for event in game.seen(1, Served)] == [False, False, True]


def test_steps_depend_on_the_public_counts_and_not_on_the_cards():
    game = bambam(["M1 P1 C1" + " U1" * 8, ""], items=["tongs"])
    game.act(0, Cook(game.id_of("MPC")))
    assert game.actions == [Serve(("C1", "M1"))]


def test_a_whole_dish_is_taken_at_any_step():
    game = bambam([TWELVE, ""]).cook(0, "MPC", "M4 P3 C3")
    assert game.asked == (1, "challenge")


def test_a_challenger_who_has_begun_a_dish_finishes_it():
    game = bambam(["M1 P1 C1", TWELVE]).cook(0, "MPC").challenge(1, "C3 M3")
    game.refuses(Pass(), "finish it")
    assert game.challenge(1, "C3 M3 P3").winner() == 1
