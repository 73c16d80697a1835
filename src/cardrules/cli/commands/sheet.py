"""`cardrules sheet`: the score of a game of SK8COMBO that is played with real cards."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from ... import sk8combo
from ..._core import limits
from ..._core.wording import listed
from ..._io.files import read_bytes
from ..._io.settings import changed_settings
from ...sheets.reading import SheetFile, read_sheet, tie_break
from ...sk8combo import ScoreSheet, explain
from ...sk8combo.lookahead import card_faces
from ..arguments import AsJson, EditionFile, Settings, read_changes
from ..screen.console import Screen, print_json, warn
from .score import row_data


def sheet(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The score sheet, a plain text file.")],
    edition: EditionFile = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Keep the score of SK8COMBO played with real cards.

    Type each round into a text file like this, with each row from left to right:

    \b
      Edition: house
      Round 1
      Ann: ollie, ollie, goat, manual, kickflip
      Ben: heelflip, wipeout, manual, tre flip, hardflip
      Ann called

    The edition is your own box's file, or house or park for our own tables. --edition and --option go before the file.
    """
    changes, source = read_changes(sk8combo, settings, edition), read_bytes(file, limits.SHEET_BYTES)
    tables = changes.pop("edition", None)
    read = read_sheet(source, edition=tables, settings=changes, folder=Path(file).parent, where=file)
    for warning in read.warnings:
        warn(f"{warning}.")
    if as_json:
        print_json(_data(read))
        raise typer.Exit(2 if read.slip else 0)
    if read.sheets or not read.slip:
        _tell(Screen(), read)
    if read.slip:
        raise read.slip


def _tell(screen: Screen, read: SheetFile) -> None:
    for line in read.title:
        screen.say(line, style="bold")
    screen.say_list([read.options.edition.label, *changed_settings(read.options)])
    for after in read.sheets:
        _tell_round(screen, after, read.names)
    screen.say()
    if not read.sheets:
        screen.say("No round is scored yet.")
    elif not read.slip or read.sheets[-1].is_over:
        screen.tell_reasons(explain(read.sheets[-1], names=read.names))
        if winners := [read.names[seat] for seat in read.sheets[-1].winners]:
            screen.say(f"{listed(winners)} {'share the win' if winners[1:] else 'wins'}.", style="bold")
    if read.unfinished:
        screen.say(f"Round {len(read.sheets) + 1} is not finished, so it is not counted yet. See {read.unfinished}.")
    elif read.slip:
        screen.say(f"Nothing after round {len(read.sheets)} is counted, because of a slip in the file.")


def _tell_round(screen: Screen, after: ScoreSheet, names: Sequence[str]) -> None:
    result, faces = after.rounds[-1], card_faces(after.options)
    screen.say()
    screen.say(f"Round {len(after.rounds)}", style="bold")
    table = [
        [name, ", ".join(faces[slot.card].name for slot in row.slots), row.total, points, score]
        for name, row, points, score in zip(names, result.readings, result.points, after.scores, strict=True)
    ]
    screen.grid([["player", "cards", "row", "points", "total"], *table], numbers=(2, 3, 4))
    screen.tell_reasons(explain(result, options=after.options, names=names))


def _data(read: SheetFile) -> dict[str, Any]:
    names, last, slip = read.names, read.sheets[-1] if read.sheets else None, read.slip
    data = {
        "edition": read.options.edition.label,
        "target": read.options.target,
        "title": read.title,
        "players": names,
        "rounds": [_round_data(after, names) for after in read.sheets],
        "scores": dict(zip(names, last.scores if last else [0] * len(names), strict=True)),
        "is_over": bool(last and last.is_over),
        "winners": [names[seat] for seat in last.winners] if last else [],
        "tie_break": {names[seat]: combo for seat, combo in tie_break(last).items()} if last else {},
        "reasons": explain(last, names=names) if last else (),
        "unfinished": read.unfinished,
    }
    return {**data, "error": {"kind": "unreadable", "message": str(slip), "where": slip.where}} if slip else data


def _round_data(after: ScoreSheet, names: Sequence[str]) -> dict[str, Any]:
    result = after.rounds[-1]
    return {
        "round": len(after.rounds),
        "caller": None if result.caller is None else names[result.caller],
        "landed": result.landed,
        "rows": dict(zip(names, map(row_data, result.readings), strict=True)),
        "points": dict(zip(names, result.points, strict=True)),
        "scores": dict(zip(names, after.scores, strict=True)),
        "reasons": explain(result, options=after.options, names=names),
    }
