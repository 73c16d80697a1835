"""Where a round of SK8COMBO stands. Each phase holds just what it needs, and `name` is what users see of it."""

from typing import ClassVar, Literal, TypeAlias

import attrs

from ._fast.tokens import Token, Tokens
from .pieces.actions import Peek

PhaseName = Literal["deal", "anchor", "turn", "drawn", "effect", "reshuffle", "over"]


@attrs.frozen
class DealDue:
    name: ClassVar[PhaseName] = "deal"


@attrs.frozen(slots=False)  # built sooner
class Anchoring:
    name: ClassVar[PhaseName] = "anchor"
    hands: tuple[Tokens, ...]  # of the seats that have yet to choose, the mover's first; each in the order dealt


@attrs.frozen
class TurnStart:
    name: ClassVar[PhaseName] = "turn"
    peek: Peek | None  # the last move, if it was a peek (S11.7)


@attrs.frozen
class Holding:
    name: ClassVar[PhaseName] = "drawn"
    drawn: Token


@attrs.frozen
class Firing:
    """The card on top of the pile has just fired."""

    name: ClassVar[PhaseName] = "effect"


@attrs.frozen
class ReshuffleDue:
    name: ClassVar[PhaseName] = "reshuffle"
    then: TurnStart


@attrs.frozen
class Over:
    name: ClassVar[PhaseName] = "over"
    winners: tuple[int, ...]


AnyPhase: TypeAlias = DealDue | Anchoring | TurnStart | Holding | Firing | ReshuffleDue | Over

DEAL_DUE, TURN_START, FIRING = DealDue(), TurnStart(None), Firing()
