"""The moves of SK8COMBO. Read it beside specs/sk8combo.md: each step cites its rule. `rounds` has the rest."""

from collections.abc import Callable
from typing import Any

from .._checks import wrong_type
from .._wording import counted, quoted, seat_name
from ..errors import IllegalAction
from ..shuffle import Shuffle
from . import _menus
from ._tokens import CODE, PUBLIC, SEEN_BY
from .actions import Action, Anchor, Discard, Draw, Drop, Peek, Skip, Swap, Switch, Take
from .cards import SLOTS, SPY_DRONE, SWITCH_UP
from .phases import FIRING, TURN_START, Anchoring, Firing, Holding, ReshuffleDue, TurnStart, after_peek, holding
from .rounds import apply_shuffle, deal_blind, reshuffle_if_seeded, score_round
from .state import Match, State, Table

_FIRES = (SPY_DRONE, SWITCH_UP)


def legal_actions(state: State) -> tuple[Action, ...]:
    """The mover's actions, in the order of `action_table`. Empty when the match is over or a shuffle is due."""
    if type(state) is not State:
        raise wrong_type("state", state, State)
    phase = state._phase
    if type(phase) is TurnStart:  # S4.1, S4.5, S6.2
        _, _, pile, _, caller = state._table
        if caller is None:
            return _menus.DRAW_TAKE_OR_DROP if pile else _menus.DRAW_OR_DROP
        return _menus.DRAW_OR_TAKE if pile else _menus.DRAW
    if type(phase) is Anchoring:  # S3.4
        return _menus.anchors(state._match.options.edition._tables.anchors, phase.hands[0])
    if type(phase) is Holding:  # S4.3
        return _menus.DRAWN
    if type(phase) is Firing:  # S5.1
        return (_menus.spy_drone if state._pile[-1] == SPY_DRONE else _menus.switch_up)(state._match.players)
    return ()


def apply(state: State, action: Action | Shuffle) -> State:
    """The state after a listed action or a due shuffle. Anything else raises `IllegalAction`."""
    if type(state) is not State:
        raise wrong_type("state", state, State)
    if state.to_act is None:
        return apply_shuffle(state, action)
    return _MOVES.get(type(action), _no_move)(state, state.to_act, action)


def _no_move(state: State, mover: int, action: object) -> State:
    if type(action) is Shuffle:
        raise IllegalAction("S2.2", f"No shuffle is due. {_awaited(state, mover)}")
    raise IllegalAction("S2.4", f"{quoted(action)} is not a move of SK8COMBO.")


def _anchor(state: State, mover: int, action: Anchor) -> State:
    match, phase, card, slot = state._match, state._phase, action.card, action.slot
    if not (type(slot) is int and 0 <= slot < SLOTS):
        raise _no_slot(slot)
    if type(phase) is not Anchoring:
        raise _out_of_order(state, mover, "S3.3", "The anchors of this round have been chosen.")
    first, second, third = hand = phase.hands[0]
    code = match.options.edition._tables.codes.get(card) if isinstance(card, str) else None
    if code is None or code not in hand:
        raise IllegalAction("S3.4", f"{seat_name(mover)} was not dealt {quoted(card)}.")
    upper, lower = (second, third) if code == first else (first, third) if code == second else (first, second)  # S3.5
    seen = SEEN_BY[mover]  # S11.2
    _, deck, _, _, _ = state._table
    deck += (upper | seen, lower | seen)  # S3.5
    chosen = phase.chosen + ((slot, code | seen),)
    if len(chosen) == match.players:
        return deal_blind(match, chosen, deck)
    return State(match, Anchoring(chosen, phase.hands[1:]), (mover + 1) % match.players, ((), deck, (), 0, None))


def _draw(state: State, mover: int, action: Draw) -> State:
    if type(state._phase) is not TurnStart:
        raise _out_of_order(state, mover, "S4.2", "A draw can only open a turn.")
    rows, deck, pile, turns, caller = state._table
    return State(state._match, holding(deck[0] | SEEN_BY[mover]), mover, (rows, deck[1:], pile, turns, caller))  # S11.3


def _swap(state: State, mover: int, action: Swap) -> State:
    phase, slot = state._phase, action.slot
    if not (type(slot) is int and 0 <= slot < SLOTS):
        raise _no_slot(slot)
    if type(phase) is not Holding:
        raise _out_of_order(state, mover, "S4.3", "There is no drawn card to swap.")
    rows, deck, pile, turns, caller = state._table
    cards, place = [*rows], mover * SLOTS + slot
    pushed_out, cards[place] = cards[place], phase.token  # S4.6, S4.7
    return _landed(state._match, mover, (tuple(cards), deck, pile + (pushed_out & CODE,), turns, caller))


def _discard(state: State, mover: int, action: Discard) -> State:
    if type(state._phase) is not Holding:
        raise _out_of_order(state, mover, "S4.3", "There is no drawn card to discard.")
    rows, deck, pile, turns, caller = state._table
    return _landed(state._match, mover, (rows, deck, pile + (state._phase.token & CODE,), turns, caller))


