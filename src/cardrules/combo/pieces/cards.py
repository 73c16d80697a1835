"""The cards of Combo, and a line of them."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from ..._core.built_in import Drawable
from ..._core.wording import quoted
from ...errors import InvalidArgument

SYMBOLS = {"H": "hexagon", "C": "circle", "S": "square", "T": "triangle", "D": "diamond"}
HAND_SIZES = {2: 9, 3: 6, 4: 4, 5: 3}  # C2.1


class Card(StrEnum):
    """A card, one way up. It is a string, its own notation: `Card.HC == "HC"`."""

    H, HC, HS, HT, HD = "H", "HC", "HS", "HT", "HD"
    C, CH, CS, CT, CD = "C", "CH", "CS", "CT", "CD"
    S, SH, SC, ST, SD = "S", "SH", "SC", "ST", "SD"
    T, TH, TC, TS, TD = "T", "TH", "TC", "TS", "TD"
    D, DH, DC, DS, DT = "D", "DH", "DC", "DS", "DT"
    W = "W"

    def __repr__(self) -> str:
        return f"Card.{self}"

    @property
    def top(self) -> str:
        """The symbols that the top lane shows: one letter, or all five on a wild (C7.2, C7.3)."""
        return "".join(SYMBOLS) if self == "W" else self[0]

    @property
    def bottom(self) -> str:
        """The symbols that the bottom lane shows."""
        return "".join(SYMBOLS) if self == "W" else self[-1]

    @property
    def is_double(self) -> bool:
        return len(self) == 2

    @property
    def rotated(self) -> "Card":
        return Card(self[::-1])

    @property
    def upright(self) -> "Card":
        """The way up that a hand lists it (C1.2): symbols in the order `H C S T D`."""
        return Card("".join(sorted(self, key="HCSTDW".index)))


DECK = tuple(sorted([*{card.upright for card in Card}, Card.W, Card.W]))  # C1.1


class Line(tuple[Card, ...], Drawable):
    """A tuple of cards, left to right, that prints as notation and draws itself in a notebook."""

    __slots__ = ()

    def __str__(self) -> str:
        return " ".join(self)


_UPRIGHT: dict[str, Card] = {card: card.upright for card in Card}


def is_card(card: object) -> bool:
    return isinstance(card, str) and card in _UPRIGHT


def spare_cards(cards: Sequence[Card], what: str) -> list[Card]:
    """The deck without these cards, which must all be in it (C1.1)."""
    spare = list(DECK)
    try:
        for card in cards:
            spare.remove(_UPRIGHT[card])
    except ValueError:
        raise InvalidArgument(f"{what} has more copies of {_UPRIGHT[card]} than the deck does (rule C1.1)") from None
    return spare


def checked_line(cards: Iterable[str]) -> Line:
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        raise InvalidArgument(f"a line is a sequence of cards, not {quoted(cards)}; parse_line reads text")
    line = []
    for card in cards:
        try:
            line.append(Card(card))
        except ValueError:
            raise InvalidArgument(f"{quoted(card)} is not a card of Combo") from None
    return Line(line)
