"""Lines and hands as integers, for speed. Tests hold each function here to the same thing done on tuples of cards.

A line has 12 bits a card, the leftmost card lowest: five for the symbols in the top lane, five for the bottom lane,
one set on a double and one always set. A hand has one bit for each single and double, and above them a count of wilds.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from .cards import DECK, SYMBOLS, Card, Line

T = TypeVar("T")

WIDTH = 12
FIELD = (1 << WIDTH) - 1
DOUBLE = 1 << 10
_PRESENT = 1 << 11


def _lane(symbols: str) -> int:
    return sum(1 << bit for bit, symbol in enumerate(SYMBOLS) if symbol in symbols)


BITS = {card: _lane(card.top) | _lane(card.bottom) << 5 | DOUBLE * card.is_double | _PRESENT for card in Card}
_CARD = {bits: card for card, bits in BITS.items()}
_ROTATION = {bits: bits ^ BITS[card.rotated] for card, bits in BITS.items()}

_TOP_LANE = sum(0b11111 << WIDTH * position for position in range(len(DECK)))
_BOTH_LANES = _TOP_LANE | _TOP_LANE << 5


def chain_bits(line: int, cross_lanes: bool) -> int:
    """Non-zero when a line of up to 18 cards holds a chain. It never branches on the line, so z3 can run it."""
    joints = line & line >> 12
    if cross_lanes:
        joints |= joints >> 5
    pairs = joints & joints >> 12
    return pairs & pairs >> 24 & (_TOP_LANE if cross_lanes else _BOTH_LANES)


def pack_line(cards: Iterable[Card]) -> int:
    return sum(BITS[card] << WIDTH * position for position, card in enumerate(cards))


def unpack_line(line: int) -> Line:
    return Line([_CARD[line >> shift & FIELD] for shift in range(0, line.bit_length(), WIDTH)])


def length(line: int) -> int:
    return line.bit_length() // WIDTH


def is_double(line: int, position: int) -> bool:
    return line >> WIDTH * position & DOUBLE != 0


def with_left(line: int, card: Card) -> int:
    return line << WIDTH | BITS[card]


def with_right(line: int, card: Card) -> int:
    return line | BITS[card] << line.bit_length()


def rotated(line: int, position: int) -> int:
    shift = WIDTH * position
    return line ^ _ROTATION[line >> shift & FIELD] << shift


def switched(line: int, first: int, second: int) -> int:
    low, high = WIDTH * first, WIDTH * second
    change = (line >> low ^ line >> high) & FIELD
    return line ^ change << low ^ change << high


# Adding a card's unit puts it in a hand, and its mask finds it there, whichever way up it is written.
UNIT = {card: 1 << DECK.index(card.upright) for card in Card}
MASK: dict[str, int] = {card: unit * (3 if card == Card.W else 1) for card, unit in UNIT.items()}
DECK_UNITS = tuple(UNIT[card] for card in DECK)


def subsets(parts: Sequence[tuple[T, ...]]) -> list[tuple[T, ...]]:
    """A table whose entry n joins the parts that the bits of n pick."""
    table: list[tuple[T, ...]] = [()]
    for part in parts:
        table += [entry + part for entry in table]
    return table


_LOW_CARDS = subsets([(card,) for card in DECK[:8]])
_HIGH_CARDS = subsets([*((card,) for card in DECK[8:16]), (Card.W, Card.W)])


def pack_hand(cards: Iterable[Card]) -> int:
    return sum(map(UNIT.__getitem__, cards))


def unpack_hand(hand: int) -> tuple[Card, ...]:
    return _LOW_CARDS[hand & 255] + _HIGH_CARDS[hand >> 8]
