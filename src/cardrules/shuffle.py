"""Chance: the `Shuffle` action, seeds, and the function that turns a seed into an order of cards."""

import os
import struct
from collections.abc import Iterable, Sequence
from hashlib import shake_256
from operator import index, mod
from typing import Any, TypeVar

import attrs

from ._core import limits
from ._core.checks import is_truth_value
from ._core.wording import quoted
from .errors import InvalidArgument

T = TypeVar("T")

_WORD = 2**32
_HUGE = 10**4300  # Python writes no longer number in decimal


def _as_cards(cards: Iterable[str]) -> tuple[str, ...]:
    """Anything that is no collection becomes one card, for `apply` to refuse by rule."""
    return tuple(cards) if isinstance(cards, Iterable) and not isinstance(cards, str) else (cards,)


@attrs.frozen
class Shuffle:
    """The outcome of a shuffle: the cards, top first. It is secret from every seat."""

    cards: tuple[str, ...] = attrs.field(converter=_as_cards)

    def __str__(self) -> str:
        return " ".join(["shuffle", *map(str, self.cards)])


def shuffled(cards: Sequence[T], seed: int, number: int) -> tuple[T, ...]:
    """The cards in the order that a game with this seed gives its shuffle of this number, counted from 0.

    Every order is equally likely, and the result is the same on every Python. docs/formats.md has the definition.
    """
    if not (type(seed) is int is type(number) and abs(seed) < _HUGE and abs(number) < _HUGE):
        seed, number = checked_seed(seed), checked_seed(number, "the number of a shuffle")
    try:
        size, attempt = len(cards), 0
    except TypeError:
        raise InvalidArgument(f"cards must be a sequence, not {type(cards).__name__}") from None
    sizes = range(size, 0, -1)  # how many cards each pick is made from
    while True:
        words = struct.unpack(f">{size}I", raw := stream(seed, number, attempt, size))
        # In a deck of fewer than 2**16 cards, any word below 0xFFFF0000 is fair. One byte is found sooner than two.
        if (size < 2**16 and (0xFF not in raw[::4] or b"\xff\xff" not in raw)) or _fair(words, sizes):
            left: Any = bytearray(cards) if type(cards) is bytes else list(cards)  # bytes close up sooner
            return (*map(left.pop, map(mod, words, sizes)),)
        attempt += 1


def stream(seed: int, number: int, attempt: int, size: int) -> bytes:
    """Four bytes for each pick of a shuffle."""
    return shake_256(b"cardrules shuffle %d %d %d" % (seed, number, attempt)).digest(4 * size)


def _fair(words: Iterable[int], sizes: Iterable[int]) -> bool:
    """Whether no word lies in the last, incomplete lap of its modulus, which would favour the low picks."""
    return all(word < _WORD - _WORD % size for word, size in zip(words, sizes, strict=True))


def checked_seed(value: Any, what: str = "a seed") -> int:
    try:
        number = None if is_truth_value(value) else index(value)
    except TypeError:
        number = None
    if number is None:
        raise InvalidArgument(f"{what} must be a whole number, not {quoted(value)}")
    if number.bit_length() > limits.SEED_BITS:
        raise InvalidArgument(f"{what} must fit in {limits.SEED_BITS} bits")
    return number


def seed_or_secret(seed: int | None) -> int:
    return int.from_bytes(os.urandom(16)) if seed is None else checked_seed(seed)


def derived_seed(purpose: bytes, seed: int) -> int:
    """A seed that is unrelated to the given one, and to those derived for other purposes."""
    return int.from_bytes(shake_256(b"cardrules %b %d" % (purpose, checked_seed(seed))).digest(16))
