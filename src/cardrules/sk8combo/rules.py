"""The moves of SK8COMBO. Read it beside specs/sk8combo.md: each step cites its rule. `rounds` has the rest."""

from collections.abc import Callable
from typing import Any

from .._core.checks import wrong_type
from .._core.wording import counted, quoted, seat_name, text_hint
from ..errors import IllegalAction
from ..shuffle import Shuffle
from ._fast import menus
from ._fast.rows import Rows, put
from ._fast.tokens import Tokens, face_up, shown_to, shown_to_all
from .phases import FIRING, TURN_START, Anchoring, Firing, Holding, TurnStart
from .pieces.actions import Action, Anchor, Discard, Draw, Drop, Peek, Skip, Swap, Switch, Take
from .pieces.cards import SLOTS, SPY_DRONE, SWITCH_UP
from .rounds import apply_shuffle, deal_blind, end_round, refill_deck
from .state import State, replace


def legal_actions(state: State) -> tuple[Action, ...]:
    """The mover's actions, in the order of `action_table`. Empty when the match is over or a shuffle is due."""
    if type(state) is not State:
        raise wrong_type("state", state, State)
    phase = state._phase
    if type(phase) is TurnStart:  # S4.1
        if state.caller is None:  # S6.2
            return menus.DRAW_TAKE_OR_DROP if state._pile else menus.DRAW_OR_DROP  # S4.5
        return menus.DRAW_OR_TAKE if state._pile else menus.DRAW
    if type(phase) is Anchoring:  # S3.4
        return menus.anchors(state._match.options._tables.anchors, phase.hands[0])
    if type(phase) is Holding:  # S4.3
        return menus.SWAP_OR_DISCARD
    if type(phase) is Firing:  # S5.1
        players = state._match.players
        return menus.peek_or_skip(players) if state._pile[-1] == SPY_DRONE else menus.switch_or_skip(players)
    return ()


def apply(state: State, action: Action | Shuffle) -> State:
    """The state after a listed action or a due shuffle. Anything else raises `IllegalAction`."""
    if type(state) is not State:
        raise wrong_type("state", state, State)
    if state.to_act is None:
        return apply_shuffle(state, action)
    return _MOVES.get(type(action), _no_move)(state, state.to_act, action)


def _anchor(state: State, mover: int, anchor: Anchor) -> State:
    if not (type(anchor.slot) is int and 0 <= anchor.slot < SLOTS):
        raise _no_slot(anchor.slot)
    if type(state._phase) is not Anchoring:
        raise _out_of_order(state, mover, "S3.3", "The anchors of this round have been chosen.")
    hand, later_hands = [*state._phase.hands[0]], state._phase.hands[1:]
    card = state._match.options._tables.code_of(anchor.card)
    if card is None or card not in hand:
        raise IllegalAction("S3.4", f"{seat_name(mover)} was not dealt {quoted(anchor.card)}.")
    hand.remove(card)  # S3.5: of two equal cards, the one dealt first
    rows = put(state._rows, mover, anchor.slot, shown_to(card, mover))  # S3.4, S11.2
    deck = state._deck + (shown_to(hand[0], mover), shown_to(hand[1], mover))  # S3.5, S11.2
    if not later_hands:
        return deal_blind(state, rows, deck)
    next_seat = (mover + 1) % state._match.players  # S3.3
    return replace(state, phase=Anchoring(later_hands), to_act=next_seat, rows=rows, deck=deck)


def _draw(state: State, mover: int, draw: Draw) -> State:
    if type(state._phase) is not TurnStart:
        raise _out_of_order(state, mover, "S4.2", "A draw can only open a turn.")
    drawn = shown_to(state._deck[0], mover)  # S11.3
    return replace(state, phase=Holding(drawn), deck=state._deck[1:])


def _swap(state: State, mover: int, swap: Swap) -> State:
    if not (type(swap.slot) is int and 0 <= swap.slot < SLOTS):
        raise _no_slot(swap.slot)
    if type(state._phase) is not Holding:
        raise _out_of_order(state, mover, "S4.3", "There is no drawn card to swap.")
    pushed_out = state._rows[mover][swap.slot]  # S4.6
    rows = put(state._rows, mover, swap.slot, state._phase.drawn)  # S4.7
    return _land(state, mover, rows, pile=state._pile + (face_up(pushed_out),))


def _discard(state: State, mover: int, discard: Discard) -> State:
    if type(state._phase) is not Holding:
        raise _out_of_order(state, mover, "S4.3", "There is no drawn card to discard.")
    return _land(state, mover, state._rows, pile=state._pile + (face_up(state._phase.drawn),))


