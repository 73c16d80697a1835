"""Breaking and shrinking text to fit a space in a picture."""

import re
import textwrap
import unicodedata

LEADING = 1.2
BOLD = 1.12  # how much wider bold type is
_SMALLEST = 6


def _ems(character: str) -> float:
    """A generous guess at a character's width. The font is the reader's, so it cannot be measured."""
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.25
    if character in " .,:;!'-()fijlrtI":
        return 0.4
    if character in "mwMW@%":
        return 1
    if character.isascii():
        return 0.64 if character.islower() or character.isdigit() else 0.8
    return 1 if character.isupper() else 0.8


def _width(text: str) -> float:
    return sum(map(_ems, text))


def wrapped(text: str, ems: float) -> list[str]:
    """Lines no wider than this, broken after a space or a hyphen, and inside a word only if it is too wide alone."""
    columns = int(len(text) * ems / max(_width(text), 1)) + 1
    while max(map(_width, lines := textwrap.wrap(text, columns) or [""])) > ems and columns > 1:
        columns -= 1
    return lines


def fitted(text: str, width: float, height: float, size: int, stretch: float) -> tuple[list[str], int]:
    """The lines and the size of type, at most `size`, that fit. What does not fit in the smallest type is cut."""
    longest = max(map(_width, re.split("[ -]", text)))
    if longest * stretch * 9 <= width:  # smaller type is better than a broken word
        size = min(size, int(width / (max(longest, 1) * stretch)))
    while len(lines := wrapped(text, width / size / stretch)) * size * LEADING > height and size > _SMALLEST:
        size -= 1
    if len(lines) > (most := max(int(height / size / LEADING), 1)):
        lines = [*lines[: most - 1], lines[most - 1][:-2] + "\N{HORIZONTAL ELLIPSIS}"]
    return lines, size
