"""Sampled worlds keep what a seat saw, and assume nothing else."""

from collections import Counter
from random import Random

import pytest

from bots.roster import choose
from bots.tactics import tactics_for
from bots.tapas.memory import Memory
from games.tapas.actions import Approach
from games.tapas.events import CardsDiscarded, CardsDrawn, TapaServed
from games.tapas.trade_events import TradeAnswered, TradeMade, TradeOffered
from tests.games.tapas.position import dealt, tapa


def worlds(game):
    sample, rng = tactics_for(game.game).sampler(game.situation()), Random(0)
    return [sample(rng) for _ in range(40)]


def always_held(game, seat):
    return set.intersection(*(set(world.hands[seat]) for world in worlds(game)))


def offering():
    """Three seats. Seat 0 has offered seat 1 a card, which is returned too."""
    game = dealt(3, first_seat=0).do(Approach(1))
    offer = game.legal()[0]
    return game.do(offer), offer.cards[0]


def test_a_card_shown_in_a_trade_that_fell_through_is_remembered():
    game, shown = offering()
    answer = game.legal()[0]
    assert always_held(game, 0) == {shown}
    assert always_held(game.do(answer).decline(), 1) == set(answer.cards)


def test_a_card_traded_away_is_remembered_in_its_new_hand():
    game, given = offering()
    game.do(game.legal()[0]).accept()
    taken = game.events[-3].cards[0]
    assert given in game.state.hands[1]
    assert always_held(game, 0) == {taken}


def test_a_third_seat_learns_nothing_from_a_trade():
    game, _ = offering()
    game.do(game.legal()[0]).accept().idle()
    assert game.asked() == (2, "turn")
    assert always_held(game, 0) == always_held(game, 1) == set()


def test_a_seats_own_discards_are_remembered_at_the_bottom_of_the_deck():
    game = dealt(first_seat=0)
    hand = game.state.hands[0]
    game.discard(" ".join(hand)).idle()
    assert {tuple(sorted(world.deck[-4:-1])) for world in worlds(game)} == {hand}


def test_a_served_tapa_is_followed_through_the_deck_into_a_hand():
    served = TapaServed(0, tapa("bread ham tomato"), 0, None)
    assert Memory(2, 0, [served, CardsDrawn(1, 3, None)]).hands[1] == ["bread", "ham", "tomato"]
    assert Memory(2, 0, [served, CardsDrawn(1, 2, None)]).hands[1] == []


def test_a_card_that_may_have_been_discarded_is_forgotten():
    shown = [TradeOffered(1, 0, 3, ("egg", "egg", "ham"), None)]
    assert Memory(2, 9, [*shown, CardsDiscarded(1, 1, None, None)]).hands[1] == ["egg"]


def test_a_whole_hand_is_followed_through_a_trade_between_others():
    shown = TradeOffered(1, 0, 3, ("egg", "egg", "ham"), None)
    unseen = [TradeOffered(1, 2, 3, None, None), TradeAnswered(1, 2, None), TradeMade(1, 2)]
    assert Memory(3, 9, [shown, *unseen]).hands[1:] == [[], ["egg", "egg", "ham"]]


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_all_that_a_seat_remembers_is_true(seats):
    game, rng, remembered = dealt(seats), Random(seats), 0
    while situation := game.situation():
        memory = Memory(seats, 80, situation.history())
        for known, hand in zip(memory.hands, game.state.hands, strict=True):
            assert Counter(known) <= Counter(hand)
        deck = game.state.deck
        for packet in memory.deck:
            assert Counter(packet.cards) <= Counter(deck[: packet.size])
            deck = deck[packet.size :]
            remembered += len(packet.cards)
        assert deck == ()
        game.play(choose(rng.choice(["random", "greedy"]), situation, rng))
    assert remembered
