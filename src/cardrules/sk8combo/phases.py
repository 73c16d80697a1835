"""Where a round of SK8COMBO stands. Each phase holds just what it needs, and `name` is what users see of it."""

from functools import lru_cache
from typing import ClassVar, Literal, TypeAlias

import attrs

PhaseName = Literal["deal", "anchor", "turn", "drawn", "effect", "reshuffle", "over"]


@attrs.frozen
class DealDue:
    name: ClassVar[PhaseName] = "deal"


@attrs.frozen
class Anchoring:
    """Both fields run clockwise from the dealer: first the seats that have chosen, then those that have not."""

    name: ClassVar[PhaseName] = "anchor"
    chosen: tuple[tuple[int, int], ...]  # the slot and token of each anchor
    hands: tuple[tuple[int, ...], ...]  # codes, in the order dealt


@attrs.frozen
class TurnStart:
    name: ClassVar[PhaseName] = "turn"
    peeked: int | None  # the place in the rows that the last move looked at (S11.7)


@attrs.frozen
class Holding:
    name: ClassVar[PhaseName] = "drawn"
    token: int


@attrs.frozen
class Firing:
    """The card on top of the pile has just fired."""

    name: ClassVar[PhaseName] = "effect"


@attrs.frozen
class ReshuffleDue:
    name: ClassVar[PhaseName] = "reshuffle"
    peeked: int | None


@attrs.frozen
class Over:
    name: ClassVar[PhaseName] = "over"
    winners: tuple[int, ...]


Phase: TypeAlias = DealDue | Anchoring | TurnStart | Holding | Firing | ReshuffleDue | Over

DEAL_DUE, TURN_START, FIRING = DealDue(), TurnStart(None), Firing()

# A phase is found again faster than it is built.
holding = lru_cache(maxsize=1024)(Holding)
after_peek = lru_cache(maxsize=128)(TurnStart)
