"""Quick random numbers for playouts: SplitMix64. No deal depends on them."""

import numpy as np

from .compiler import Record, inlined, record
from .primitives import wide

LUCK = record(counter=np.uint64)
_GAMMA = np.uint64(0x9E3779B97F4A7C15)


@inlined
def _mixed(word: np.uint64) -> np.uint64:
    word = (word ^ word >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ word >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return word ^ word >> np.uint64(31)


@inlined
def seed_luck(luck: Record, key: int, game: int) -> None:
    """Each game has a stream of its own, so that it does not matter which core plays it."""
    luck.counter = _mixed(np.uint64(key) + np.uint64(game) * _GAMMA)


@inlined
def next_luck(luck: Record) -> float:
    """From 0 up to 1."""
    luck.counter += _GAMMA
    return float(wide(_mixed(luck.counter) >> np.uint64(11)) * 2.0**-53)
