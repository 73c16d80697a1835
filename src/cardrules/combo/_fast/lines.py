"""A line as one integer, for speed. Tests hold each verb here to the same thing done on a tuple of cards.

A line has 12 bits a card, the leftmost card lowest: five for the symbols in the top lane, five for the bottom lane,
one set on a double and one always set.
"""

from collections.abc import Iterable
from operator import getitem
from typing import TypeAlias

from ..._core.checks import flag
from ..pieces.cards import DECK, SYMBOLS, Card, Line, checked_line

PackedLine: TypeAlias = int

EMPTY_LINE: PackedLine = 0
WIDTH = 12
FIELD = (1 << WIDTH) - 1
DOUBLE = 1 << 10
_PRESENT = 1 << 11


def _lane(symbols: str) -> int:
    return sum(1 << bit for bit, symbol in enumerate(SYMBOLS) if symbol in symbols)


BITS = {card: _lane(card.top) | _lane(card.bottom) << 5 | DOUBLE * card.is_double | _PRESENT for card in Card}
_CARD = {bits: card for card, bits in BITS.items()}
_ROTATION = {bits: bits ^ BITS[card.rotated] for card, bits in BITS.items()}

_LONGEST = len(DECK)
_AT = [{card: bits << WIDTH * position for card, bits in BITS.items()} for position in range(_LONGEST)]
_1ST, _2ND, _3RD, _4TH, _5TH = _AT[:5]
_FACES = frozenset(Card)
_TOP_LANE = sum(0b11111 << WIDTH * position for position in range(_LONGEST))
_BOTH_LANES = _TOP_LANE | _TOP_LANE << 5


def holds_chain(line: PackedLine, cross_lanes: bool) -> int:
    """Non-zero when a line of up to 18 cards holds a chain. It never branches on the line, so z3 can run it."""
    joints = line & line >> 12
    if cross_lanes:
        joints |= joints >> 5
    pairs = joints & joints >> 12
    return pairs & pairs >> 24 & (_TOP_LANE if cross_lanes else _BOTH_LANES)


def pack_line(cards: Iterable[Card]) -> PackedLine:
    """There must be no more cards than the deck has."""
    return sum(map(getitem, _AT, cards))


def has_chain(line: Iterable[str], *, cross_lanes: bool = True) -> bool:
    """Whether the line holds a chain. It is much quicker than `find_chain`."""
    if cross_lanes is not True:
        flag("cross_lanes", cross_lanes)
    if type(line) is tuple or type(line) is Line or type(line) is list:
        try:
            size = len(line)
            if size < 5 and _FACES.issuperset(line):
                return False
            if 5 <= size <= _LONGEST:  # `pack_line` is written out, since a short line spends most of its time there
                packed = _1ST[line[0]] + _2ND[line[1]] + _3RD[line[2]] + _4TH[line[3]] + _5TH[line[4]]
                while size > 5:
                    size -= 1
                    packed += _AT[size][line[size]]
                return holds_chain(packed, cross_lanes) != 0
        except (KeyError, TypeError):
            pass  # something is not a card, and `checked_line` will name it
    cards = checked_line(line)
    starts = range(0, len(cards), _LONGEST - 4)  # the parts overlap, so that any five neighbours lie in one of them
    return any(holds_chain(pack_line(cards[start : start + _LONGEST]), cross_lanes) for start in starts)


def unpack_line(line: PackedLine) -> Line:
    return Line([_CARD[line >> shift & FIELD] for shift in range(0, line.bit_length(), WIDTH)])


def length(line: PackedLine) -> int:
    return line.bit_length() // WIDTH


def is_double(line: PackedLine, position: int) -> bool:
    return line >> WIDTH * position & DOUBLE != 0


def with_left(line: PackedLine, card: Card) -> PackedLine:
    return line << WIDTH | BITS[card]


def with_right(line: PackedLine, card: Card) -> PackedLine:
    return line | BITS[card] << line.bit_length()


def rotated(line: PackedLine, position: int) -> PackedLine:
    shift = WIDTH * position
    return line ^ _ROTATION[line >> shift & FIELD] << shift


def switched(line: PackedLine, first: int, second: int) -> PackedLine:
    low, high = WIDTH * first, WIDTH * second
    change = (line >> low ^ line >> high) & FIELD
    return line ^ change << low ^ change << high
