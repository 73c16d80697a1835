"""`cardrules score`: what a SK8COMBO row is worth, and why."""

from typing import Annotated, Any

import attrs
import typer

from ... import sk8combo
from ..arguments import AsJson, EditionFile, Settings, read_options
from ..screen.console import Screen, warn_of_surplus


def score(
    cards: Annotated[
        list[str], typer.Argument(metavar="ROW", help='Five cards, like "ollie ollie goat manual wipeout".')
    ],
    edition: EditionFile = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> dict[str, Any]:
    """Score a SK8COMBO row, slot by slot."""
    options = read_options(sk8combo, settings, edition)
    row = sk8combo.parse_row(" ".join(cards), options.edition)
    result, reasons = sk8combo.score_row(row, options.edition), sk8combo.explain(row, options=options)
    warn_of_surplus("row", row, options.edition.deck, "S1.1")
    rows = [[number, slot.card, slot.value] for number, slot in enumerate(result.slots, 1)]
    rows += [["", combo.name, combo.bonus] for combo in result.combos]
    screen = Screen(quiet=as_json)
    screen.say(options.edition.label)
    screen.grid([["slot", "card", "points"], *rows], numbers=(0, 2))
    screen.say(f"Total {result.total}{'' if result.combos else ', with no combo'}.", style="bold")
    screen.tell_reasons(reasons)
    return {"edition": options.edition.label, **row_data(result), "reasons": reasons}


def row_data(score: sk8combo.RowScore) -> dict[str, Any]:
    """With slots counted from 1."""
    combos = [attrs.asdict(combo) | {"slots": [slot + 1 for slot in combo.slots]} for combo in score.combos]
    return attrs.asdict(score) | {"combos": combos}
