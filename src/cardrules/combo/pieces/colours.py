"""Each symbol's one colour, in pictures and at the terminal. The rulebook says only that hexagons are blue."""

from typing import NamedTuple


class Colour(NamedTuple):
    name: str  # one of those that every terminal has
    ink: str
    tint: str  # behind the symbol


COLOURS = {
    "H": Colour("blue", "#1c7ed6", "#d3e9ff"),
    "C": Colour("yellow", "#f2b705", "#fff1bf"),
    "S": Colour("red", "#e03131", "#ffdbdb"),
    "T": Colour("green", "#2b9a48", "#d5f3d9"),
    "D": Colour("magenta", "#b83bc9", "#f4dcfa"),
}
