"""What each bot must do in every registered game that has tactics."""

from random import Random

import pytest
from msgspec.json import encode

from bots.local_table import LocalTable
from bots.match import Match
from bots.roster import bots_for, choose
from bots.tactics import tactics_for, tactics_type
from game_suite.hash_seeds import outputs_under_hash_seeds
from game_suite.mutants import playable_mutants
from game_suite.playouts import STALLED, label, positions, quick_and_long, set_ups, tables
from game_suite.twins import lockstep, shown
from games.registry import find_game, registered_games

pytestmark = pytest.mark.parametrize(
    "kind",
    [kind for kind in registered_games().values() if tactics_type(kind.id)],
    ids=lambda kind: kind.id,
)

BRIEF = 100


def play_with_bots(table):
    """Greedy plays, with a random move now and then to leave its beaten path, and some searches."""
    rng = Random(table.key)
    while situation := table.situation():
        assert table.moves < STALLED, f"{label(table)} does not end"
        bot = rng.choices(["random", "greedy", "search"], [10, 90, 1])[0]
        action = choose(bot, situation, rng, budget=BRIEF)
        assert action in situation.actions, f"{label(table)}: {bot} chose {action}"
        table.play(action)


def test_bots_play_every_variant_at_every_number_of_seats(kind):
    for table in tables(kind):
        play_with_bots(table)


def test_bots_play_any_card_set_that_passes_the_check(kind):
    rng, mutants = Random(0), playable_mutants(kind)
    assert len(set(map(encode, mutants))) >= 10
    for number, cards in enumerate(mutants):
        game = rng.choice(set_ups(kind, cards))
        play_with_bots(LocalTable(game, f"mutant {number}".encode()))


def test_greedy_bots_do_not_stall_a_game(kind):
    for number, game in enumerate(set_ups(kind)[:20]):
        match = Match(kind.id, ("greedy",) * game.seats, game.options, game.cards, seed=0)
        assert not match.play(number).stalled, f"{game.seats} seats, {game.options}"


def test_each_bot_chooses_the_same_when_only_hidden_cards_differ(kind):
    compared = 0
    for number, table in enumerate(tables(kind, 30)):
        for twin, unaware in lockstep(table, nudge=number):
            if table.moves in (1, 5, 20, 45) and table.game.asked(table.state).seat in unaware:
                compared += 1
                for bot in bots_for(kind.id):
                    one, other = (
                        choose(bot, either.situation(), Random(number), budget=BRIEF)
                        for either in (table, twin)
                    )
                    assert one == other, f"{label(table)}: {bot}"
    assert compared > 10


@quick_and_long
def test_sampled_worlds_agree_with_what_the_seat_sees_and_differ_in_the_rest(kind, games):
    rng, varied = Random(0), 0
    for table, _ in positions(kind, each_game=8, games=games):
        game, situation = table.game, table.situation()
        sample = tactics_for(game).sampler(situation)
        worlds = [sample(rng) for _ in range(3)]
        for world in worlds:
            seat = situation.seat
            assert shown(game, world, seat) == shown(game, table.state, seat), label(table)
            assert game.census(world) == game.census(table.state), label(table)
        varied += worlds[0] != worlds[1]
    assert varied > 10


def test_tactics_offer_only_legal_actions_and_judge_from_0_to_1(kind):
    rng = Random(0)
    for table, _ in positions(kind, each_game=4):
        game, situation = table.game, table.situation()
        tactics = tactics_for(game)
        assert set() < set(tactics.candidates(situation)) <= set(situation.actions), label(table)
        imagined = LocalTable(game, table.key)
        world = imagined.state = tactics.sampler(situation)(rng)
        while game.asked(world) and imagined.moves < 15:
            before = encode(world)
            action = tactics.rollout_action(world, rng)
            assert encode(world) == before, label(table)
            assert action in game.legal_actions(world), f"{label(table)}: {action}"
            imagined.play(action)
        assert 0 <= tactics.prospects(world, situation.seat) <= 1, label(table)


def some_choices(game_id):
    kind = find_game(game_id)
    return [
        choose(bot, table.situation(), Random(0), budget=3 * BRIEF)
        for table, _ in positions(kind, each_game=8, games=2)
        for bot in bots_for(game_id)
    ]


def test_a_seed_repeats_a_bots_choice_whatever_pythons_hash_seed(kind):
    script = f"from game_suite.test_bots import *; print(encode(some_choices({kind.id!r})))"
    assert outputs_under_hash_seeds(script) == {str(encode(some_choices(kind.id)))}
