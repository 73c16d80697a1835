"""Chains by brute force, from the words of the specification. It shares no code with the rules."""

from collections.abc import Sequence
from itertools import pairwise, product


def holds_chain(line: Sequence[str], cross_lanes: bool) -> bool:
    """Try every symbol along every path through the lanes of every five cards."""
    paths = list(product((0, -1), repeat=4)) if cross_lanes else [(0,) * 4, (-1,) * 4]
    for start, symbol in product(range(len(line) - 4), "HCSTD"):
        five = [card.replace("W", symbol) for card in line[start : start + 5]]
        for path in paths if all(symbol in card for card in five) else ():
            if all(a[lane] == b[lane] == symbol for lane, (a, b) in zip(path, pairwise(five), strict=True)):
                return True
    return False