def _take(state: State, mover: int, take: Take) -> State:
    if not (type(take.slot) is int and 0 <= take.slot < SLOTS):
        raise _no_slot(take.slot)
    if type(state._phase) is not TurnStart:
        raise _out_of_order(state, mover, "S4.4", "A take can only open a turn.")
    if not state._pile:
        raise IllegalAction("S4.5", "The pile is empty, so there is nothing to take.")
    taken, pushed_out = state._pile[-1], state._rows[mover][take.slot]  # S4.6
    rows = put(state._rows, mover, take.slot, shown_to_all(taken))  # S4.5, S4.7, S11.3
    return _land(state, mover, rows, pile=state._pile[:-1] + (face_up(pushed_out),))


def _land(state: State, mover: int, rows: Rows, pile: Tokens) -> State:
    """A card has just gone face up on the pile."""
    if pile[-1] == SPY_DRONE or pile[-1] == SWITCH_UP:  # S5.1, S5.7
        return replace(state, phase=FIRING, rows=rows, pile=pile)
    return _end_turn(state, mover, rows, pile, state.caller)


def _peek(state: State, mover: int, peek: Peek) -> State:
    _check_place(state, peek.seat, peek.slot)  # S5.3, S6.4
    if type(state._phase) is not Firing or state._pile[-1] != SPY_DRONE:
        raise _out_of_order(state, mover, "S5.2", "A peek needs a Spy Drone that has just fired.")
    seen = shown_to(state._rows[peek.seat][peek.slot], mover)  # S11.4
    rows = put(state._rows, peek.seat, peek.slot, seen)
    return _end_turn(state, mover, rows, state._pile, state.caller, then=TurnStart(peek))  # S11.7


def _switch(state: State, mover: int, switch: Switch) -> State:
    _check_place(state, switch.seat, switch.slot)  # S6.4
    _check_place(state, switch.other_seat, switch.other_slot)
    if type(state._phase) is not Firing or state._pile[-1] != SWITCH_UP:
        raise _out_of_order(state, mover, "S5.4", "A switch needs a Switch Up that has just fired.")
    if switch.seat == switch.other_seat:
        raise IllegalAction("S5.5", "A switch must name two different rows.")
    if switch.seat > switch.other_seat:
        in_order = Switch(switch.other_seat, switch.other_slot, switch.seat, switch.slot)
        raise IllegalAction("S5.6", f"A switch names its lower seat first: {in_order}.")
    one, other = state._rows[switch.seat][switch.slot], state._rows[switch.other_seat][switch.other_slot]
    rows = put(state._rows, switch.seat, switch.slot, other)  # S4.7
    rows = put(rows, switch.other_seat, switch.other_slot, one)
    return _end_turn(state, mover, rows, state._pile, state.caller)


def _skip(state: State, mover: int, skip: Skip) -> State:
    if type(state._phase) is not Firing:
        raise _out_of_order(state, mover, "S5.1", "No card has just fired, so there is nothing to skip.")
    return _end_turn(state, mover, state._rows, state._pile, state.caller)


def _drop(state: State, mover: int, drop: Drop) -> State:
    if type(state._phase) is not TurnStart:
        raise _out_of_order(state, mover, "S6.1", "The drop can only be called to open a turn.")
    if state.caller is not None:
        raise IllegalAction("S6.2", f"{seat_name(state.caller)} has already called the drop this round.")
    return _end_turn(state, mover, state._rows, state._pile, caller=mover)


def _end_turn(
    state: State, mover: int, rows: Rows, pile: Tokens, caller: int | None, then: TurnStart = TURN_START
) -> State:
    next_seat, turns = (mover + 1) % state._match.players, state.turns + 1  # S4.1
    state = replace(state, phase=then, to_act=next_seat, rows=rows, pile=pile, turns=turns, caller=caller)
    if next_seat == caller:  # S6.3, S6.5
        return end_round(state)
    if caller is None and turns == state._match.options.turn_limit:  # S6.6
        return end_round(state)
    if not state._deck:  # S4.8
        return refill_deck(state, then)
    return state


def _no_move(state: State, mover: int, action: object) -> State:
    if type(action) is Shuffle:
        raise IllegalAction("S2.2", f"No shuffle is due. {_awaited(state, mover)}")
    raise IllegalAction("S2.4", f"{quoted(action)} is not a move of SK8COMBO.{text_hint(action)}")


def _check_place(state: State, seat: int, slot: int) -> None:
    if not (type(seat) is int and 0 <= seat < state._match.players):
        raise IllegalAction("S2.5", f"There is no {seat_name(seat)} among {state.players} players.")
    if not (type(slot) is int and 0 <= slot < SLOTS):
        raise _no_slot(slot)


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
