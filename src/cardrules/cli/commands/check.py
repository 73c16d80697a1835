"""`cardrules check`: does a Combo line hold a chain?"""

from typing import Annotated, Any

import typer

from ...combo import DECK, Chain, find_chain, parse_line
from ...combo.judging.near_miss import Miss, nearest_miss
from ..arguments import AsJson, OneLane
from ..screen.combo import draw_line
from ..screen.console import Screen, print_json
from ..screen.copies import warn_of_surplus


def check(
    cards: Annotated[list[str], typer.Argument(metavar="LINE", help='The cards from the left, like "H HC W H HS".')],
    one_lane: OneLane = False,
    as_json: AsJson = False,
) -> None:
    """Find the chain in a Combo line, or why there is none.

    H, C, S, T and D are the symbols. HC is a double with H on top, and W is a wild.
    """
    line = parse_line(" ".join(cards))
    warn_of_surplus("line", (card.upright for card in line), DECK, "C1.1")
    chain, miss = find_chain(line, cross_lanes=not one_lane), nearest_miss(line, cross_lanes=not one_lane)
    if as_json:
        found = {"chain": chain and _place(chain), "nearest": miss and _place(miss) | _breaks(miss)}
        print_json({"line": line, "has_chain": chain is not None, **found})
        return
    screen = Screen()
    draw_line(screen, line, chain or miss)
    if chain:
        screen.say(f"The line holds {chain}.", style="bold")
    elif miss:
        screen.say(f"No chain. {miss}")


def _place(found: Chain | Miss) -> dict[str, Any]:
    return {"symbol": found.symbol, "positions": [at + 1 for at in found.positions], "lanes": found.lanes}


def _breaks(miss: Miss) -> dict[str, Any]:
    return {"breaks": [{"after": joint.left + 1, "cause": joint.cause} for joint in miss.breaks], "reason": str(miss)}
