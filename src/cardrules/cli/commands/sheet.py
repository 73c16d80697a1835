"""`cardrules sheet`: the score of a game of SK8COMBO that is played with real cards."""

from collections.abc import Sequence
from typing import Annotated, Any

import attrs
import typer

from ... import sk8combo
from ..._io.files import read_bytes
from ...sheets.reading import SHEET_BYTES, Evening, read_sheet
from ...sheets.working import row_sum, the_drop, the_standing, tied
from ...sk8combo import ScoreSheet
from ..arguments import AsJson, EditionFile, Settings, read_options
from ..screen.console import Screen, print_json, warn


def sheet(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The score sheet, a plain text file.")],
    edition: EditionFile = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Keep the score of SK8COMBO played with real cards.

    Type each round into a text file like this, with each row from left to right:

    \b
      Round 1
      Ann: ollie, ollie, goat, manual, kickflip
      Ben: heelflip, wipeout, manual, tre flip, hardflip
      Ann called
    """
    options = read_options(sk8combo, settings, edition)
    evening = read_sheet(read_bytes(file, SHEET_BYTES), options, file)
    for warning in evening.warnings:
        warn(f"{warning}.")
    if as_json:
        print_json({"edition": options.edition.label, "target": options.target, **_data(evening)})
        raise typer.Exit(2 if evening.slip else 0)
    if evening.sheets or not evening.slip:
        _tell(Screen(), evening, options)
    if evening.slip:
        raise evening.slip


def _tell(screen: Screen, evening: Evening, options: sk8combo.Options) -> None:
    for line in evening.title:
        screen.say(line, style="bold")
    screen.say(options.edition.label)
    for after in evening.sheets:
        _tell_round(screen, after, evening.names)
    screen.say()
    *steps, verdict = the_standing(evening.sheets[-1], evening.names) if evening.sheets else ["No round is scored yet."]
    if steps:
        screen.say(" ".join(steps))
    if not evening.slip or evening.sheets[-1].is_over:
        screen.say(verdict, style="bold")
    if evening.waiting:
        screen.say(f"Round {len(evening.sheets) + 1} is not finished, so it is not counted yet. See {evening.waiting}.")
    elif evening.slip:
        screen.say(f"Nothing after round {len(evening.sheets)} is counted, because of a slip in the file.")
    screen.file.flush()


def _tell_round(screen: Screen, after: ScoreSheet, names: Sequence[str]) -> None:
    result = after.rounds[-1]
    screen.say()
    screen.say(f"Round {len(after.rounds)}", style="bold")
    table = [
        [name, " + ".join(row_sum(row, after.options)), str(row.total), str(points), str(score)]
        for name, row, points, score in zip(names, result.readings, result.points, after.scores, strict=True)
    ]
    screen.grid([["player", "cards", "row", "points", "total"], *table], numbers=(2, 3, 4))
    screen.say(the_drop(result, names, after.options), lead="  ")


def _data(evening: Evening) -> dict[str, Any]:
    names, last, slip = evening.names, evening.sheets[-1] if evening.sheets else None, evening.slip
    data = {
        "title": evening.title,
        "players": names,
        "rounds": [_round_data(after, names) for after in evening.sheets],
        "scores": dict(zip(names, last.scores if last else [0] * len(names), strict=True)),
        "is_over": bool(last and last.is_over),
        "winners": [names[seat] for seat in last.winners] if last else [],
        "tie_break": {names[seat]: combo for seat, combo in tied(last).items()} if last else {},
        "unfinished": evening.waiting,
    }
    return {**data, "error": {"kind": "unreadable", "message": str(slip), "where": slip.where}} if slip else data


def _round_data(after: ScoreSheet, names: Sequence[str]) -> dict[str, Any]:
    result = after.rounds[-1]
    rows = [attrs.asdict(row) for row in result.readings]
    for made in (made for row in rows for made in row["combos"]):
        made["slots"] = [slot + 1 for slot in made["slots"]]
    return {
        "round": len(after.rounds),
        "caller": None if result.caller is None else names[result.caller],
        "landed": result.landed,
        "rows": dict(zip(names, rows, strict=True)),
        "points": dict(zip(names, result.points, strict=True)),
        "scores": dict(zip(names, after.scores, strict=True)),
    }
