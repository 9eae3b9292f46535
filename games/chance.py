"""Chance that any language can repeat: SHA-256 in counter mode, and Fisher-Yates."""

import struct
from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

_WORDS = struct.Struct(">8I")
_POSITION = struct.Struct(">II")
_WORD_RANGE = 1 << 32


class Chance:
    """The random numbers of one step of a game: step 0 is the set-up, step n the nth move.

    Block c is SHA-256(key, step, c), the numbers as 4 big-endian bytes each, and is read as
    eight big-endian words. A step has numbers of its own, so state need not hold a position.
    """

    __slots__ = ("_block", "_key", "_step", "_words")

    def __init__(self, key: bytes, step: int = 0) -> None:
        self._key = key
        self._step = step
        self._block = 0
        self._words: Iterable[int] = ()

    def below(self, bound: int) -> int:
        """A number from 0 to bound - 1. Words that would favour low numbers are skipped."""
        limit = _WORD_RANGE - _WORD_RANGE % bound
        while True:
            for word in self._words:
                if word < limit:
                    return word % bound
            digest = sha256(self._key + _POSITION.pack(self._step, self._block)).digest()
            self._words = iter(_WORDS.unpack(digest))
            self._block += 1

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """From the last place down to the second, swap each item with one at or before it."""
        order = list(items)
        below = self.below
        for last in range(len(order) - 1, 0, -1):
            other = below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
