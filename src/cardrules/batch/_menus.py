"""The scalar menus of Combo as arrays of action ids, and what each id does.

The actions on offer in a game are five menus end to end: the plays of two halves of the hand, the rotations in two
halves of the line, and the switches. A *key* is the number of one menu among them all.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..combo import Action, Play, Rotate, _menus
from ..combo._packed import BITS, DOUBLE, FIELD, UNIT, WIDTH
from ..combo.cards import HAND_SIZES

Array: TypeAlias = NDArray[Any]

ROTATED = np.zeros(FIELD + 1, np.uint16)
ROTATED[list(BITS.values())] = [BITS[card.rotated] for card in BITS]

_HALF = 9  # positions
_PLACE_VALUES = np.tile(1 << np.arange(_HALF, dtype=np.uint16), 2)[:, None]


def _rotations(first: int) -> list[tuple[Action, ...]]:
    """By a bit for each double in the half of the line that starts here."""
    marks = (sum(DOUBLE << WIDTH * (first + at) for at in range(_HALF) if key >> at & 1) for key in range(2**_HALF))
    return [(_menus.RIGHT_ROTATES if first else _menus.LEFT_ROTATES)[mark] for mark in marks]


class Menus:
    def __init__(self, players: int) -> None:
        self.actions = _menus.TABLES[players]
        ids = {action: number for number, action in enumerate(self.actions)}
        switches = _menus.SWITCHES[: players * HAND_SIZES[players] + 1]
        parts: list[Sequence[tuple[Action, ...]]]
        parts = [_menus.LOW_PLAYS, _menus.HIGH_PLAYS, _rotations(0), _rotations(_HALF), switches]
        menus = [[ids[action] for action in menu if action in ids] for part in parts for menu in part]
        self._first_keys = np.array([0, *accumulate(map(len, parts[:-1]))])[:, None]
        self._counts = np.array([len(menu) for menu in menus])
        self._starts = self._counts.cumsum() - self._counts
        self._ids = np.array([number for menu in menus for number in menu])
        offered = np.zeros((len(menus), 256), bool)
        offered[np.repeat(np.arange(len(menus)), self._counts), self._ids] = True
        self._bits = np.packbits(offered, axis=1).view(np.uint64)

        self.face, self.unit, self.left, self.rotates, self.first, self.second = (
            np.array(column, kind)
            for column, kind in zip(
                zip(*map(_effect, self.actions), strict=True),
                (np.uint16, np.int32, bool, bool, np.intp, np.intp),
                strict=True,
            )
        )

    def keys(self, hand: Array, line: Array, size: Array, free: Array) -> Array:
        """Five for each game. Where it is not `free`, only plays are offered (C3.5)."""
        doubles = (line & DOUBLE != 0) * _PLACE_VALUES
        keys = np.empty((5, len(hand)), np.intp)
        keys[0], keys[1] = hand & 255, hand >> 8
        keys[2:4] = doubles.reshape(2, _HALF, -1).sum(axis=1, dtype=np.uint16) * free  # C5.2
        keys[4] = size * free
        keys += self._first_keys
        return keys

    def bits(self, keys: Array) -> Array:
        """For each game, bytes with a bit set at each id on offer."""
        bits: Array = np.bitwise_or.reduce(self._bits.take(keys, axis=0)).view(np.uint8)
        return bits

    def pick(self, keys: Array, luck: Array) -> Array:
        """For each game, the id that lies `luck` of the way along its menus, from 0 up to 1. With none it is 0."""
        counts, starts = self._counts.take(keys), self._starts.take(keys)
        left = (luck * counts.sum(axis=0)).astype(np.intp)
        place = np.zeros_like(left)
        for count, start in zip(counts, starts, strict=True):
            place += (start + left) * ((left >= 0) & (left < count))
            left -= count
        ids: Array = self._ids.take(place)
        return ids


def _effect(action: Action) -> tuple[int, int, bool, bool, int, int]:
    """The card played and its unit in a hand, whether at the left, whether it rotates, and the positions named."""
    if isinstance(action, Play):
        return BITS[action.card], UNIT[action.card], action.end == "left", False, 0, 0
    if isinstance(action, Rotate):
        return 0, 0, False, True, action.position, action.position
    return 0, 0, False, False, action.first, action.second


menus_for = lru_cache(maxsize=len(HAND_SIZES))(Menus)
