"""The seeded deal of Combo, for many games at once. It gives just what `shuffled` and the scalar rules give.

A shuffle is 18 picks, each from the cards left. Here they are made a few at a time, from tables of their outcomes.
"""

from itertools import pairwise, permutations
from math import prod

import numpy as np

from ..combo._fast.hands import PACKED_DECK
from ..combo.pieces.cards import DECK, HAND_SIZES
from ..shuffle import SURELY_FAIR, shuffled, stream
from ._menus import Array

_CARDS = len(DECK)
_UNITS = np.array(PACKED_DECK, np.int32)
_LEFT = np.arange(_CARDS, 0, -1, dtype=np.uint32)
_STAGES = list(pairwise((0, 3, 6, 9, 13, _CARDS)))


def _outcomes(start: int, stop: int) -> Array:
    """For each way to make these picks, where every card then comes from. `permutations` lists the ways in order."""
    picked = np.array([(*range(start), *way) for way in permutations(range(start, _CARDS), stop - start)], np.uint8)
    left = np.ones((len(picked), _CARDS), bool)
    np.put_along_axis(left, picked, False, axis=1)
    return np.hstack([picked, left.nonzero()[1].reshape(len(picked), -1).astype(np.uint8)]).reshape(-1)


_OUTCOMES = [_outcomes(*stage) for stage in _STAGES]
# A stage's picks, as the digits of one number, say where its outcome starts.
_PLACE_VALUES = np.array(
    [_CARDS * prod(_LEFT[pick + 1 : stop].tolist()) for start, stop in _STAGES for pick in range(start, stop)]
)
_FIRST_PICKS = np.array([start for start, _ in _STAGES])


def deal(players: int, seed: int, matches: Array, rounds: Array) -> Array:
    """The packed hands, clockwise from the starter, with which these matches open these rounds (C2.3)."""
    shuffles = list(zip(matches.tolist(), rounds.tolist(), strict=True))
    streams = b"".join([stream(seed + match, number - 1, 0, _CARDS) for match, number in shuffles])
    words = np.frombuffer(streams, ">u4").astype(np.uint32).reshape(-1, _CARDS)
    order: Array = np.arange(_CARDS)[:, None]
    starts = np.add.reduceat(words % _LEFT * _PLACE_VALUES, _FIRST_PICKS, axis=1)
    for stage in reversed(range(len(_STAGES))):
        order = _OUTCOMES[stage].take(starts[:, stage] + order)
    if words.max() >= SURELY_FAIR:
        for game in np.flatnonzero(words.max(axis=1) >= SURELY_FAIR):
            order[:, game] = shuffled(range(_CARDS), seed + shuffles[game][0], shuffles[game][1] - 1)
    units = _UNITS.take(order[: players * HAND_SIZES[players]])
    hands: Array = units.reshape(-1, players, len(matches)).sum(axis=0, dtype=np.int32)
    return hands
