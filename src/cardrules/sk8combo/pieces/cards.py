"""The cards of SK8COMBO. A card is a string, its id, and inside the rules a code of one byte."""

import unicodedata
from typing import TypeAlias

from ..._core.text import normalized

Card: TypeAlias = str

SLOTS = 5  # S2.5
HAND = 3  # S3.2
GOAT_VALUE = 15  # S7.5
PENALTY = -10  # S9.3

# A trick's code is its place in the edition's list, from 0. The specials' codes are the same in every edition.
SPY_DRONE, SWITCH_UP, WIPEOUT, GOAT = range(252, 256)
SPECIAL_IDS = {SPY_DRONE: "spy-drone", SWITCH_UP: "switch-up", WIPEOUT: "wipeout", GOAT: "goat"}
OTHER_SPELLINGS = {"spydrone": "spy-drone", "switchup": "switch-up", "wipe-out": "wipeout"}
OTHER_SPELLINGS |= dict.fromkeys(["the-goat", "g-o-a-t", "the-g-o-a-t"], "goat")

_UNSPOKEN = set(".!?'\"`\N{ACUTE ACCENT}\N{PRIME}\N{MODIFIER LETTER APOSTROPHE}")


def card_id(name: str) -> Card:
    """A name in lower case with hyphens. Quotes and full stops vanish, and other punctuation parts words.

    >>> card_id("Smith Grind"), card_id("G.O.A.T."), card_id("Nollie 50/50")
    ('smith-grind', 'goat', 'nollie-50-50')
    """
    plain = normalized("NFKC", name.replace("\N{ACUTE ACCENT}", "")).lower()
    words = normalized("NFKC", "".join(map(_in_id, plain))).split()
    return "-".join(words)


def _in_id(character: str) -> str:
    kind = unicodedata.category(character)
    if character in _UNSPOKEN or kind in ("Pi", "Pf", "Cf") or character in "\u201a\u201e":
        return ""
    return " " if kind[0] in "PZ" or character == "\N{MINUS SIGN}" else character


def folded_id(name: str) -> str:
    """An id that is the same for every way of writing the name in upper and lower case."""
    return card_id(card_id(name).upper().casefold())


def match_key(name: str) -> str:
    """What is left of a name when case and punctuation are set aside. Names with one key are one card."""
    key = folded_id(name)
    return OTHER_SPELLINGS.get(key, key)