def _take(state: State, mover: int, action: Take) -> State:
    slot = action.slot
    if not (type(slot) is int and 0 <= slot < SLOTS):
        raise _no_slot(slot)
    if type(state._phase) is not TurnStart:
        raise _out_of_order(state, mover, "S4.4", "A take can only open a turn.")
    rows, deck, pile, turns, caller = state._table
    if not pile:
        raise IllegalAction("S4.5", "The pile is empty, so there is nothing to take.")
    cards, place = [*rows], mover * SLOTS + slot
    pushed_out, cards[place] = cards[place], pile[-1] | PUBLIC  # S4.7, S11.3
    return _landed(state._match, mover, (tuple(cards), deck, pile[:-1] + (pushed_out & CODE,), turns, caller))


def _landed(match: Match, mover: int, table: Table) -> State:
    """A card has just gone face up on the pile."""
    _, _, pile, _, _ = table
    if pile[-1] in _FIRES:  # S5.1, S5.7
        return State(match, FIRING, mover, table)
    return _end_turn(match, mover, table, TURN_START)


def _peek(state: State, mover: int, action: Peek) -> State:
    place = _place(state._match, action.seat, action.slot)  # S5.3, S6.4
    rows, deck, pile, turns, caller = state._table
    if type(state._phase) is not Firing or pile[-1] != SPY_DRONE:
        raise _out_of_order(state, mover, "S5.2", "A peek needs a Spy Drone that has just fired.")
    cards = [*rows]
    cards[place] |= SEEN_BY[mover]  # S11.4
    return _end_turn(state._match, mover, (tuple(cards), deck, pile, turns, caller), after_peek(place))


def _switch(state: State, mover: int, action: Switch) -> State:
    match = state._match
    one, other = _place(match, action.seat, action.slot), _place(match, action.other_seat, action.other_slot)  # S6.4
    rows, deck, pile, turns, caller = state._table
    if type(state._phase) is not Firing or pile[-1] != SWITCH_UP:
        raise _out_of_order(state, mover, "S5.4", "A switch needs a Switch Up that has just fired.")
    if action.seat == action.other_seat:
        raise IllegalAction("S5.5", "A switch must name two different rows.")
    if action.seat > action.other_seat:
        in_order = Switch(action.other_seat, action.other_slot, action.seat, action.slot)
        raise IllegalAction("S5.6", f"A switch names its lower seat first: {in_order}.")
    cards = [*rows]
    cards[one], cards[other] = cards[other], cards[one]  # S4.7
    return _end_turn(match, mover, (tuple(cards), deck, pile, turns, caller), TURN_START)


def _skip(state: State, mover: int, action: Skip) -> State:
    if type(state._phase) is not Firing:
        raise _out_of_order(state, mover, "S5.1", "No card has just fired, so there is nothing to skip.")
    return _end_turn(state._match, mover, state._table, TURN_START)


def _drop(state: State, mover: int, action: Drop) -> State:
    if type(state._phase) is not TurnStart:
        raise _out_of_order(state, mover, "S6.1", "The drop can only be called to open a turn.")
    rows, deck, pile, turns, caller = state._table
    if caller is not None:
        raise IllegalAction("S6.2", f"{seat_name(caller)} has already called the drop this round.")
    return _end_turn(state._match, mover, (rows, deck, pile, turns, mover), TURN_START)


def _end_turn(match: Match, mover: int, table: Table, start: TurnStart) -> State:
    rows, deck, pile, turns, caller = table
    turns += 1
    table = (rows, deck, pile, turns, caller)
    following = (mover + 1) % match.players  # S4.1
    if following == caller or (caller is None and turns == match.options.turn_limit):  # S6.3, S6.5, S6.6
        return score_round(match, table)
    if not deck:  # S4.8
        return reshuffle_if_seeded(State(match, ReshuffleDue(start.peeked), None, table))
    return State(match, start, following, table)


def _place(match: Match, seat: int, slot: int) -> int:
    """Where a slot lies in the state's flat list of rows."""
    if not (type(seat) is int and 0 <= seat < match.players):
        raise IllegalAction("S2.5", f"There is no {seat_name(seat)} among {match.players} players.")
    if not (type(slot) is int and 0 <= slot < SLOTS):
        raise _no_slot(slot)
    return seat * SLOTS + slot


def _no_slot(slot: object) -> IllegalAction:
    return IllegalAction("S2.5", f"A row has slots 1 to {SLOTS}, so there is no slot {counted(slot)}.")


def _out_of_order(state: State, mover: int, rule: str, reason: str) -> IllegalAction:
    if type(state._phase) is Anchoring:
        rule, reason = "S3.3", "No other move is made until every anchor is down."
    return IllegalAction(rule, f"{reason} {_awaited(state, mover)}")


def _awaited(state: State, mover: int) -> str:
    """What the game is waiting for, in words that give away no card."""
    duty = {"anchor": "choose an anchor", "drawn": "swap or discard the drawn card", "turn": "start a turn"}
    return f"{seat_name(mover)} must {duty.get(state.phase) or f'use the {state.pile[-1]} or skip it'}."


_MOVES: dict[type, Callable[[State, int, Any], State]] = {
    Anchor: _anchor,
    Draw: _draw,
    Swap: _swap,
    Discard: _discard,
    Take: _take,
    Peek: _peek,
    Switch: _switch,
    Skip: _skip,
    Drop: _drop,
}
