"""Which moves of Combo show a hidden card, so that a table knows which can be taken back."""

from collections.abc import Sequence

from ..pieces.actions import Action, Play
from ..rules import apply
from ..state import State


def barred_from_take_back(state: State, action: Action) -> Sequence[int]:
    """The seats whose moves so far must stand after this one, as it shows them a hidden card."""
    seats = range(state.players)
    if apply(state, action).round > state.round:  # a new hand is dealt
        return seats
    if type(action) is Play and state.players > 2:  # two players hold all the cards between them (C10.2)
        return [seat for seat in seats if seat != state.to_act]
    return ()
