"""Why a line holds no chain: the five cards that come closest, and what breaks them."""

from typing import Literal

import attrs

from ..pieces.cards import SYMBOLS, Line
from .chain import LENGTH, Lane, connecting_lanes, joint_lanes

# A joint fails where a card lacks the `symbol` or the line is too `short` (C7.1), where the two show it in different
# `lanes` (C7.3), or where the chain would be `crossing` to the other lane and may not (C7.5).
Cause = Literal["symbol", "lanes", "crossing", "short"]


@attrs.frozen
class Miss:
    """The cards from position `start` that come closest to a chain of `symbol`.

    `positions` are those of the five that the line has, and `lacking` those whose card lacks the symbol. `lanes` has
    the lane that connects each of the four joints. `breaks` has the cause of each that fails, by its left position.
    """

    start: int
    symbol: str
    positions: range
    lacking: tuple[int, ...]
    lanes: tuple[Lane | None, ...]
    breaks: dict[int, Cause]


def nearest_miss(line: Line, *, cross_lanes: bool = True) -> Miss:
    """What comes closest to a chain, in a line that holds none.

    Five cards that all show a symbol come first, as people take those for a chain. Otherwise the closest has the
    fewest broken joints, and then the fewest cards that lack its symbol. Ties go as in C8.2.
    """
    starts = range(max(len(line) - LENGTH, 0) + 1)
    return min((_miss(line, start, symbol, cross_lanes) for start in starts for symbol in SYMBOLS), key=_distance)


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

    breaks = {left: cause(left) for left, lane in enumerate(lanes, start) if lane is None}
    return Miss(start, symbol, positions, lacking, tuple(lanes), breaks)
