"""Chance follows its published recipe, so that any language can repeat it."""

from collections import Counter
from hashlib import sha256

from games.chance import Chance


def words(key, step):
    for block in range(100):
        digest = sha256(key + step.to_bytes(4) + block.to_bytes(4)).digest()
        yield from (int.from_bytes(digest[at : at + 4]) for at in range(0, 32, 4))


def test_numbers_are_the_words_of_sha256_in_counter_mode():
    chance = Chance(b"key", step=7)
    assert all(chance.below(2**32) == word for word in words(b"key", 7))


def test_words_that_would_favour_low_numbers_are_skipped():
    chance, bound = Chance(b"key"), 3 * 2**30
    assert all(chance.below(bound) == word for word in words(b"key", 0) if word < bound)


def test_a_shuffle_swaps_from_the_last_place_down():
    expected, source = list(range(20)), words(b"key", 0)
    for last in range(19, 0, -1):
        other = next(source) % (last + 1)
        expected[last], expected[other] = expected[other], expected[last]
    assert Chance(b"key").shuffled(range(20)) == expected


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(Chance(b"key", step).shuffled("abc")) for step in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())
