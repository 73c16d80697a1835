"""A hand as one integer, for speed: a bit for each single and double, and above them a count of wilds."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypeVar

from ..pieces.cards import DECK, Card

T = TypeVar("T")

PackedCard: TypeAlias = int  # a hand of one card
PackedHand: TypeAlias = int
Hands: TypeAlias = tuple[PackedHand, ...]

EMPTY_HAND: PackedHand = 0

# Adding a card's unit puts it in a hand, and its mask finds it there, whichever way up it is written (C1.2).
UNIT = {card: 1 << DECK.index(card.upright) for card in Card}
MASK: dict[str, int] = {card: unit * (3 if card == Card.W else 1) for card, unit in UNIT.items()}


def subsets(parts: Sequence[tuple[T, ...]]) -> list[tuple[T, ...]]:
    """A table whose entry n joins the parts that the bits of n pick."""
    table: list[tuple[T, ...]] = [()]
    for part in parts:
        table += [entry + part for entry in table]
    return table


_LOW_CARDS = subsets([(card,) for card in DECK[:8]])
_HIGH_CARDS = subsets([*((card,) for card in DECK[8:16]), (Card.W, Card.W)])


def pack_cards(cards: Iterable[Card]) -> tuple[PackedCard, ...]:
    return tuple(map(UNIT.__getitem__, cards))


PACKED_DECK = pack_cards(DECK)
hand_of = sum  # packed cards add up to their hand


def pack_hand(cards: Iterable[Card]) -> PackedHand:
    return hand_of(pack_cards(cards))


def unpack_hand(hand: PackedHand) -> tuple[Card, ...]:
    return _LOW_CARDS[hand & 255] + _HIGH_CARDS[hand >> 8]


def holds(hand: PackedHand, card: object) -> bool:
    return isinstance(card, str) and hand & MASK.get(card, 0) != 0


def without_card(hands: Hands, seat: int, card: Card) -> Hands:
    changed = [*hands]
    changed[seat] -= UNIT[card]
    return tuple(changed)
