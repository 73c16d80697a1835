"""The seeded deal of Combo, for many games at once. It gives just what `shuffled` and the scalar rules give."""

import numpy as np

from ..combo._packed import DECK_UNITS
from ..combo.cards import DECK, HAND_SIZES
from ..shuffle import SURELY_FAIR, shuffled, stream
from ._menus import Array

_CARDS = len(DECK)
_UNITS = np.array(DECK_UNITS, np.int32)
_LEFT = np.arange(_CARDS, 0, -1, dtype=np.uint32)[:, None]


def deal(players: int, seed: int, numbers: Array, rounds: Array, starters: Array) -> Array:
    """The packed hands, by seat, with which these matches open these rounds."""
    shuffles = list(zip(numbers.tolist(), (rounds - 1).tolist(), strict=True))
    streams = b"".join([stream(seed + match, number, 0, _CARDS) for match, number in shuffles])
    words = np.frombuffer(streams, ">u4").reshape(-1, _CARDS).T.astype(np.uint32, order="C")
    order = (words % _LEFT).astype(np.uint8)
    for pick in reversed(range(_CARDS - 1)):  # from a place among the cards left to a place in the deck
        later = order[pick + 1 :]
        later += later >= order[pick]
    for game in np.flatnonzero(words.max(axis=0) >= SURELY_FAIR):
        order[:, game] = shuffled(range(_CARDS), seed + shuffles[game][0], shuffles[game][1])
    from_starter = _UNITS.take(order[: players * HAND_SIZES[players]]).reshape(-1, players, len(numbers)).sum(axis=0)
    hands: Array = from_starter[(np.arange(players)[:, None] - starters) % players, np.arange(len(numbers))]  # C2.3
    return hands
