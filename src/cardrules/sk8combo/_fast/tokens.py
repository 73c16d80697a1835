"""A face-down card as one integer, a *token*, that carries what is known of it wherever it goes (S11.5, S11.6).

The low byte is the card's code. Above it is a bit for each seat that has been shown the card, and one for spectators.
Above those is its origin: 0 if it came from the deal, n if from the round's nth reshuffle. So a card's code is also
its token when it is dealt and unseen.
"""

from typing import TypeAlias

from ..._core import limits

Token: TypeAlias = int
Tokens: TypeAlias = tuple[Token, ...]

CODE = 0xFF
SPECTATOR = 1 << 8
SEEN_BY = tuple(SPECTATOR << 1 + seat for seat in range(limits.PLAYERS))
PUBLIC = SPECTATOR + sum(SEEN_BY)
ORIGIN_SHIFT = PUBLIC.bit_length()


def seen_bit(seat: int | None) -> int:
    """The bit that is set on the cards this viewer has been shown."""
    return SPECTATOR if seat is None else SEEN_BY[seat]


def shown_to(card: Token, seat: int) -> Token:
    return card | SEEN_BY[seat]


def shown_to_all(card: Token) -> Token:
    """A face-up card that is turned down again, so that everyone knows it."""
    return card | PUBLIC


def face_up(card: Token) -> Token:
    """The bare card: once everyone sees it, who saw it before no longer matters."""
    return card & CODE


def from_reshuffle(cards: Tokens, number: int) -> Tokens:
    return tuple([card | number << ORIGIN_SHIFT for card in cards])
