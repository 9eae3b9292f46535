"""Sampled worlds agree with what the seat has seen, and not only with what it sees now."""

from collections import Counter
from random import Random

import pytest

from bots.bambam import BambamTactics
from bots.bambam import sampler as sampler_module
from bots.local_table import LocalTable
from games.bambam.actions import Collect, Draft, UseItem
from games.bambam.dishes import matches
from games.bambam.events.supply import IngredientsShuffled
from tests.games.bambam.kitchen import rules


def worlds(table, count=12):
    sample, rng = BambamTactics(table.game).sampler(table.situation()), Random(0)
    return [sample(rng) for _ in range(count)]


def holds(hand, cards):
    return not Counter(cards) - Counter(hand)


def take_from_the_row(table):
    taken = []
    for _ in range(2):
        taken.append(table.state.row[0])
        table.play(Collect("row", taken[-1]))
    return taken


def finish_the_turn(table):
    turn = table.state.turn
    while table.state.turn == turn:
        table.play(table.game.safe_action(table.state))


def positions(game, seed):
    """A game of random actions, stopping before each."""
    table, rng = LocalTable(game, bytes([seed])), Random(seed)
    while not table.state.over:
        yield table
        table.play(rng.choice(game.legal_actions(table.state)))


def test_cards_taken_from_the_row_stay_in_that_hand_and_the_rest_vary():
    table = LocalTable(rules(first_seat=0, modules=[]), b"row")
    taken = take_from_the_row(table)
    hands = [world.hands[0] for world in worlds(table)]
    assert all(holds(hand, taken) for hand in hands)
    assert len(set(map(tuple, hands))) == len(hands)


def test_the_card_that_pikpok_saw_is_on_top_and_then_in_the_hand_that_drew_it():
    table = LocalTable(rules(first_seat=0, modules=["characters"], character_choice="draft"), b"")
    table.play(Draft("turtul"))
    table.play(Draft("pikpok"))
    assert {world.deck[-1] for world in worlds(table)} == {table.state.deck[-1]}
    finish_the_turn(table)
    last_seen = table.state.deck[-1]
    finish_the_turn(table)
    assert all(last_seen in world.hands[1] for world in worlds(table))


def with_tongs(seats, thief):
    game = rules(seats, first_seat=0, modules=["items"])
    tables = (LocalTable(game, bytes([seed])) for seed in range(256))
    return next(table for table in tables if "tongs" in table.state.items[thief])


def test_a_card_stolen_from_the_seat_is_in_the_thiefs_hand():
    table = with_tongs(2, thief=0)
    before = Counter(table.state.hands[1])
    table.play(UseItem("tongs", 1))
    finish_the_turn(table)
    [stolen] = before - Counter(table.state.hands[1])
    assert stolen not in table.state.discards
    assert all(stolen in world.hands[0] for world in worlds(table))


def test_after_a_theft_between_others_a_known_card_is_with_one_of_the_two():
    table = with_tongs(3, thief=1)
    taken = take_from_the_row(table)
    finish_the_turn(table)
    table.play(UseItem("tongs", 0))
    finish_the_turn(table)
    for world in worlds(table):
        assert holds(world.hands[0] + world.hands[1] + world.discards, taken)


def test_a_remade_deck_holds_the_discards_so_a_lone_rivals_hand_is_known():
    game = rules(modules=[])
    table = LocalTable(game, b"remade")
    while sum(isinstance(event, IngredientsShuffled) for event in table.events) < 2:
        table.play(game.safe_action(table.state))
    while table.state.picks_left != 2:
        table.play(game.safe_action(table.state))
    rival = 1 - table.state.active
    for world in worlds(table):
        # Only the rival's picks since the shuffle are in doubt.
        assert (Counter(table.state.hands[rival]) - Counter(world.hands[rival])).total() <= 2


def test_a_face_down_dish_matches_the_recipe_and_comes_from_its_hand():
    checked = 0
    for table in positions(rules(4), seed=1):
        if table.state.asked()[1] in ("challenge", "cloche"):
            for world in worlds(table, 2):
                for seat, dish in world.cooking.dishes.items():
                    assert matches(dish, world.recipes[world.cooking.recipe].needs)
                    assert holds(world.hands[seat] + world.items[seat], dish)
                    checked += 1
    assert checked > 50


def test_a_long_game_at_six_seats_is_remembered_through_its_reshuffles(monkeypatch):
    monkeypatch.delattr(sampler_module.Sampler, "_from_the_view_alone")
    for table in positions(rules(6), seed=2):
        if table.moves % 25 == 0:
            assert table.game.census(worlds(table, 1)[0]) == table.game.census(table.state)
    assert sum(isinstance(event, IngredientsShuffled) for event in table.events) > 3


@pytest.mark.parametrize("seed", range(3))
def test_a_sampler_that_cannot_follow_the_history_still_agrees_with_the_view(monkeypatch, seed):
    monkeypatch.setattr(sampler_module, "_ATTEMPTS", 0)
    game = rules(6, modules=["characters", "items"])
    for table in positions(game, seed):
        if table.state.cooking:
            situation, [world] = table.situation(), worlds(table, 1)
            assert game.view(world, situation.seat) == situation.view
            assert game.census(world) == game.census(table.state)
