"""The actions of Combo by id, as arrays: what each does, and a fair pick among those on offer."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..combo import Action, Play, Rotate, Switch, _menus
from ..combo._packed import BITS, UNIT, WIDTH, subsets
from ..combo.cards import DECK, HAND_SIZES

Array: TypeAlias = NDArray[Any]

KINDS = np.array([UNIT[card] for card in dict.fromkeys(DECK)], np.uint16)[:, None]
POSITIONS = np.arange(len(DECK), dtype=np.int8)[:, None]

ROTATE = 1 << WIDTH
TURNED = np.tile(np.arange(ROTATE, dtype=np.uint16), 2)  # a packed card as it is, or with ROTATE added, rotated
TURNED[[ROTATE + bits for bits in BITS.values()]] = [BITS[card.rotated] for card in BITS]

_THIRD = len(DECK) // 3
_PLACE_VALUES = (1 << np.arange(_THIRD, dtype=np.uint8))[:, None]


class Effects:
    """Each array has an entry for each id, which is 0 where it does not apply. One more id, the last, does nothing."""

    def __init__(self, players: int) -> None:
        self.actions = actions = _menus.TABLES[players]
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
        self.unit = column(np.int32, 0, [UNIT[play.card] for play in plays])
        self.left = column(np.uint16, 0, [0xFFFF * (play.end == "left") for play in plays])
        self.rotate = column(np.uint16, len(plays), [ROTATE] * len(rotates))
        self.first = column(np.int8, len(plays), rotates + [switch.first for switch in switches])
        self.second = column(np.int8, len(plays), rotates + [switch.second for switch in switches])
        self.held = self.unit.astype(np.uint16)


class Offer(NamedTuple):
    """What each mover has to choose from. A first turn offers only the hand (C3.5), and a finished game nothing."""

    hand: Array  # a bit for each kind of card held
    doubles: Array  # by position, whether it may be rotated
    reach: Array  # how many positions may be named


class Menus:
    """A game offers six menus, end to end: the plays of each half of the hand, the rotations in each third of the line,
    and the switches. A *key* is the number of one menu among all that there are.
    """

    def __init__(self, players: int) -> None:
        ids = {action: number for number, action in enumerate(_menus.TABLES[players])}
        parts: list[Sequence[tuple[Action, ...]]] = [_menus.LOW_PLAYS, _menus.HIGH_PLAYS[:256]]
        parts += [subsets([(Rotate(first + at),) for at in range(_THIRD)]) for first in range(0, len(DECK), _THIRD)]
        parts += [_menus.SWITCHES]
        menus = [[ids[action] for action in menu if action in ids] for part in parts for menu in part]
        self._first_keys = np.array([0, *accumulate(map(len, parts[:-1]))], np.uint16)[:, None]
        self._counts = np.array([len(menu) for menu in menus], np.uint8)
        self._starts = np.array([0, *accumulate(map(len, menus[:-1]))], np.uint16)
        self._ids = np.array([number for menu in menus for number in menu])

    def pick(self, offer: Offer, luck: Array) -> Array:
        """For each game, the id that lies `luck` of the way along its menus, from 0 up to 1. With none it is 0."""
        keys = np.empty((6, len(luck)), np.uint16)
        keys[0], keys[1], keys[5] = offer.hand & 255, offer.hand >> 8, offer.reach
        keys[2:5] = np.bitwise_or.reduce(offer.doubles.view(np.uint8).reshape(3, _THIRD, -1) * _PLACE_VALUES, axis=1)
        keys += self._first_keys
        counts = self._counts.take(keys)
        left = np.empty_like(counts)  # the place in each menu, which wraps round to a large number once past it
        left[0] = luck * counts.sum(axis=0, dtype=np.uint8)
        for menu in range(1, 6):
            np.subtract(left[menu - 1], counts[menu - 1], out=left[menu])
        here = (left < counts).view(np.uint8)
        key, place = np.bitwise_or.reduce(keys * here), np.bitwise_or.reduce(left * here)
        ids: Array = self._ids.take(self._starts.take(key) + place)
        return ids


effects_for = lru_cache(maxsize=len(HAND_SIZES))(Effects)
menus_for = lru_cache(maxsize=len(HAND_SIZES))(Menus)
