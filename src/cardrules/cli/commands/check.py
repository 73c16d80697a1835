"""`cardrules check`: does a Combo line hold a chain?"""

from typing import Annotated, Any

import typer

from ... import combo
from ...combo.judging.near_miss import Miss, nearest_miss
from ..arguments import AsJson, OneLane, Settings, read_options
from ..screen.combo import draw_line
from ..screen.console import Screen, warn_of_surplus


def check(
    cards: Annotated[list[str], typer.Argument(metavar="LINE", help='The cards from the left, like "H HC W H HS".')],
    one_lane: OneLane = False,
    settings: Settings = None,
    as_json: AsJson = False,
) -> dict[str, Any]:
    """Find the chain in a Combo line, or why there is none.

    H, C, S, T and D are the symbols. HC is a double with H on top, and W is a wild.
    """
    line = combo.parse_line(" ".join(cards))
    options = read_options(combo, [*(settings or ()), *(["chains_cross_lanes=false"] if one_lane else ())], None)
    warn_of_surplus("line", (card.upright for card in line), combo.DECK, "C1.1")
    chain = combo.find_chain(line, cross_lanes=options.chains_cross_lanes)
    miss = None if chain else nearest_miss(line, cross_lanes=options.chains_cross_lanes)
    reasons = combo.explain(line, options=options)
    screen = Screen(quiet=as_json)
    draw_line(screen, line, chain or miss)
    screen.say(f"The line holds {chain}." if chain else "No chain.", style="bold")
    screen.tell_reasons(reasons)
    why = " ".join(reason.text for reason in reasons if not reason.option)
    breaks = [{"after": left + 1, "cause": cause} for left, cause in miss.breaks.items()] if miss else []
    found = {"chain": chain and _place(chain), "nearest": miss and _place(miss) | {"breaks": breaks, "reason": why}}
    return {"line": line, "has_chain": chain is not None, **found, "reasons": reasons}


def _place(found: combo.Chain | Miss) -> dict[str, Any]:
    return {"symbol": found.symbol, "positions": [at + 1 for at in found.positions], "lanes": found.lanes}
