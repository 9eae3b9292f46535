"""The bot's estimate of each decision."""

import pytest
from msgspec.structs import replace

from bots.local_table import LocalTable
from bots.tapas import TapasTactics
from games.chance import Chance
from review import estimates as estimating
from review.answers import answers_in
from review.estimates import estimates
from tests.review.games import moments_of, reviewed, thrown_game


@pytest.fixture(scope="module")
def thrown():
    game, version = thrown_game()
    return game, moments_of(game), version


def test_a_thrown_move_is_the_costliest_and_the_opponent_gains_it(thrown):
    game, _, version = thrown
    worst = reviewed(game).costly_decisions[0]
    assert (worst.version, worst.seat) == (version, 0)
    assert worst.better.startswith("Serve") and worst.cost > 2 * worst.error
    assert [(gain.seat, gain.gain) for gain in worst.gains] == [(1, worst.cost)]


def test_cards_that_the_seat_could_not_see_change_nothing(thrown):
    _, moments, version = thrown
    before = moments[version - 2]
    twin = before.state.copy()
    twin.state = twin.game.scrambled(twin.state, 0, Chance(b"other cards"))
    assert twin.state.hands[1] != before.state.state.hands[1]
    others = [*moments[: version - 2], replace(before, state=twin), moments[version - 1]]
    [real] = estimates(moments, version - 1)
    assert real.costly and list(estimates(others, version - 1)) == [real]


def test_the_bot_is_given_only_the_seats_own_history_up_to_the_move(thrown, monkeypatch):
    _, moments, _ = thrown
    given = []
    monkeypatch.setattr(estimating, "regret", lambda _, s, *__: given.append((s.seat, s.history())))
    list(estimates(moments))
    twin = LocalTable(moments[0].state.game, moments[0].state.deal_key)
    for answer, told in zip(answers_in(moments), given, strict=True):
        assert told == (answer.seat, twin.history(answer.seat))
        twin.play(answer.action)


def test_tactics_that_fail_or_are_missing_leave_decisions_unestimated(thrown, monkeypatch):
    game = thrown[0]
    monkeypatch.setattr(TapasTactics, "greedy", lambda *_: 1 / 0)
    assert reviewed(game).unestimated > 0
    monkeypatch.setattr(estimating, "tactics_type", lambda _: None)
    review = reviewed(game)
    assert review.unestimated == sum(seat.conduct.decisions for seat in review.seats)
    assert review.costly_decisions == []
