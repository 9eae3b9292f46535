"""The search, on a bet whose odds are known."""

from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from bots.search import search
from bots.situation import Situation
from bots.tactics import Tactics


class Bet(Tactics):
    """A game of one move. An action is its own chance of winning, and greedy takes the first."""

    horizon = 1
    budget = 4_000

    def __init__(self, *odds):
        super().__init__(SimpleNamespace(copy=list, asked=lambda world: None, decide=self.decide))
        self.situation = Situation(self.game, 0, "bet", odds, None, list)
        self.tries = []

    def decide(self, play, odds):
        self.tries.append(odds)
        play.state.append((play.state[0] + play.chance.below(1000) / 1000) % 1 < odds)

    def greedy(self, situation):
        return situation.actions[0]

    def sampler(self, situation):
        return lambda rng: [rng.random()]

    def candidates(self, situation):
        return situation.actions

    def rollout_action(self, world, rng):
        raise AssertionError("the game is over")

    def prospects(self, world, seat):
        return float(world[-1])

    def choice(self, seed=0, **limits):
        return search(self, self.situation, Random(seed), **limits)


@pytest.mark.parametrize("seed", range(5))
def test_the_best_of_many_actions_is_found(seed):
    assert Bet(0.4, 0.1, 0.2, 0.55, 0.3, 0.45, 0.6, 0.5, 0.35).choice(seed) == 0.6


def test_shared_worlds_and_luck_tell_close_actions_apart():
    assert {Bet(0.50, 0.53).choice(seed) for seed in range(20)} == {0.53}


def test_greedys_choice_stands_unless_another_proves_better():
    assert Bet(0.5, 0.5 + 1e-9, 0.3).choice() == 0.5


def test_a_forced_move_is_not_searched():
    bet = Bet(0.2)
    assert (bet.choice(), bet.tries) == (0.2, [])


def test_a_plain_case_ends_early():
    bet = Bet(0.0, 1.0)
    assert bet.choice(budget=10**6) == 1.0
    assert len(bet.tries) < 200


def test_the_budget_is_a_count_so_a_seed_repeats_the_search():
    bets = [Bet(0.5, 0.501, 0.502) for _ in range(3)]
    for bet, budget in zip(bets, (400, 400, 4_000), strict=True):
        bet.choice(budget=budget)
    assert bets[0].tries == bets[1].tries
    assert len(bets[0].tries) <= 400 < len(bets[2].tries)


def test_the_time_cap_ends_a_search_whatever_its_budget(monkeypatch):
    monkeypatch.setattr("bots.search.time", SimpleNamespace(monotonic=count().__next__))
    bet = Bet(0.5, 0.501, 0.502)
    bet.choice(budget=10**9, seconds=50)
    assert 0 < len(bet.tries) <= 50


def test_a_search_that_is_short_of_time_still_runs_every_heat(monkeypatch):
    monkeypatch.setattr("bots.search.time", SimpleNamespace(monotonic=count().__next__))
    bet = Bet(0.5, 0.501, 0.502, 0.503, 0.504)
    bet.choice(budget=10**9, seconds=300)
    assert len(set(bet.tries[-10:])) == 2


def test_with_no_time_at_all_greedys_choice_is_played():
    assert Bet(0.1, 0.9).choice(seconds=0) == 0.1
