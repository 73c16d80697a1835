"""Every action, built once, and tables that list those a packed hand or line offers. Their order gives the ids."""

from itertools import combinations

from ._packed import DOUBLE, WIDTH, subsets
from .actions import ENDS, Action, Play, Rotate, Switch
from .cards import DECK, HAND_SIZES

_PLAYS = [
    tuple(Play(face, end) for face in ((card, card.rotated) if card.is_double else (card,)) for end in ENDS)
    for card in dict.fromkeys(DECK)  # C1.2, C4.3
]
_ROTATES = tuple(Rotate(position) for position in range(len(DECK)))
_ALL_SWITCHES = [Switch(first, second) for first, second in combinations(range(len(DECK)), 2)]
SWITCHES = [tuple(switch for switch in _ALL_SWITCHES if switch.second < size) for size in range(len(DECK) + 1)]

LOW_PLAYS = subsets(_PLAYS[:8])
HIGH_PLAYS = subsets(_PLAYS[8:])
HIGH_PLAYS += HIGH_PLAYS[128:] * 2  # two or three wilds offer what one does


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
    players: sum(_PLAYS, ()) + _ROTATES[: players * size] + SWITCHES[players * size]
    for players, size in HAND_SIZES.items()
}


def plays(hand: int) -> tuple[Action, ...]:
    return LOW_PLAYS[hand & 255] + HIGH_PLAYS[hand >> 8]


def all_turns(hand: int, line: int, size: int) -> tuple[Action, ...]:
    """The plays from the hand, then the rotations and switches in a line of `size` cards."""
    turns = LOW_PLAYS[hand & 255] + HIGH_PLAYS[hand >> 8] + _LEFT_ROTATES[line & _LEFT_MARKS]
    if size > 9:
        turns += _RIGHT_ROTATES[line & _RIGHT_MARKS]
    return turns + SWITCHES[size]
