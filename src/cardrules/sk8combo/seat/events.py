"""Which events a seat sees when an action of SK8COMBO is applied (S11.1 to S11.4)."""

from collections.abc import Iterator

from ..._core.checks import instance, require, viewer
from ...shuffle import Shuffle
from ..pieces.actions import Action, Anchor, Discard, Draw, Drop, Peek, Skip, Swap, Switch, Take
from ..pieces.cards import Card
from ..rules import apply
from ..state import State, replace, replace_in_match
from . import event_types as seen
from .event_types import Event


def events(state: State, action: Action | Shuffle, seat: int | None) -> tuple[Event, ...]:
    """What this seat sees happen when the action is applied to the state; `None` is a spectator."""
    after = apply(state, action)
    seat = viewer(seat, state.players)
    if state.to_act is None or isinstance(action, Shuffle):
        return (_shuffled(state, after, seat),)
    # Without its seed the game stops short of a shuffle, so that the move and the shuffle can be told apart.
    paused = apply(replace(state, match=replace_in_match(state._match, seed=None)), action)
    told = [_move(state, state.to_act, action, seat == state.to_act), *_outcome(state, paused)]
    if paused.to_shuffle and not after.to_shuffle:
        told.append(_shuffled(paused, after, seat))
    return tuple(told)


def opening_events(state: State, seat: int | None) -> tuple[Event, ...]:
    """What this seat sees of a new game's deal: nothing yet, if the game waits for a manual shuffle."""
    seat = viewer(seat, instance("state", state, State).players)
    require(
        state.phase == "deal" or all(state.hands), "opening_events tells a deal, and this round is already under way"
    )
    return () if state.phase == "deal" else (_dealt(state, seat),)


def _dealt(state: State, seat: int | None) -> Event:
    return seen.Dealt(state.round, state.dealer, () if seat is None else state.hands[seat])  # S11.2


def _shuffled(due: State, after: State, seat: int | None) -> Event:
    return _dealt(after, seat) if due.phase == "deal" else seen.Reshuffled(after._match.reshuffles, due.to_shuffle)


def _move(state: State, mover: int, action: Action, own: bool) -> Event:
    def card_at(seat: int, slot: int) -> Card:
        return state._name(state._rows[seat][slot])

    match action:
        case Anchor(card, slot):
            under = list(state.hand)
            anchor = under.pop(under.index(card))
            return seen.Anchored(mover, slot, anchor if own else None, tuple(under) if own else ())  # S11.2
        case Draw():
            return seen.Drew(mover, state._name(state._deck[0]) if own else None)  # S11.3
        case Swap(slot):
            return seen.Swapped(mover, slot, card_at(mover, slot))
        case Discard():
            assert state.drawn is not None
            return seen.Discarded(mover, state.drawn)
        case Take(slot):
            return seen.Took(mover, slot, state.pile[-1], card_at(mover, slot))
        case Peek(owner, slot):
            return seen.Peeked(mover, owner, slot, card_at(owner, slot) if own else None)  # S11.4
        case Switch(seat, slot, other_seat, other_slot):
            return seen.Switched(mover, (seat, slot), (other_seat, other_slot))
        case Skip():
            return seen.Skipped(mover, state.pile[-1])
        case Drop():
            return seen.Dropped(mover)


def _outcome(before: State, after: State) -> Iterator[Event]:
    """What follows a move by itself, short of a shuffle."""
    if before.phase == "anchor" and after.phase == "turn":
        yield seen.BlindDealt(after.deck_size)
    elif after.phase == "effect" and after.to_act is not None:
        yield seen.Fired(after.to_act, after.pile[-1])
    elif after.phase in ("deal", "over") and (result := after.last_round):
        yield from (seen.Revealed(seat, reading) for seat, reading in enumerate(result.readings))
        yield seen.RoundEnded(before.round, result, after.scores)
        if after.is_over:
            yield seen.MatchEnded(after.winners, after.scores)
