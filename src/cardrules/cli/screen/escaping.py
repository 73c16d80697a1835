"""Text that cannot change the text round it. Names come from files, so they may hold anything."""

import re
import unicodedata

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]")
_TURNING = re.compile(r"[\u061c\u200f\u202a-\u202e\u2066-\u206f]")  # these turn the direction of what follows
_ISOLATE = re.compile(r"[\u2068\u2069]")  # the library's fence round a name, which fewer terminals know than ours
_FENCE = "\N{LEFT-TO-RIGHT MARK}"

# These two read a letter for each character: `r` right to left, `m` a mark on the one before, `j` a joining space or
# hyphen, and `.` any other.
_RIGHT_TO_LEFT = re.compile(r"r[rm]*(?:jr[rm]*)*")
_STRAY_MARKS = re.compile(r"(?<![^j])m+|(?<=m{4})m+")  # they would sit on our own text, or tower over the line above


def _kind(character: str) -> str:
    if unicodedata.category(character) in ("Mn", "Me"):
        return "m"
    if unicodedata.bidirectional(character) in ("R", "AL", "AN"):
        return "r"
    return "j" if character in " -" else "."


def _escape(text: str) -> str:
    return text.encode("unicode_escape").decode()


def escaped(text: str) -> str:
    """The text, with an escape like `\\x1b` for each control."""
    return _TURNING.sub(lambda found: _escape(found[0]), _CONTROL.sub(lambda found: _escape(found[0]), text))


def without_direction(text: str) -> str:
    """The text escaped, but with its changes of direction left out."""
    return escaped(_TURNING.sub("", _ISOLATE.sub(_FENCE, text)))


def printable(text: str) -> str:
    """As `without_direction`, with a fence round right-to-left words, which would pull in the numbers beside them."""
    text = without_direction(text)
    if text.isascii():
        return text
    for found in reversed(list(_STRAY_MARKS.finditer("".join(map(_kind, text))))):
        text = text[: found.start()] + _escape(text[found.start() : found.end()]) + text[found.end() :]
    for found in reversed(list(_RIGHT_TO_LEFT.finditer("".join(map(_kind, text))))):
        start, end = found.span()
        text = text[:start].removesuffix(_FENCE) + _FENCE + text[start:end] + _FENCE + text[end:].removeprefix(_FENCE)
    return text
