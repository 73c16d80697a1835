"""Where in the text of a file a slip lies."""

import re
import unicodedata
from itertools import islice

from .._core.wording import listed
from ..errors import ParseError

_SHOWN = 50  # characters on each side of a slip

_QUOTED_OR_NOTE = re.compile(r"""\"{3}(?:[^\\]|\\.)*?"{3,5}|'{3}.*?'{3,5}|"(?:[^"\\]|\\.)*+"|'[^']*'|#[^\n]*""", re.S)


def syntax_error(what: str, text: str, at: int, reason: str) -> ParseError:
    """The parser's message, then its line with the column marked."""
    at = min(at, len(text.rstrip()))
    start = text.rfind("\n", 0, at) + 1
    before, after = text[start:at][-_SHOWN:], text[at : at + _SHOWN].partition("\n")[0]
    if odd := [*dict.fromkeys(filter(_is_look_alike, after[:1] + before[::-1] + after))][:2]:
        reason += f"; the line holds {listed(f'the {unicodedata.name(each).lower()}' for each in odd)}"
        reason += ", where a plain character may have been meant"
    shown = "".join(each if each.isprintable() else " " for each in before + after)
    indent = sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in before)
    line = text.count("\n", 0, start) + 1
    return ParseError(f"{what}, line {line}, column {at - start + 1}", f"{reason}\n  {shown}\n  {' ' * indent}^")


def _is_look_alike(character: str) -> bool:
    """Curly quotes, long dashes, odd spaces, invisible characters, and wide forms of plain ones."""
    kind = unicodedata.category(character)
    is_mark = kind[0] in "PZ" or kind in ("Cf", "Sm", "Sk") or unicodedata.normalize("NFKC", character).isascii()
    return is_mark and not character.isascii()


def line_of(error: ParseError, toml: str) -> int:
    """The line of a slip in sound TOML, whose `where` is a path like `tricks, item 2, copies`.

    The parser keeps no positions. So the text is searched for the table, then for its item, and then for the key.
    """
    bare_keys = re.sub(r"""(["'])(\w+)\1(?=[ \t]*=)""", r"\2", toml)
    code = _QUOTED_OR_NOTE.sub(lambda found: re.sub(".", " ", found[0]), bare_keys)
    table, *steps = error.where.split(", ")
    heading = re.search(rf"(?m)^[ \t\[]*{re.escape(table)}\b", code) if table else None
    start, end = heading.start() if heading else 0, len(code)
    if heading and steps and steps[0].startswith("item "):
        items = re.compile(rf"\{{[^}}]*|\[\[ *{re.escape(table)}\b(?:(?!\n[ \t]*\[).)*", re.S).finditer(code, start)
        for item in islice(items, int(steps[0].removeprefix("item "))):
            start, end = item.span()
    before = r"(?<![\w-])" if table else r"^[ \t\[]*"
    named = re.findall(r"unknown key '([^']*)'|'[^']*'|([a-z_]+)", error.reason)  # what is in quotes is a value
    for key in filter(None, [*steps, *map("".join, named)]):
        if found := re.compile(rf"(?m){before}{re.escape(key)}[ \t]*[=.\]]").search(code, start, end):
            return code.count("\n", 0, found.end()) + 1
    return code.count("\n", 0, start) + 1
