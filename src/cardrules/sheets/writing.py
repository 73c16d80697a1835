"""A score sheet as the text that `read_sheet` reads."""

import json
from collections.abc import Sequence
from contextlib import suppress

from .._core.checks import require
from .._core.wording import seat_name
from .._io.settings import changed_settings
from ..errors import InvalidArgument, ParseError
from ..sk8combo.formats.edition_file import edition_text, our_edition
from ..sk8combo.score_sheet import ScoreSheet
from .head import BEGIN_EDITION, END_EDITION
from .reading import read_sheet


def write_sheet(sheet: ScoreSheet, names: Sequence[str]) -> str:
    """One file with the players, the options and the edition. It is read back before it is handed over."""
    require(len(names) == sheet.players, f"the {sheet.players} players need a name each")
    if len(set(names)) < len(names):
        names = [f"{name} ({seat_name(seat)})" for seat, name in enumerate(names)]
    # A name like `Round 2` or `Smith, Jo` would be misread in a row, so then the rows use the seats.
    for short in (names, [*map(seat_name, range(sheet.players))]):
        text = "\n".join(_lines(sheet, names, short)) + "\n"
        with suppress(ParseError):
            read = read_sheet(text.encode(errors="replace"))
            last = read.sheets[-1] if read.sheets else ScoreSheet(sheet.players, read.options)
            if (read.slip, read.unfinished, read.names, last) == (None, None, tuple(names), sheet):
                return text
    raise InvalidArgument("this cannot be written as a sheet: it is too large, or a tag of its edition holds , ; or #")


def _lines(sheet: ScoreSheet, names: Sequence[str], short: Sequence[str]) -> list[str]:
    edition = sheet.options.edition
    lines = [f"Players: {', '.join(short)}"]
    for seat, name in zip(short, names, strict=True):
        if seat != name:
            lines.append(f"Name of {seat}: {json.dumps(name, ensure_ascii=not name.isprintable())}")
    lines += [f"Option: {setting}" for setting in changed_settings(sheet.options)]
    if edition == our_edition(edition.name):
        lines.append(f"Edition: {edition.name}")
    else:
        lines += ["", BEGIN_EDITION, edition_text(edition), END_EDITION]
    for number, result in enumerate(sheet.rounds, 1):
        lines += ["", f"Round {number}"]
        lines += [f"{name}: {', '.join(row)}" for name, row in zip(short, result.rows, strict=True)]
        lines.append(f"{'Nobody' if result.caller is None else short[result.caller]} called")
    return lines
