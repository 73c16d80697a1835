"""Chains, by the plain definition. `apply` and `has_chain` use its fast twin, `_fast.lines.holds_chain`."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal, get_args

import attrs

from ..._core.checks import flag
from ..pieces.cards import SYMBOLS, Card, checked_line

LENGTH = 5  # C7.1

Lane = Literal["top", "bottom"]
LANES: tuple[Lane, ...] = ("top", "bottom")
Symbol = Literal["H", "C", "S", "T", "D"]

_SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
_LANES_SHOWING = {
    card: {symbol: [lane for lane in LANES if symbol in getattr(card, lane)] for symbol in SYMBOLS} for card in Card
}
_SHOWN = {card: frozenset(symbol for symbol in _SYMBOLS if _LANES_SHOWING[card][symbol]) for card in Card}


@attrs.frozen
class Chain:
    """Five cards from position `start`, linked by `symbol`. `lanes` has a lane that connects each of the joints."""

    start: int
    """The position of the chain's leftmost card."""
    symbol: Symbol
    """The symbol that links the five cards."""
    lanes: tuple[Lane, Lane, Lane, Lane]
    """For each of the four joints, a lane that connects it."""

    @property
    def positions(self) -> range:
        return range(self.start, self.start + LENGTH)

    def __str__(self) -> str:
        return f"a chain of {SYMBOLS[self.symbol]}s at positions {self.start + 1} to {self.start + LENGTH}"


def connecting_lanes(left: Card, right: Card, symbol: str) -> list[Lane]:
    """The lanes that show the symbol on both neighbours (C7.3)."""
    return [lane for lane in _LANES_SHOWING[left][symbol] if lane in _LANES_SHOWING[right][symbol]]


def find_chain(line: Iterable[str], *, cross_lanes: bool = True) -> Chain | None:
    """The line's leftmost chain (C8.2), or `None`.

    >>> print(find_chain(["T", "H", "HC", "W", "H", "HS"]))
    a chain of hexagons at positions 2 to 6
    """
    return first_chain(checked_line(line), flag("cross_lanes", cross_lanes))


def first_chain(cards: Sequence[Card], cross_lanes: bool) -> Chain | None:
    shown = [_SHOWN[card] for card in cards]
    for start in range(len(cards) - LENGTH + 1):
        on_all_five = frozenset.intersection(*shown[start : start + LENGTH])
        for symbol in sorted(on_all_five, key=_SYMBOLS.index) if on_all_five else ():
            first, second, third, fourth = joint_lanes(cards[start : start + LENGTH], symbol, cross_lanes)
            if first and second and third and fourth:  # C7.3
                return Chain(start, symbol, (first, second, third, fourth))
    return None


def joint_lanes(cards: Sequence[Card], symbol: str, cross_lanes: bool) -> list[Lane | None]:
    """For each pair of neighbours, the lane in which a chain of the symbol would connect them, if there is one."""
    joints = [connecting_lanes(left, right, symbol) for left, right in pairwise(cards)]
    best = max(LANES, key=lambda lane: sum(lane in joint for joint in joints))
    if cross_lanes and any(joint and best not in joint for joint in joints):  # C7.4
        return [joint[0] if joint else None for joint in joints]
    return [best if best in joint else None for joint in joints]  # C7.5
