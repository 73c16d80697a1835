"""What one seat knows of a match of Combo."""

import attrs

from ..._core.built_in import Drawable
from ..._core.checks import flag, instance, viewer
from ..._core.replace import constructor
from ..._core.wording import by_seat, seat_name, verdict
from .._fast import menus
from .._fast.hands import unpack_hand
from ..judging.results import RoundResult
from ..pieces.actions import Action
from ..pieces.cards import Card, Line
from ..pieces.options import Options
from ..rules import legal_actions
from ..state import State


@attrs.frozen
class View(Drawable):
    """All that a seat has been shown, and nothing more. It is safe to hand to that seat."""

    game = "combo"

    seat: int | None
    """The viewer's seat: none for a spectator."""
    players: int
    """How many players the match has."""
    options: Options
    """How the match is played."""
    round: int
    """The round, counted from 1."""
    starter: int
    """The seat that starts the round."""
    scores: tuple[int, ...]
    """The rounds won, by seat."""
    last_round: RoundResult | None
    """How the latest finished round ended, if there is one."""
    is_over: bool
    """Whether the match is over."""
    winners: tuple[int, ...]
    """The winning seats: none until the match is over."""
    to_act: int | None
    """The seat to move: none when a shuffle is due or the match is over."""
    idle: int
    """The turns in a row that played no card, counted only under a stall limit."""
    line: Line
    """The cards of the line, left to right, each the way up that it lies."""
    hand: tuple[Card, ...]
    """The viewer's own cards: none for a spectator."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    legal_actions: tuple[Action, ...]
    """What the viewer may do now: nothing, unless it is the seat to move. JSON holds them as notation."""

    def __str__(self) -> str:
        lines = [
            f"Combo, round {self.round}. Rounds won: {by_seat(self.scores)}. First to {self.options.rounds_to_win}.",
            f"Line: {self.line or 'empty'}",
            f"Cards held: {by_seat(self.hand_sizes)}",
        ]
        if self.seat is not None:
            lines.append(f"Hand of {seat_name(self.seat)}: {' '.join(self.hand) or 'empty'}")
        if self.options.stall_limit:
            lines.append(f"Turns without a play: {self.idle} of {self.options.stall_limit}")
        if self.to_act is not None:
            lines.append(f"{seat_name(self.to_act)} is to move.")
        else:
            lines.append(verdict(self.winners) if self.is_over else "A shuffle is due.")
        return "\n".join(lines)


_new_view = constructor(View)


def view(state: State, seat: int | None, *, recall: bool = True) -> View:
    """What this seat knows; `None` is a spectator. Combo has nothing to remember, so `recall` changes nothing."""
    match = instance("state", state, State)._match
    seat = viewer(seat, match.players)
    flag("recall", recall)
    return _new_view(
        seat=seat,
        players=match.players,  # from here to the line, all is public (C10.1)
        options=match.options,
        round=match.round,
        starter=match.starter,
        scores=match.scores,
        last_round=state.last_round,
        is_over=state.is_over,
        winners=state.winners,
        to_act=state.to_act,
        idle=state.idle,
        line=state.line,
        hand=() if seat is None else unpack_hand(state._hands[seat]),  # C10.2
        hand_sizes=state.hand_sizes,
        legal_actions=legal_actions(state) if seat == state.to_act else (),
    )


def action_table(state: State | View) -> tuple[Action, ...]:
    """Every action but shuffles that this match can offer: plays, rotations, switches. The index is the action's id."""
    if not isinstance(state, View):
        instance("state", state, State)
    return menus.TABLES[state.players]
