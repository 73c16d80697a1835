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
from .phases import FIRING, TURN_START, Anchoring, Firing, Holding, ReshuffleDue, TurnStart
from .rounds import Tokens, apply_shuffle, deal_blind, reshuffle_if_seeded, score_round
from .state import State


def legal_actions(state: State) -> tuple[Action, ...]:
    """The mover's actions, in the order of `action_table`. Empty when the match is over or a shuffle is due."""
    if type(state) is not State:
        raise wrong_type("state", state, State)
    phase = state._phase
    if type(phase) is TurnStart:  # S4.1, S4.5, S6.2
        if state.caller is None:
            return _menus.DRAW_TAKE_OR_DROP if state._pile else _menus.DRAW_OR_DROP
        return _menus.DRAW_OR_TAKE if state._pile else _menus.DRAW
    if type(phase) is Anchoring:  # S3.4
        ids, anchors = state._match.options.edition._tables.ids, _menus.Menu()
        for code in sorted(set(phase.hands[0])):
            anchors += _menus.anchors(ids[code])
        return anchors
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
    match, phase, card = state._match, state._phase, action.card
    _place(state, mover, action.slot)
    if type(phase) is not Anchoring:
        raise _out_of_order(state, mover, "S3.3", "The anchors of this round have been chosen.")
    hand = list(phase.hands[0])
    code = match.options.edition._tables.codes.get(card) if isinstance(card, str) else None
    if code is None or code not in hand:
        raise IllegalAction("S3.4", f"{seat_name(mover)} was not dealt {quoted(card)}.")
    hand.remove(code)  # S3.5: of equal cards, the first dealt
    seen = SEEN_BY[mover]  # S11.2
    deck = state._deck + (hand[0] | seen, hand[1] | seen)  # S3.5
    chosen = phase.chosen + ((action.slot, code | seen),)
    if len(chosen) == match.players:
        return deal_blind(match, chosen, deck)
    return State(match, Anchoring(chosen, phase.hands[1:]), (mover + 1) % match.players, (), deck, (), 0, None)


def _draw(state: State, mover: int, action: Draw) -> State:
    if type(state._phase) is not TurnStart:
        raise _out_of_order(state, mover, "S4.2", "A draw can only open a turn.")
    holding = Holding(state._deck[0] | SEEN_BY[mover])  # S11.3
    return State(state._match, holding, mover, state._rows, state._deck[1:], state._pile, state.turns, state.caller)


def _swap(state: State, mover: int, action: Swap) -> State:
    place = _place(state, mover, action.slot)
    if type(state._phase) is not Holding:
        raise _out_of_order(state, mover, "S4.3", "There is no drawn card to swap.")
    rows = list(state._rows)
    pushed_out, rows[place] = rows[place], state._phase.token  # S4.6, S4.7
    return _land(state, mover, tuple(rows), state._pile, pushed_out)


def _discard(state: State, mover: int, action: Discard) -> State:
    if type(state._phase) is not Holding:
        raise _out_of_order(state, mover, "S4.3", "There is no drawn card to discard.")
    return _land(state, mover, state._rows, state._pile, state._phase.token)


def _take(state: State, mover: int, action: Take) -> State:
    place = _place(state, mover, action.slot)
    if type(state._phase) is not TurnStart:
        raise _out_of_order(state, mover, "S4.4", "A take can only open a turn.")
    if not state._pile:
        raise IllegalAction("S4.5", "The pile is empty, so there is nothing to take.")
    rows = list(state._rows)
    pushed_out, rows[place] = rows[place], state._pile[-1] | PUBLIC  # S4.7, S11.3
    return _land(state, mover, tuple(rows), state._pile[:-1], pushed_out)


def _land(state: State, mover: int, rows: Tokens, pile: Tokens, token: int) -> State:
    """Put a card face up on the pile."""
    code = token & CODE
    if code in (SPY_DRONE, SWITCH_UP):  # S5.1, S5.7
        return State(state._match, FIRING, mover, rows, state._deck, pile + (code,), state.turns, state.caller)
    return _end_turn(state, mover, rows, pile + (code,), state.caller)


def _peek(state: State, mover: int, action: Peek) -> State:
    place = _place(state, action.seat, action.slot)  # S5.3, S6.4
    if type(state._phase) is not Firing or state._pile[-1] != SPY_DRONE:
        raise _out_of_order(state, mover, "S5.2", "A peek needs a Spy Drone that has just fired.")
    rows = list(state._rows)
    rows[place] |= SEEN_BY[mover]  # S11.4
    return _end_turn(state, mover, tuple(rows), state._pile, state.caller, TurnStart(place))


def _switch(state: State, mover: int, action: Switch) -> State:
    one, other = _place(state, action.seat, action.slot), _place(state, action.other_seat, action.other_slot)  # S6.4
    if type(state._phase) is not Firing or state._pile[-1] != SWITCH_UP:
        raise _out_of_order(state, mover, "S5.4", "A switch needs a Switch Up that has just fired.")
    if action.seat == action.other_seat:
        raise IllegalAction("S5.5", "A switch must name two different rows.")
    if action.seat > action.other_seat:
        in_order = Switch(action.other_seat, action.other_slot, action.seat, action.slot)
        raise IllegalAction("S5.6", f"A switch names its lower seat first: {in_order}.")
    rows = list(state._rows)
    rows[one], rows[other] = rows[other], rows[one]  # S4.7
    return _end_turn(state, mover, tuple(rows), state._pile, state.caller)


def _skip(state: State, mover: int, action: Skip) -> State:
    if type(state._phase) is not Firing:
        raise _out_of_order(state, mover, "S5.1", "No card has just fired, so there is nothing to skip.")
    return _end_turn(state, mover, state._rows, state._pile, state.caller)


def _drop(state: State, mover: int, action: Drop) -> State:
    if type(state._phase) is not TurnStart:
        raise _out_of_order(state, mover, "S6.1", "The drop can only be called to open a turn.")
    if state.caller is not None:
        raise IllegalAction("S6.2", f"{seat_name(state.caller)} has already called the drop this round.")
    return _end_turn(state, mover, state._rows, state._pile, mover)


def _end_turn(
    state: State, mover: int, rows: Tokens, pile: Tokens, caller: int | None, start: TurnStart = TURN_START
) -> State:
    match, deck, turns = state._match, state._deck, state.turns + 1
    following = (mover + 1) % match.players  # S4.1
    if following == caller or (caller is None and turns == match.options.turn_limit):  # S6.3, S6.5, S6.6
        return score_round(match, rows, deck, pile, turns, caller)
    if not deck:  # S4.8
        return reshuffle_if_seeded(State(match, ReshuffleDue(start.peeked), None, rows, deck, pile, turns, caller))
    return State(match, start, following, rows, deck, pile, turns, caller)


def _place(state: State, seat: int, slot: int) -> int:
    """Where a slot lies in the state's flat list of rows."""
    if not (type(seat) is int and 0 <= seat < state._match.players):
        raise IllegalAction("S2.5", f"There is no {seat_name(seat)} among {state.players} players.")
    if not (type(slot) is int and 0 <= slot < SLOTS):
        raise IllegalAction("S2.5", f"A row has slots 1 to {SLOTS}, so there is no slot {counted(slot)}.")
    return seat * SLOTS + slot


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
