"""Which moves of SK8COMBO show a hidden card, so that a table knows which can be taken back."""

from collections.abc import Sequence

from .._fast.tokens import seen_bit
from ..pieces.actions import Action, Draw, Peek, Swap, Take
from ..rules import apply
from ..state import State

memory_fields = ("rows",)
"""The fields of a view whose cards a person must remember (S11.7). Having any makes this a game of memory."""


def barred_from_take_back(state: State, action: Action) -> Sequence[int]:
    """The seats whose moves so far must stand after this one: it shows them a hidden card, or is a draw or a peek."""
    seats = range(state.players)
    if isinstance(action, Draw | Peek):  # S11.3, S11.4
        return seats
    if (after := apply(state, action)).is_over or after.round > state.round:  # the rows are turned up
        return seats
    if isinstance(action, Swap | Take) and state.to_act is not None:  # S4.6
        pushed_out = state._rows[state.to_act][action.slot]
        return [seat for seat in seats if not pushed_out & seen_bit(seat)]
    return ()
