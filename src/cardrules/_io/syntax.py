"""Where in the text of a file a slip lies."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterator

from .._core.wording import listed
from ..errors import ParseError

_SHOWN = 50  # characters on each side of a slip

# What `line_of` marks in TOML. Text in quotes and comments come first, so that nothing inside them is marked.
_TOML_PARTS = re.compile(
    r"""\"{3}(?:[^\\]|\\.)*?"{3,5}|'{3}.*?'{3,5}|"(?:[^"\\]|\\.)*+"|'[^']*'|#[^\n]*"""
    r"|(?P<equals>=)|^[ \t]*\[\[? *(?P<header>[^\W\d][\w.-]*) *\]\]?",
    re.DOTALL | re.MULTILINE,
)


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
    """The line of a slip in sound TOML, whose `where` is a path like `tricks, item 2`.

    The parser keeps no positions. So each `key = ` is rewritten as `key."=LINE" = `, and the text is parsed again.
    """
    import tomli

    starts = [0, *(found.end() for found in re.finditer("\n", toml))]

    def marked(found: re.Match[str]) -> str:
        line = bisect(starts, found.start())
        return f'."={line}" =' if found["equals"] else f'{found[0]}\n"[{line}" = 0' if found["header"] else found[0]

    try:
        value: object = tomli.loads(_TOML_PARTS.sub(marked, toml))
    except tomli.TOMLDecodeError:  # a list alone on its line, like `[true]`, was taken for a header
        return 1
    line = 1
    named = re.findall(r"(?<=unknown key ')[^']*|[\w-]+", error.reason)  # a reason names the key at fault
    for steps in [*([step] for step in error.where.split(", ") if step), named]:
        table = _entries(value)
        if (step := next((step for step in steps if step in table), None)) is not None:
            value = table[step]
            line = next(_lines(value), line)
            value = _entries(value).get(f"={line}", value)
    return line


def _entries(value: object) -> dict[str, object]:
    if isinstance(value, list):
        return {f"item {number}": item for number, item in enumerate(value, 1)}
    return value if isinstance(value, dict) else {}


def _lines(value: object) -> Iterator[int]:
    for key, inner in _entries(value).items():
        if re.fullmatch(r"[=\[][0-9]{1,9}", key):
            yield int(key[1:])
        yield from _lines(inner)
