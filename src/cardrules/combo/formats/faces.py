"""The cards of Combo, as a table's client needs them."""

from typing import cast

import attrs

from ..judging.chain import Symbol
from ..pieces.cards import DECK, SYMBOLS, Card
from ..pieces.options import Options


@attrs.frozen
class CardFace:
    """What a card shows, one way up."""

    name: str
    """The card in words, such as `Hexagon over circle`."""
    top: tuple[Symbol, ...]
    """The symbols that the top lane shows: one, or all five on a wild."""
    bottom: tuple[Symbol, ...]
    """The symbols that the bottom lane shows."""
    rotated: Card
    """The same card the other way up."""
    copies: int
    """How many the deck holds, whichever way up."""


def card_faces(options: Options) -> dict[Card, CardFace]:
    """Each card, and each double both ways up."""
    faces = {}
    for card in Card:
        name = "Wild" if card is Card.W else " over ".join(SYMBOLS[letter] for letter in card).capitalize()
        top = cast(tuple[Symbol, ...], tuple(card.top))
        bottom = cast(tuple[Symbol, ...], tuple(card.bottom))
        faces[card] = CardFace(name, top, bottom, card.rotated, DECK.count(card.upright))
    return faces
