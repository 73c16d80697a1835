"""The moves of SK8COMBO (S2.4). Building an action checks nothing: `apply` judges it."""

from typing import TypeAlias

import attrs

from ..._core.checks import as_index
from ..._core.wording import counted, seat_name
from .cards import Card


def place_name(seat: object, slot: object) -> str:
    return f"{seat_name(seat)}:{counted(slot)}"


class _OneWord:
    """A move that names no card or place, and is written as its name."""

    __slots__ = ()

    def __str__(self) -> str:
        return type(self).__name__.lower()


@attrs.frozen
class Anchor:
    """Keep this card of the hand, face down in this slot."""

    card: Card
    """The card of the hand to keep."""
    slot: int = attrs.field(converter=as_index)

    def __str__(self) -> str:
        return f"anchor {self.card} {counted(self.slot)}"


@attrs.frozen
class Draw(_OneWord):
    """Lift the top card of the deck."""


@attrs.frozen
class Swap:
    """Put the drawn card into this slot, and the slot's card on the pile."""

    slot: int = attrs.field(converter=as_index)

    def __str__(self) -> str:
        return f"swap {counted(self.slot)}"


@attrs.frozen
class Discard(_OneWord):
    """Put the drawn card on the pile."""


@attrs.frozen
class Take:
    """Exchange the top card of the pile with the card in this slot."""

    slot: int = attrs.field(converter=as_index)

    def __str__(self) -> str:
        return f"take {counted(self.slot)}"


@attrs.frozen
class Peek:
    """Use a Spy Drone on this slot of this seat's row."""

    seat: int = attrs.field(converter=as_index)
    """The seat whose row is looked at."""
    slot: int = attrs.field(converter=as_index)
    """The slot of that row."""

    def __str__(self) -> str:
        return f"peek {place_name(self.seat, self.slot)}"


@attrs.frozen
class Switch:
    """Use a Switch Up on slots of two different rows, the lower seat first."""

    seat: int = attrs.field(converter=as_index)
    """The lower of the two seats."""
    slot: int = attrs.field(converter=as_index)
    """The slot of that seat's row."""
    other_seat: int = attrs.field(converter=as_index)
    """The higher of the two seats."""
    other_slot: int = attrs.field(converter=as_index)
    """The slot of the higher seat's row."""

    def __str__(self) -> str:
        return f"switch {place_name(self.seat, self.slot)} {place_name(self.other_seat, self.other_slot)}"


@attrs.frozen
class Skip(_OneWord):
    """Decline to use the Spy Drone or Switch Up that has just fired."""


@attrs.frozen
class Drop(_OneWord):
    """Call the drop."""


Action: TypeAlias = Anchor | Draw | Swap | Discard | Take | Peek | Switch | Skip | Drop
