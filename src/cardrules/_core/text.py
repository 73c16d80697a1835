"""Unicode text from outside: put in a normal form at a linear cost, and made safe to show beside other text."""

import re
import unicodedata
from typing import Literal

_PIECE = re.compile(r".{1,200}[^\x00-\x7f]{0,400}", re.DOTALL)  # it never ends inside a name
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    """`unicodedata.normalize`, piece by piece: by itself it takes quadratic time on a long run of accents."""
    if text.isascii():
        return text
    return "".join(unicodedata.normalize(form, piece) for piece in _PIECE.findall(text))


def isolated(name: str) -> str:
    """The name, unable to reorder the text round it: direction controls go, and right-to-left script is fenced in."""
    plain = _DIRECTION_CONTROLS.sub("", name)
    right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in plain)
    return f"\N{FIRST STRONG ISOLATE}{plain}\N{POP DIRECTIONAL ISOLATE}" if right_to_left else plain
