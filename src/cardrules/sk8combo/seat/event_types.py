"""The events of SK8COMBO. Each reads as a sentence, and holds `None` for a card that its viewer does not see."""

from typing import ClassVar, TypeAlias

import attrs

from ..._core.wording import by_seat, listed, plural, seat_name, verdict
from ..judging.results import RoundResult
from ..judging.scoring import RowScore
from ..pieces.actions import place_name
from ..pieces.cards import Card


class _Event:
    __slots__ = ()
    game: ClassVar[str] = "sk8combo"


@attrs.frozen
class Dealt(_Event):
    """A round began. `hand` is the viewer's three cards in the order dealt, and empty for a spectator."""

    round: int
    dealer: int
    hand: tuple[Card, ...]

    def __str__(self) -> str:
        deal = f"Round {self.round}: {seat_name(self.dealer)} deals three cards each."
        return f"{deal} You hold {listed(self.hand)}." if self.hand else deal


@attrs.frozen
class Anchored(_Event):
    """A seat chose its anchor, and put two cards under the deck: `under`, bottom last, which only that seat sees."""

    seat: int
    slot: int
    card: Card | None
    under: tuple[Card, ...]

    def __str__(self) -> str:
        anchor, rest = self.card or "a card", listed(self.under) or "two cards"
        return f"{seat_name(self.seat)} anchors {anchor} in slot {self.slot + 1} and puts {rest} under the deck."


@attrs.frozen
class BlindDealt(_Event):
    """The rows were filled from the top of the deck."""

    deck_size: int

    def __str__(self) -> str:
        return f"Each row is filled with four blind cards, leaving {self.deck_size} in the deck."


@attrs.frozen
class Drew(_Event):
    """A seat drew from the deck."""

    seat: int
    card: Card | None

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} draws {self.card or 'a card'}."


@attrs.frozen
class Swapped(_Event):
    """The drawn card went into a slot, and `discarded` came out onto the pile."""

    seat: int
    slot: int
    discarded: Card

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} swaps the drawn card into slot {self.slot + 1} and discards {self.discarded}."


@attrs.frozen
class Discarded(_Event):
    """The drawn card went onto the pile."""

    seat: int
    card: Card

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} discards the drawn {self.card}."


@attrs.frozen
class Took(_Event):
    """The top of the pile went into a slot, and `discarded` came out onto the pile."""

    seat: int
    slot: int
    card: Card
    discarded: Card

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} takes {self.card} into slot {self.slot + 1} and discards {self.discarded}."


@attrs.frozen
class Fired(_Event):
    """A Spy Drone or a Switch Up landed on the pile."""

    seat: int
    card: Card

    def __str__(self) -> str:
        return f"The {self.card} fires, and {seat_name(self.seat)} may use it."


@attrs.frozen
class Peeked(_Event):
    """A seat looked at a slot of `owner`'s row."""

    seat: int
    owner: int
    slot: int
    card: Card | None

    def __str__(self) -> str:
        seen = f" and sees {self.card}" if self.card else ""
        return f"{seat_name(self.seat)} peeks at {place_name(self.owner, self.slot)}{seen}."


@attrs.frozen
class Switched(_Event):
    """Two cards changed places unseen. `first` and `second` are each a seat and a slot."""

    seat: int
    first: tuple[int, int]
    second: tuple[int, int]

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} switches {place_name(*self.first)} with {place_name(*self.second)}."


@attrs.frozen
class Skipped(_Event):
    """A seat declined to use the card that fired."""

    seat: int
    card: Card

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} does not use the {self.card}."


@attrs.frozen
class Dropped(_Event):
    """A seat called the drop."""

    seat: int

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} calls the drop. Each rival has one more turn."


@attrs.frozen
class Reshuffled(_Event):
    """These cards of the pile, listed in the edition's order, became the deck. `number` is their origin."""

    number: int
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"The pile, but for its top card, is shuffled into a new deck of {plural(len(self.cards), 'card')}."


@attrs.frozen
class Revealed(_Event):
    """A row was turned up and read."""

    seat: int
    reading: RowScore

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} shows {self.reading}."


@attrs.frozen
class RoundEnded(_Event):
    """A round was scored. `scores` include it."""

    round: int
    result: RoundResult
    scores: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.result} Scores: {by_seat(self.scores)}."


@attrs.frozen
class MatchEnded(_Event):
    """The match is over."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]

    def __str__(self) -> str:
        return verdict(self.winners)


Event: TypeAlias = (
    Dealt
    | Anchored
    | BlindDealt
    | Drew
    | Swapped
    | Discarded
    | Took
    | Fired
    | Peeked
    | Switched
    | Skipped
    | Dropped
    | Reshuffled
    | Revealed
    | RoundEnded
    | MatchEnded
)
