"""The files that the page gives a player to keep: a score sheet as `cardrules sheet` reads it, and an edition."""

import json
from collections.abc import Sequence
from contextlib import suppress

from cardrules import InvalidArgument, ParseError
from cardrules._core.wording import seat_name
from cardrules._io.settings import changed_settings
from cardrules.sheets.head import BEGIN_EDITION, END_EDITION
from cardrules.sheets.reading import read_sheet
from cardrules.sk8combo import Edition, ScoreSheet
from cardrules.sk8combo.formats.edition_file import to_data
from cardrules.sk8combo.pieces.edition import OURS


def write_sheet(sheet: ScoreSheet, names: Sequence[str]) -> str:
    """One file with the players, the options and the edition. It is read back before it is handed over."""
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
    if edition in OURS.values():
        lines.append(f"Edition: {edition.name}")
    else:
        lines += ["", BEGIN_EDITION, edition_text(edition), END_EDITION]
    for number, result in enumerate(sheet.rounds, 1):
        lines += ["", f"Round {number}"]
        lines += [f"{name}: {', '.join(row)}" for name, row in zip(short, result.rows, strict=True)]
        lines.append(f"{'Nobody' if result.caller is None else short[result.caller]} called")
    return lines


def edition_text(edition: Edition) -> str:
    """The edition as a TOML file."""
    return "\n".join(f"{key} = {_toml(value)}" for key, value in to_data(edition).items())


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(inner)}" for key, inner in value.items()) + " }"
    if isinstance(value, list | tuple) and value and isinstance(value[0], dict):
        return "[\n" + "".join(f"    {_toml(item)},\n" for item in value) + "]"
    return json.dumps(value, ensure_ascii=False)
