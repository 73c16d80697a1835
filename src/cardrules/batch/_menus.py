"""The actions of Combo by id, as arrays: what each does, and a fair pick among those on offer."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..combo import Action, Play, Rotate, Switch
from ..combo._fast import menus as single
from ..combo._fast.hands import UNIT, subsets
from ..combo._fast.lines import BITS, WIDTH
from ..combo.pieces.cards import DECK, HAND_SIZES

Array: TypeAlias = NDArray[Any]

KINDS = np.array([UNIT[card] for card in dict.fromkeys(DECK)], np.uint16)[:, None]
POSITIONS = np.arange(len(DECK), dtype=np.int8)[:, None]

ROTATE = 1 << WIDTH
TURNED = np.tile(np.arange(ROTATE, dtype=np.uint16), 2)  # a packed card as it is, or with ROTATE added, rotated
TURNED[[ROTATE + bits for bits in BITS.values()]] = [BITS[card.rotated] for card in BITS]

_MENUS = np.arange(6, dtype=np.uint8)[:, None]
_DOUBLE_KINDS = np.array([[sum(UNIT[card] for card in DECK if card.is_double) >> at & 255] for at in (0, 8)], np.uint8)
_THIRD = len(DECK) // 3
_PLACE_VALUES = (1 << np.arange(_THIRD, dtype=np.uint8))[:, None]


class Effects:
    """Each array has an entry for each id, which is 0 where it does not apply. One more id, the last, does nothing."""

    def __init__(self, players: int) -> None:
        self.actions = actions = single.TABLES[players]
        plays = [action for action in actions if isinstance(action, Play)]
        rotates = [action.position for action in actions if isinstance(action, Rotate)]
        switches = [action for action in actions if isinstance(action, Switch)]
        # Each action is legal on one fact: that a kind of card is held, a position rotates, or a position is in reach.
        self.needs = np.array(
            [DECK.index(play.card.upright) for play in plays]
            + [len(KINDS) + position for position in rotates]
            + [len(KINDS) + len(POSITIONS) + switch.second for switch in switches]
        )

        def column(kind: type, start: int, values: Sequence[int]) -> Array:
            return np.pad(np.array(values, kind), (start, len(actions) + 1 - start - len(values)))

        self.face = column(np.uint16, 0, [BITS[play.card] for play in plays])
        self.unit = column(np.uint16, 0, [UNIT[play.card] for play in plays])
        self.left = column(np.uint16, 0, [0xFFFF * (play.end == "left") for play in plays])
        self.rotate = column(np.uint16, len(plays), [ROTATE] * len(rotates))
        self.first = column(np.int8, len(plays), rotates + [switch.first for switch in switches])
        self.second = column(np.int8, len(plays), rotates + [switch.second for switch in switches])


class Offer(NamedTuple):
    """What each mover has to choose from. A first turn offers only the hand (C3.5), and a finished game nothing."""

    hand: Array  # a bit for each kind of card held
    doubles: Array  # by position, whether it may be rotated
    reach: Array  # how many positions may be named


class Menus:
    """A game offers six menus, end to end: the plays of each half of the hand, the rotations in each third of the line,
    and the switches. One byte, its *key*, says what a menu holds.
    """

    def __init__(self, players: int) -> None:
        ids = {action: number for number, action in enumerate(single.TABLES[players])}
        parts: list[Sequence[tuple[Action, ...]]] = [single._LOW_PLAYS, single._HIGH_PLAYS]
        parts += [subsets([(Rotate(first + at),) for at in range(_THIRD)]) for first in range(0, len(DECK), _THIRD)]
        parts += [single.SWITCHES_AMONG]
        menus = [part[key] if key < len(part) else () for part in parts for key in range(256)]
        self._starts = np.array([0, *accumulate(map(len, menus[:-1]))], np.uint16)
        self._ids = np.array([ids.get(action, 0) for menu in menus for action in menu], np.uint8)

    def pick(self, offer: Offer, luck: Array) -> Array:
        """For each game, the id that lies `luck` of the way along its menus, from 0 up to 1. With none it is 0."""
        keys = np.empty((len(_MENUS), len(luck)), np.uint8)
        keys[0], keys[1], keys[5] = offer.hand, offer.hand >> 8, offer.reach
        np.bitwise_or.reduce(offer.doubles.view(np.uint8).reshape(3, _THIRD, -1) * _PLACE_VALUES, 1, out=keys[2:5])
        counts = np.bitwise_count(keys)
        counts[:2] = 2 * (counts[:2] + np.bitwise_count(keys[:2] & _DOUBLE_KINDS))  # two ends, and two ways up
        counts[5] = keys[5] // 2 * (keys[5] - 1 | 1)  # n(n - 1) / 2, within a byte
        left = np.empty_like(counts)  # the place in each menu, which wraps round to a large number once past it
        left[0] = luck * counts.sum(axis=0, dtype=np.uint8)
        for before in range(len(_MENUS) - 1):
            np.subtract(left[before], counts[before], out=left[before + 1])
        here = (left < counts).view(np.uint8)
        menu, key, place = (np.bitwise_or.reduce(each * here) for each in (_MENUS, keys, left))
        ids: Array = self._ids.take(self._starts.take(menu.astype(np.uint16) << 8 | key) + place).astype(np.intp)
        return ids


effects_for = lru_cache(maxsize=len(HAND_SIZES))(Effects)
menus_for = lru_cache(maxsize=len(HAND_SIZES))(Menus)
