"""`cardrules score`: what a SK8COMBO row is worth, and why."""

from typing import Annotated

import attrs
import typer

from ..._core.wording import listed
from ...sk8combo import HOUSE, RowScore, parse_row, score_row
from ...sk8combo.pieces.phrases import STACKINGS
from ..arguments import AsJson, EditionFile, read_edition
from ..screen.console import Screen, print_json
from ..screen.copies import warn_of_surplus


def score(
    cards: Annotated[
        list[str], typer.Argument(metavar="ROW", help='Five cards, like "ollie ollie goat manual wipeout".')
    ],
    edition: EditionFile = None,
    as_json: AsJson = False,
) -> None:
    """Score a SK8COMBO row, slot by slot."""
    tables = HOUSE if edition is None else read_edition(edition)
    row = parse_row(" ".join(cards), tables)
    result = score_row(row, tables)
    warn_of_surplus("row", row, tables.deck, "S1.1")
    if as_json:
        data = attrs.asdict(result)
        for made in data["combos"]:
            made["slots"] = [slot + 1 for slot in made["slots"]]
        print_json({"edition": tables.label, **data})
        return
    rows = [[str(at + 1), slot.card, str(slot.value), _why(result, at)] for at, slot in enumerate(result.slots)]
    for combo in result.combos:
        where = f"slot{'s' * (len(combo.slots) > 1)} {listed(slot + 1 for slot in combo.slots)}"
        rows.append(["", combo.name, str(combo.bonus), f"bonus for {where}"])
    screen = Screen()
    screen.say(tables.label)
    screen.grid([["slot", "card", "points", ""], *rows], numbers=(0, 2))
    if len(result.combos) > 1:
        screen.say(STACKINGS[tables.stacking])
    screen.say(f"Total {result.total}{'' if result.combos else ', with no combo'}.", style="bold")


def _why(result: RowScore, at: int) -> str:
    slot = result.slots[at]
    if slot.dead:
        return "dead (rule S7.1)" if slot.card == "wipeout" else "dead: next to a wipeout (rule S7.1)"
    if slot.card == "goat":
        return f"stands in for {slot.stands_for or 'nothing'} (rule S7.5)"
    if slot.card in ("spy-drone", "switch-up"):
        return "its value in this edition (rule S7.6)" if slot.value else "worth nothing in a row (rule S7.3)"
    return ""
