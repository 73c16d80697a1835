"""The rows on the table, by seat and slot, and the ways in which they change."""

from typing import TypeAlias

from ..pieces.cards import SLOTS
from .tokens import CODE, PUBLIC, Token, Tokens

Rows: TypeAlias = tuple[Tokens, ...]
FaceUpRow: TypeAlias = bytes  # five codes

EMPTY: Token = 251  # a slot before the blind deal. No card has this code, and nobody is ever shown it.
EMPTY_ROW = (EMPTY,) * SLOTS


def put(rows: Rows, seat: int, slot: int, card: Token) -> Rows:
    changed, row = [*rows], [*rows[seat]]
    row[slot] = card
    changed[seat] = tuple(row)
    return tuple(changed)


def anchor_slot(row: Tokens) -> int | None:
    """The one filled slot of a row before the blind deal. Its owner has seen that card, so its token is the highest."""
    return None if row == EMPTY_ROW else row.index(max(row))


def filled_from_the_left(rows: Rows, cards: Tokens, first: int) -> Rows:
    """Rows that have only their anchors, after these cards are dealt one at a time, clockwise from the seat `first`."""
    filled, players = [], len(rows)
    for seat, row in enumerate(rows):
        dealt, anchor = [*cards[(seat - first) % players :: players]], max(row)
        dealt.insert(row.index(anchor), anchor)
        filled.append(tuple(dealt))
    return tuple(filled)


def turned_up(rows: Rows) -> tuple[FaceUpRow, ...]:
    return tuple([bytes((a & CODE, b & CODE, c & CODE, d & CODE, e & CODE)) for a, b, c, d, e in rows])


def known_to_all(rows: Rows) -> Rows:
    return tuple([tuple([card & CODE | PUBLIC for card in row]) for row in rows])
