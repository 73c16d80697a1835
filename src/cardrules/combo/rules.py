"""The turns of Combo. Read it beside specs/combo.md: each step cites its rule. `rounds` has the rest of the rules."""

from .._core.checks import wrong_type
from .._core.wording import counted, plural, quoted, seat_name, text_hint
from ..errors import IllegalAction
from ..shuffle import Shuffle
from ._fast.hands import Hands, holds, without_card
from ._fast.lines import PackedLine, holds_chain, is_double, rotated, switched, with_left, with_right
from ._fast.menus import SWITCHES_AMONG, plays_from, rotations_of_doubles
from .pieces.actions import ENDS, Action, Play, Rotate, Switch
from .rounds import apply_shuffle, end_round
from .state import State, replace


def legal_actions(state: State) -> tuple[Action, ...]:
    """The mover's actions, in the order of `action_table`. Empty when the match is over or a shuffle is due."""
    if type(state) is not State:
        raise wrong_type("state", state, State)
    if state.to_act is None:  # C3.1, C3.2
        return ()
    plays = plays_from(state._hands[state.to_act])  # C4.1, C4.2, C4.3
    if _is_first_turn(state):  # C3.5
        return plays
    return plays + rotations_of_doubles(state._line) + SWITCHES_AMONG[state._length]  # C3.4, C3.7, C5.2, C6.2


def apply(state: State, action: Action | Shuffle) -> State:
    """The state after a listed action or a due shuffle. Anything else raises `IllegalAction`."""
    if type(state) is not State:
        raise wrong_type("state", state, State)
    mover = state.to_act
    if mover is None:
        return apply_shuffle(state, action)
    if type(action) is Switch:
        return _switch(state, mover, action.first, action.second)
    if type(action) is Play:
        return _play(state, mover, action)
    if type(action) is Rotate:
        return _rotate(state, mover, action.position)
    if type(action) is Shuffle:
        raise IllegalAction("C3.2", "No shuffle is due in the middle of a round.")
    raise IllegalAction("C3.4", f"{quoted(action)} is not a play, a rotation or a switch of Combo.{text_hint(action)}")


def _is_first_turn(state: State) -> bool:
    """Each first turn adds a card, so some are still to come while the line has fewer cards than there are players."""
    return state._length < state._match.players  # C3.6


def _play(state: State, mover: int, play: Play) -> State:
    card, end = play.card, play.end
    if not holds(state._hands[mover], card):
        raise IllegalAction("C4.1", f"{seat_name(mover)} does not hold {quoted(card)}.")
    if not (isinstance(end, str) and end in ENDS):
        raise IllegalAction("C4.2", f"A card goes at the left or the right end, not {quoted(end)}.")
    line = with_left(state._line, card) if end == "left" else with_right(state._line, card)  # C4.3
    return _end_turn(state, mover, line, without_card(state._hands, mover, card), played=True)


def _rotate(state: State, mover: int, position: int) -> State:
    if _is_first_turn(state):
        raise _must_play(mover)
    if not (type(position) is int and 0 <= position < state._length):
        raise _no_position("C5.1", state, position)
    if not is_double(state._line, position):
        raise IllegalAction("C5.2", f"Only a double rotates, and position {position + 1} holds {state.line[position]}.")
    return _end_turn(state, mover, rotated(state._line, position), state._hands)


def _switch(state: State, mover: int, first: int, second: int) -> State:
    if _is_first_turn(state):
        raise _must_play(mover)
    if not (type(first) is int and 0 <= first < state._length):
        raise _no_position("C6.1", state, first)
    if not (type(second) is int and 0 <= second < state._length):
        raise _no_position("C6.1", state, second)
    if first == second:
        raise IllegalAction("C6.1", "A switch needs two different positions.")
    if first > second:
        raise IllegalAction("C6.3", f"A switch names its lower position first: {Switch(second, first)}.")
    return _end_turn(state, mover, switched(state._line, first, second), state._hands)  # C6.2


def _end_turn(state: State, mover: int, line: PackedLine, hands: Hands, played: bool = False) -> State:
    options, next_seat = state._match.options, (mover + 1) % state._match.players  # C3.4
    idle = 0 if played or options.stall_limit is None else state.idle + 1  # C8.6
    state = replace(state, to_act=next_seat, line=line, length=state._length + played, hands=hands, idle=idle)
    if holds_chain(line, options.chains_cross_lanes):  # C8.1, C8.2
        return end_round(state, winner=mover)
    if idle == options.stall_limit:  # C8.7
        return end_round(state, winner=None)
    return state


def _must_play(mover: int) -> IllegalAction:
    return IllegalAction("C3.5", f"It is {seat_name(mover)}'s first turn of the round, so a card must be played.")


def _no_position(rule: str, state: State, position: object) -> IllegalAction:
    cards = plural(state._length, "card")
    return IllegalAction(rule, f"The line has {cards}, so there is no position {counted(position)}.")
