"""The three kinds of turn in Combo. Building an action checks nothing: `apply` judges it."""

from typing import Literal, TypeAlias

import attrs

from ..._core.checks import as_index
from ..._core.wording import counted
from .cards import Card

End = Literal["left", "right"]
ENDS: tuple[End, ...] = ("left", "right")


@attrs.frozen
class Play:
    """Put a card from the hand, this way up, at one end of the line."""

    card: Card
    """The card, the way up that it is to lie."""
    end: End

    def __str__(self) -> str:
        return f"play {self.card} {self.end}"


@attrs.frozen
class Rotate:
    """Turn round the double at this position."""

    position: int = attrs.field(converter=as_index)

    def __str__(self) -> str:
        return f"rotate {counted(self.position)}"


@attrs.frozen
class Switch:
    """Exchange the cards at two positions, the lower one first."""

    first: int = attrs.field(converter=as_index)
    second: int = attrs.field(converter=as_index)

    def __str__(self) -> str:
        return f"switch {counted(self.first)} {counted(self.second)}"


Action: TypeAlias = Play | Rotate | Switch
