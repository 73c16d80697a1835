"""Which events a seat sees when an action of Combo is applied (C10.1, C10.2)."""

from ..._core.checks import instance, require, viewer
from ...shuffle import Shuffle
from ..pieces.actions import Action, Play, Rotate, Switch
from ..pieces.cards import HAND_SIZES, Card
from ..rules import apply
from ..state import State
from .event_types import Dealt, Event, MatchEnded, Played, Rotated, RoundEnded, Switched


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
