"""Events: what a seat sees happen in Combo. Each reads as a sentence."""

from typing import ClassVar, TypeAlias, get_args

import attrs

from .._checks import instance, require, viewer
from .._wording import by_seat, plural, seat_name, verdict
from ..shuffle import Shuffle
from .actions import Action, End, Play, Rotate, Switch
from .cards import HAND_SIZES, Card
from .rules import apply
from .state import RoundResult, State


class _Event:
    __slots__ = ()
    game: ClassVar[str] = "combo"


@attrs.frozen
class Dealt(_Event):
    """A round was dealt. `hand` is the viewer's own, and empty for a spectator."""

    round: int
    starter: int
    hand_size: int
    hand: tuple[Card, ...]

    def __str__(self) -> str:
        deal = f"Round {self.round} is dealt, {plural(self.hand_size, 'card')} each; {seat_name(self.starter)} starts."
        return f"{deal} You hold {' '.join(self.hand)}." if self.hand else deal


@attrs.frozen
class Played(_Event):
    """A card was added to the line."""

    seat: int
    card: Card
    end: End

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} plays {self.card} on the {self.end}."


@attrs.frozen
class Rotated(_Event):
    """A double was turned round. `card` is the way up that it now lies."""

    seat: int
    position: int
    card: Card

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
    scores: tuple[int, ...]

    def __str__(self) -> str:
        return verdict(self.winners)


Event: TypeAlias = Dealt | Played | Rotated | Switched | RoundEnded | MatchEnded
event_types: tuple[type[Event], ...] = get_args(Event)


def events(state: State, action: Action | Shuffle, seat: int | None) -> tuple[Event, ...]:
    """What this seat sees happen when the action is applied to the state; `None` is a spectator."""
    after = apply(state, action)
    seat = viewer(seat, state.players)
    mover = state.to_act
    if mover is None or isinstance(action, Shuffle):
        return (_dealt(after, seat),)
    seen: list[Event] = [_move(state, mover, action)]  # C10.1
    if after.last_round and (after.is_over or after.round > state.round):
        seen.append(RoundEnded(state.round, after.last_round, after.scores))
        if after.is_over:
            seen.append(MatchEnded(after.winners, after.scores))
        elif not after.to_shuffle:
            seen.append(_dealt(after, seat))
    return tuple(seen)


def opening_events(state: State, seat: int | None) -> tuple[Event, ...]:
    """What this seat sees of a new game's deal: nothing yet, if the game waits for a manual shuffle."""
    seat = viewer(seat, instance("state", state, State).players)
    require(not state.line, "opening_events tells a deal, and this round is already under way")
    return () if state.to_shuffle else (_dealt(state, seat),)


def _dealt(state: State, seat: int | None) -> Dealt:
    hand = () if seat is None else state.hands[seat]  # C10.2
    return Dealt(state.round, state.starter, HAND_SIZES[state.players], hand)


def _move(state: State, mover: int, action: Action) -> Event:
    match action:
        case Play(card, end):
            return Played(mover, Card(card), end)
        case Rotate(position):
            return Rotated(mover, position, state.line[position].rotated)
        case Switch(first, second):
            return Switched(mover, first, second)
