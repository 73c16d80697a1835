"""Why a line holds no chain: the five cards that come closest, and what breaks them."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Literal

import attrs

from ..._core.wording import listed, plural
from ..pieces.cards import SYMBOLS, Line, checked_line
from .chain import LANES, LENGTH, Lane, connecting_lanes, find_chain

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

    def __str__(self) -> str:
        size, name = len(self.positions), SYMBOLS[self.symbol]
        reasons = []
        if self.lacking:
            where = listed(position + 1 for position in self.lacking)
            one = len(self.lacking) == 1
            reasons.append(f"position {where} shows no {name}" if one else f"positions {where} show no {name}")
        for joint in self.breaks:
            pair = f"positions {joint.left + 1} and {joint.left + 2}"
            if joint.cause == "lanes":
                reasons.append(f"{pair} show the {name} in different lanes")
            elif joint.cause == "crossing":
                other = "bottom" if "top" in self.lanes else "top"
                reasons.append(f"{pair} connect only in the {other} lane, and a chain may not change lane")
        if size < LENGTH:
            if not reasons:
                return f"The line has {plural(size, 'card')}, and a chain needs {LENGTH}."
            reasons.insert(0, f"the line has only {size} cards")
        span = f"positions {self.start + 1} to {self.start + size}"
        return f"The nearest to a chain is {name}s at {span}, but {'; '.join(reasons)}."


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
    allowed = [LANES] if cross_lanes else [(lane,) for lane in LANES]
    starts = range(max(len(cards) - LENGTH, 0) + 1)
    misses = (_miss(cards, start, symbol, lanes) for start in starts for symbol in SYMBOLS for lanes in allowed)
    return min(misses, key=_distance)


def _distance(miss: Miss) -> tuple[bool, int, int]:
    return len(miss.positions) - len(miss.lacking) < LENGTH, len(miss.breaks), len(miss.lacking)


def _miss(line: Line, start: int, symbol: str, allowed: tuple[Lane, ...]) -> Miss:
    positions = range(len(line))[start : start + LENGTH]
    lacking = tuple(at for at in positions if symbol not in line[at].top + line[at].bottom)
    lanes: list[Lane | None] = []
    breaks = []
    for left, right in pairwise(range(start, start + LENGTH)):
        connecting = connecting_lanes(line[left], line[right], symbol) if right in positions else []
        usable = [lane for lane in connecting if lane in allowed]
        if usable:
            lanes.append(next((lane for lane in usable if lane in lanes[-1:]), usable[0]))  # keep to a lane if it can
            continue
        lanes.append(None)
        if right not in positions:
            breaks.append(Break(left, "short"))
        elif left in lacking or right in lacking:
            breaks.append(Break(left, "symbol"))
        else:
            breaks.append(Break(left, "crossing" if connecting else "lanes"))
    return Miss(start, symbol, positions, lacking, tuple(lanes), tuple(breaks))
