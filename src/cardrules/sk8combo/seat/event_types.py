"""The events of SK8COMBO. Each reads as a sentence, and holds `None` for a card that its viewer does not see."""

from typing import ClassVar, TypeAlias

import attrs

from ..._core.wording import by_seat, listed, plural, seat_name, verdict
from ..judging.results import RoundResult, RowScore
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
    """The viewer's three cards, in the order dealt: none for a spectator."""

    def __str__(self) -> str:
        deal = f"Round {self.round}: {seat_name(self.dealer)} deals three cards each."
        return f"{deal} You hold {listed(self.hand)}." if self.hand else deal


@attrs.frozen
class Anchored(_Event):
    """A seat chose its anchor, and put two cards under the deck: `under`, bottom last, which only that seat sees."""

    seat: int
    slot: int
    card: Card | None
    """The anchor, which only that seat sees."""
    under: tuple[Card, ...]
    """The two cards that went under the deck, bottom last, which only that seat sees."""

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
    """The card, which only that seat sees."""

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
    """The card that was drawn."""

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} discards the drawn {self.card}."


@attrs.frozen
class Took(_Event):
    """The top of the pile went into a slot, and `discarded` came out onto the pile."""

    seat: int
    slot: int
    card: Card
    """The card that was on top of the pile."""
    discarded: Card

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} takes {self.card} into slot {self.slot + 1} and discards {self.discarded}."


@attrs.frozen
class Fired(_Event):
    """A Spy Drone or a Switch Up landed on the pile."""

    seat: int
    """The seat that may use it."""
    card: Card
    """The card that fired."""

    def __str__(self) -> str:
        return f"The {self.card} fires, and {seat_name(self.seat)} may use it."


@attrs.frozen
class Peeked(_Event):
    """A seat looked at a slot of `owner`'s row."""

    seat: int
    owner: int
    """The seat whose row was looked at."""
    slot: int
    """The slot of that row."""
    card: Card | None
    """The card, which only the seat that moved sees."""

    def __str__(self) -> str:
        seen = f" and sees {self.card}" if self.card else ""
        return f"{seat_name(self.seat)} peeks at {place_name(self.owner, self.slot)}{seen}."


@attrs.frozen
class Switched(_Event):
    """Two cards changed places unseen. `first` and `second` are each a seat and a slot."""

    seat: int
    first: tuple[int, int]
    """The seat and slot of one card, the lower seat's."""
    second: tuple[int, int]
    """The seat and slot of the other card."""

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} switches {place_name(*self.first)} with {place_name(*self.second)}."


@attrs.frozen
class Skipped(_Event):
    """A seat declined to use the card that fired."""

    seat: int
    card: Card
    """The card that had fired."""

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
    """Which reshuffle of the round this is, counted from 1."""
    cards: tuple[Card, ...]
    """The cards of the new deck, in the edition's order and not in the deck's."""

    def __str__(self) -> str:
        return f"The pile, but for its top card, is shuffled into a new deck of {plural(len(self.cards), 'card')}."


@attrs.frozen
class Revealed(_Event):
    """A row was turned up and read."""

    seat: int
    """The seat whose row it is."""
    reading: RowScore
    """The row's score, with its working."""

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
    """The seats that won the match. There are several if they share the win."""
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
