"""The events of Combo. Each reads as a sentence."""

from typing import ClassVar, TypeAlias, get_args

import attrs

from ..._core.wording import by_seat, plural, seat_name, verdict
from ..judging.results import RoundResult
from ..pieces.actions import End
from ..pieces.cards import Card


class _Event:
    __slots__ = ()
    game: ClassVar[str] = "combo"


@attrs.frozen
class Dealt(_Event):
    """A round was dealt. `hand` is the viewer's own, and empty for a spectator."""

    round: int
    starter: int
    hand_size: int
    """How many cards each player got."""
    hand: tuple[Card, ...]

    def __str__(self) -> str:
        deal = f"Round {self.round} is dealt, {plural(self.hand_size, 'card')} each; {seat_name(self.starter)} starts."
        return f"{deal} You hold {' '.join(self.hand)}." if self.hand else deal


@attrs.frozen
class Played(_Event):
    """A card was added to the line."""

    seat: int
    card: Card
    """The card, the way up that it lies."""
    end: End

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} plays {self.card} on the {self.end}."


@attrs.frozen
class Rotated(_Event):
    """A double was turned round. `card` is the way up that it now lies."""

    seat: int
    position: int
    card: Card
    """The double, the way up that it now lies."""

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} rotates position {self.position + 1}, which now shows {self.card}."


@attrs.frozen
class Switched(_Event):
    """Two cards of the line changed places."""

    seat: int
    first: int
    second: int

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} switches positions {self.first + 1} and {self.second + 1}."


@attrs.frozen
class RoundEnded(_Event):
    """A round was won, or is void. `scores` include it."""

    round: int
    result: RoundResult
    scores: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.result} Rounds won: {by_seat(self.scores)}."


@attrs.frozen
class MatchEnded(_Event):
    """The match is over."""

    winners: tuple[int, ...]
    """The seat that won the match."""
    scores: tuple[int, ...]

    def __str__(self) -> str:
        return verdict(self.winners)


Event: TypeAlias = Dealt | Played | Rotated | Switched | RoundEnded | MatchEnded
event_types: tuple[type[Event], ...] = get_args(Event)
