"""What a client needs to draw a cooking, and the words for it."""

import pytest

from game_suite.playouts import random_moves, tables
from games.bambam import Bambam, view
from games.bambam.actions import Cook
from games.bambam.events.supply import RecipeShown
from games.bambam.events.turns import CharacterTaken, DrewBlind
from games.secrecy import Onlooker, redact
from tests.games.bambam.kitchen import bambam

NAMES = ["Ana", "Bo"]


@pytest.mark.parametrize(
    ("challenge", "winner", "won_by"),
    [
        ("M1 P1 C1", 1, "higher_trick"),
        ("M5 P5 C1", 1, "higher_numbers"),
        ("M4 P4 C6", 0, "turn_order"),
        (None, 0, "only_dish"),
    ],
)
def test_the_last_cooking_says_who_won_and_why(challenge, winner, won_by):
    game = bambam(["M4 P4 C1", challenge or ""]).cook(0, "MPC")
    game = game.challenge(1) if challenge else game.passes(1)
    last = game.view(Onlooker.SPECTATOR).last_cooking
    assert (last.winner, last.dishes[0].seat, last.won_by) == (winner, winner, won_by)


def test_the_last_cooking_shows_each_dish_with_its_trick_and_condiments():
    game = bambam(["M1 P2 U3 C4", "M2 P2 U5 C5"], items=["", "condiment"], recipes=["MPUC"])
    game.cook(0, "MPUC").challenge(1).passes(1).use(1, "condiment")
    assert [(d.cards, d.condiments, d.label) for d in game.view(0).last_cooking.dishes] == [
        (("C4", "M1", "P2", "U3"), 0, "a straight from 1 to 4"),
        (("C5", "M2", "P2", "U5"), 1, "full house, 5s and 2s"),
    ]


def test_an_abandoned_cooking_shows_no_dish_and_no_winner():
    game = bambam(["M4 P4 C1", ""], items=["", "cloche"]).cook(0, "MPC").passes(1)
    last = game.use(1, "cloche", on=0).view(1).last_cooking
    assert (last.dishes, last.cloched, last.winner) == ((), (0,), None)


def test_a_dish_is_offered_with_its_trick():
    game = bambam(["M4 P4", ""], items=["pecorino_romano"])
    game.act(0, Cook(game.id_of("MPC")))
    assert game.game.describe_action(game.actions[0], game.view(0), NAMES) == (
        "Serve meat 4, potato 4 and Pecorino romano (three of a kind, 4s)"
    )


def test_a_cooking_is_told_from_what_the_reader_saw():
    game = bambam(["M4 P4 C1", "M1 P2 C6"], item_deck="tongs").cook(0, "MPC").challenge(1)
    told = [game.game.describe_event(redact(e, 0), NAMES) for e in game.events if not e.minor]
    assert told[:-1] == [
        "Ana starts to cook Cottage Pie.",
        "Ana lays cheese 1, meat 4 and potato 4 face down.",
        "Bo lays a dish face down.",
        "Ana reveals cheese 1, meat 4 and potato 4. Bo reveals cheese 6, meat 1 and potato 2.",
        "Ana has one pair, 4s. Bo has no trick, 6 high.",
        "Ana wins Cottage Pie for 4 points.",
        "Bo draws 1 card.",
        "Bo draws an item.",
    ]


@pytest.mark.parametrize(
    ("event", "text"),
    [
        (RecipeShown(0, 4), "A new recipe: Steak and Chips (2 meat and potato, for 5 points)."),
        (CharacterTaken(1, "sig_coro"), "Bo plays as Sig. Coro, who keeps up to eight cards."),
        (DrewBlind(0, 0, None), "Ana finds no card to draw."),
    ],
)
def test_a_text_says_what_a_reader_without_the_cards_needs(event, text):
    assert bambam(["", ""]).game.describe_event(event, NAMES) == text


def test_a_view_from_kept_parts_is_the_one_that_is_made_anew(monkeypatch):
    for table in tables(Bambam, games=8):
        for _ in random_moves(table):
            viewer = table.moves % table.game.seats
            with monkeypatch.context() as patch:
                patch.setattr(view, "_public_parts", {})
                anew = table.game.view(table.state, viewer)
            assert table.game.view(table.state, viewer) == anew
