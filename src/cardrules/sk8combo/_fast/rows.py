"""The rows on the table, by seat and slot, and the ways in which they change."""

from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter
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


@lru_cache(maxsize=1024)
def one_at_a_time(each: int, players: int, first: int = 0) -> Callable[[Tokens], tuple[Tokens, ...]]:
    """A function that deals so many cards each from the top of a deck, clockwise from the player `first`."""
    return itemgetter(*[slice((seat - first) % players, each * players, players) for seat in range(players)])


def anchor_slot(row: Tokens) -> int | None:
    """The one filled slot of a row before the blind deal. Its owner has seen that card, so its token is the highest."""
    return None if row == EMPTY_ROW else row.index(max(row))


def filled_from_the_left(row: Tokens, cards: Tokens) -> Tokens:
    """A row that has only its anchor, with the four cards in its empty slots."""
    filled, anchor = [*cards], max(row)
    filled.insert(row.index(anchor), anchor)
    return tuple(filled)


def turned_up(rows: Rows) -> tuple[FaceUpRow, ...]:
    return tuple([bytes((a & CODE, b & CODE, c & CODE, d & CODE, e & CODE)) for a, b, c, d, e in rows])


def known_to_all(rows: Rows) -> Rows:
    return tuple([tuple([card & CODE | PUBLIC for card in row]) for row in rows])
