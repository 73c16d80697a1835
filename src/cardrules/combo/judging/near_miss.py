"""Why a line holds no chain: the five cards that come closest, and what breaks them."""

from collections.abc import Iterable
from typing import Literal

import attrs

from ..pieces.cards import SYMBOLS, Line, checked_line
from .chain import LENGTH, Lane, connecting_lanes, find_chain, joint_lanes

Cause = Literal["symbol", "lanes", "crossing", "short"]


@attrs.frozen
class Break:
    """A joint that fails, between position `left` and the next. The `cause` is one of:

    - `symbol`: one of the two cards, or both, lacks the symbol (C7.1);
    - `lanes`: both show it, in different lanes (C7.3);
    - `crossing`: they connect, but the chain would have to change lane where that is off (C7.5);
    - `short`: the line ends before the joint (C7.1).
    """

    left: int
    cause: Cause


@attrs.frozen
class Miss:
    """The cards from position `start` that come closest to a chain of `symbol`.

    `positions` are those of the five that the line has, and `lacking` those whose card lacks the symbol. `lanes` has,
    for each of the four joints, the lane that connects it, or `None` for one that is among the `breaks`.
    """

    start: int
    symbol: str
    positions: range
    lacking: tuple[int, ...]
    lanes: tuple[Lane | None, ...]
    breaks: tuple[Break, ...]


def nearest_miss(line: Iterable[str], *, cross_lanes: bool = True) -> Miss | None:
    """What comes closest to a chain, or `None` if the line holds one.

    Five cards that all show a symbol come first, as people take those for a chain. Otherwise the closest has the
    fewest broken joints, and then the fewest cards that lack its symbol. Ties go as in C8.2.

    >>> nearest_miss(["CH", "HS", "H", "W", "HT"]).breaks
    (Break(left=0, cause='lanes'),)
    """
    cards = checked_line(line)
    if find_chain(cards, cross_lanes=cross_lanes):
        return None
    starts = range(max(len(cards) - LENGTH, 0) + 1)
    misses = (_miss(cards, start, symbol, cross_lanes) for start in starts for symbol in SYMBOLS)
    return min(misses, key=_distance)


def _distance(miss: Miss) -> tuple[bool, int, int]:
    return len(miss.positions) - len(miss.lacking) < LENGTH, len(miss.breaks), len(miss.lacking)


def _miss(line: Line, start: int, symbol: str, cross_lanes: bool) -> Miss:
    positions = range(len(line))[start : start + LENGTH]
    lacking = tuple(at for at in positions if symbol not in line[at].top + line[at].bottom)
    lanes = joint_lanes(line[start : start + LENGTH], symbol, cross_lanes)
    lanes += [None] * (LENGTH - 1 - len(lanes))

    def cause(left: int) -> Cause:
        if left + 1 not in positions:
            return "short"
        if left in lacking or left + 1 in lacking:
            return "symbol"
        return "crossing" if connecting_lanes(line[left], line[left + 1], symbol) else "lanes"

    breaks = tuple(Break(left, cause(left)) for left, lane in enumerate(lanes, start) if lane is None)
    return Miss(start, symbol, positions, lacking, tuple(lanes), breaks)
