"""Breaking and shrinking text to fit a space in a picture."""

import re
import unicodedata

LEADING = 1.2
BOLD = 1.12  # how much wider bold type is
_SMALLEST = 6
_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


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


def wrapped(text: str, ems: float) -> list[str]:
    """Lines no wider than this, broken after a space or a hyphen, and inside a word only if it is too wide alone."""
    lines, used = [""], 0.0
    for word in re.findall(r"[^ -]+-? *|[ -]", text):
        if used and used + sum(map(_ems, word.rstrip())) > ems:
            lines, used = [*lines, ""], 0
        for character in word:
            if used and character != " " and _ems(character) and used + _ems(character) > ems:
                lines, used = [*lines, ""], 0
            lines[-1] += character
            used += _ems(character)
    return _fenced([line.strip() for line in lines])


def _fenced(lines: list[str]) -> list[str]:
    """A name that is isolated stays so on each line that it runs over."""
    fenced, inside = [], ""
    for line in lines:
        whole = inside + line
        inside = _OPEN * (whole.count(_OPEN) - whole.count(_CLOSE))
        fenced.append(whole + _CLOSE * len(inside))
    return fenced


def fitted(text: str, width: float, height: float, size: int, stretch: float) -> tuple[list[str], int]:
    """The lines and the size of type, at most `size`, that fit. What does not fit in the smallest type is cut."""
    longest = max(sum(map(_ems, word)) for word in re.split("[ -]", text))
    if longest * stretch * 9 <= width:  # smaller type is better than a broken word
        size = min(size, int(width / (max(longest, 1) * stretch)))
    while len(lines := wrapped(text, width / size / stretch)) * size * LEADING > height and size > _SMALLEST:
        size -= 1
    if len(lines) > (most := max(int(height / size / LEADING), 1)):
        lines = [*lines[: most - 1], lines[most - 1][:-2] + "\N{HORIZONTAL ELLIPSIS}"]
    return lines, size
