"""The cards of SK8COMBO, as a table's client needs them."""

from typing import Literal

import attrs

from ..pieces.cards import GOAT, SPY_DRONE, SWITCH_UP, WIPEOUT, Card
from ..pieces.options import Options

SPECIAL_NAMES = {SPY_DRONE: "Spy Drone", SWITCH_UP: "Switch Up", WIPEOUT: "Wipeout!", GOAT: "G.O.A.T."}


@attrs.frozen
class CardFace:
    """What a card shows."""

    name: str
    """The name to print, such as `Smith Grind`."""
    kind: Literal["trick", "special"]
    """Whether it is a trick or one of the four special cards."""
    value: int
    """Its points when it is live and stands in for nothing."""
    rung: int | None
    """A trick's rung on the ladder. A special card has none."""
    tags: tuple[str, ...]
    """A trick's tags."""
    copies: int
    """How many the deck holds."""


def card_faces(options: Options) -> dict[Card, CardFace]:
    """Each card that the deck holds, by its id, in the edition's order."""
    tables, faces = options._tables, {}
    for card, code in tables.codes.items():
        value, copies = tables.values[code], tables.copies[code]
        if code in SPECIAL_NAMES:
            faces[card] = CardFace(SPECIAL_NAMES[code], "special", value, None, (), copies)
        else:
            trick = options.edition.tricks[code]
            faces[card] = CardFace(trick.name, "trick", value, tables.ladder.rungs[code], trick.tags, copies)
    return faces
