"""Unicode text from outside: put in a normal form at a linear cost, and made safe to show beside other text."""

import re
import unicodedata
from typing import Literal

_PIECE, _MOST_MARKS = 200, 64
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    """`unicodedata.normalize`, piece by piece: by itself it takes quadratic time on a long run of accents.

    A cut never parts a letter from its accents, unless they are more than any name can hold.
    """
    if len(text) <= _PIECE or text.isascii():
        return unicodedata.normalize(form, text)
    pieces, start = [], 0
    while start < len(text):
        end = start + _PIECE
        while end < min(len(text), start + _PIECE + _MOST_MARKS) and _joins_the_one_before(text[end]):
            end += 1
        pieces.append(unicodedata.normalize(form, text[start:end]))
        start = end
    return "".join(pieces)


def _joins_the_one_before(character: str) -> bool:
    """Accents do, and so do the vowels and final consonants of Korean."""
    first = unicodedata.normalize("NFKD", character)[0]
    return unicodedata.category(first).startswith("M") or "\u1160" <= first <= "\u11ff"


def isolated(name: str) -> str:
    """The name, unable to reorder the text round it: direction controls go, and right-to-left script is fenced in."""
    if name.isascii():
        return name
    plain = _DIRECTION_CONTROLS.sub("", name)
    right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in plain)
    return f"\N{FIRST STRONG ISOLATE}{plain}\N{POP DIRECTIONAL ISOLATE}" if right_to_left else plain
