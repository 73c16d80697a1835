"""Every action, built once, and tables that list those a packed hand or line offers. Their order gives the ids."""

from itertools import combinations

from ..pieces.actions import ENDS, Action, Play, Rotate, Switch
from ..pieces.cards import DECK, HAND_SIZES
from .hands import PackedHand, subsets
from .lines import DOUBLE, WIDTH, PackedLine

_PLAYS = [
    tuple(Play(face, end) for face in ((card, card.rotated) if card.is_double else (card,)) for end in ENDS)
    for card in dict.fromkeys(DECK)
]
_ROTATES = tuple(Rotate(position) for position in range(len(DECK)))
_ALL_SWITCHES = [Switch(first, second) for first, second in combinations(range(len(DECK)), 2)]
SWITCHES_AMONG = [tuple(switch for switch in _ALL_SWITCHES if switch.second < size) for size in range(len(DECK) + 1)]

_LOW_PLAYS = subsets(_PLAYS[:8])
_HIGH_PLAYS = subsets(_PLAYS[8:])
_HIGH_PLAYS += _HIGH_PLAYS[128:] * 2  # two or three wilds offer what one does


def _rotations(positions: range) -> dict[int, tuple[Action, ...]]:
    """The rotations on offer in part of the line, keyed by the bits that mark its doubles."""
    table: dict[int, tuple[Action, ...]] = {0: ()}
    for position in positions:
        mark = DOUBLE << WIDTH * position
        table |= {marks | mark: offered + (_ROTATES[position],) for marks, offered in table.items()}
    return table


_LEFT_ROTATES, _RIGHT_ROTATES = _rotations(range(9)), _rotations(range(9, 18))
_LEFT_MARKS, _RIGHT_MARKS = max(_LEFT_ROTATES), max(_RIGHT_ROTATES)

TABLES: dict[int, tuple[Action, ...]] = {
    players: sum(_PLAYS, ()) + _ROTATES[: players * size] + SWITCHES_AMONG[players * size]
    for players, size in HAND_SIZES.items()
}


def plays_from(hand: PackedHand) -> tuple[Action, ...]:
    """Each different card of the hand, each way up, at each end."""
    return _LOW_PLAYS[hand & 255] + _HIGH_PLAYS[hand >> 8]


def rotations_of_doubles(line: PackedLine) -> tuple[Action, ...]:
    return _LEFT_ROTATES[line & _LEFT_MARKS] + _RIGHT_ROTATES[line & _RIGHT_MARKS]
