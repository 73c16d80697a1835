"""What one seat knows of a match of SK8COMBO."""

from itertools import chain

import attrs

from ..._core.built_in import Drawable
from ..._core.checks import flag, instance, viewer
from ..._core.replace import constructor
from ..._core.wording import by_seat, plural, seat_name, verdict
from .._fast import menus
from .._fast.tokens import CODE, seen_bit
from ..judging.results import RoundResult
from ..phases import Anchoring, Holding, Over, PhaseName
from ..pieces.actions import Action
from ..pieces.cards import SLOTS, Card
from ..pieces.options import Options
from ..rules import legal_actions
from ..state import State
from .memory import Memory, remember


@attrs.frozen
class View(Drawable):
    """All that a seat has been shown and could still use, and nothing more. It is safe to hand to that seat.

    A card that the seat does not know is `None`. Without recall, `memory` is `None` and `pile` has its top card alone.
    """

    game = "sk8combo"

    seat: int | None
    """The viewer's seat: none for a spectator."""
    players: int
    """How many players the match has."""
    options: Options
    """How the match is played."""
    round: int
    """The round, counted from 1."""
    dealer: int
    """The seat that deals the round, and moves first in it."""
    scores: tuple[int, ...]
    """The points so far, by seat."""
    last_round: RoundResult | None
    """How the latest finished round ended, if there is one."""
    is_over: bool
    """Whether the match is over."""
    winners: tuple[int, ...]
    """The winning seats: none until the match is over."""
    phase: PhaseName
    """Where the round stands."""
    to_act: int | None
    """The seat to move: none when a shuffle is due or the match is over."""
    turns: int
    """How many turns of this round have ended."""
    caller: int | None
    """The seat that called the drop, if one did."""
    anchor_slots: tuple[int | None, ...]
    """While anchors are being chosen, the slot of each seat's anchor that is down."""
    peeked: tuple[int, int] | None
    """The seat and slot that the last move peeked at, if it was a peek."""
    deck_size: int
    """How many cards the deck holds."""
    pile_size: int
    """How many cards the discard pile holds."""
    pile: tuple[Card, ...]
    """The discard pile, top last. Without recall it has the top card alone."""
    rows: tuple[tuple[Card | None, ...], ...]
    """Each seat's five slots: the card if the viewer knows it, and otherwise none."""
    hand: tuple[Card, ...]
    """The cards from which the viewer has yet to choose an anchor."""
    drawn: Card | None
    """The card that the mover has drawn, if the viewer knows it."""
    memory: Memory | None
    """What the viewer remembers of the face-down cards: none without recall."""
    legal_actions: tuple[Action, ...]
    """What the viewer may do now: nothing, unless it is the seat to move. JSON holds them as notation."""

    def __str__(self) -> str:
        top = f", {self.pile[-1]} on top" if self.pile else ""
        lines = [
            f"SK8COMBO, {self.options.edition.label}, round {self.round}.",
            f"Scores: {by_seat(self.scores)}. Target {self.options.target}.",
            *(f"{seat_name(seat)}: {self._row_text(seat)}" for seat in range(self.players)),
            f"Deck: {plural(self.deck_size, 'card')}. Pile: {plural(self.pile_size, 'card')}{top}.",
        ]
        if self.hand:
            lines.append(f"Hand of {seat_name(self.seat)}: {' '.join(self.hand)}")
        if self.caller is not None and not self.is_over:
            lines.append(f"{seat_name(self.caller)} has called the drop.")
        return "\n".join([*lines, self._status()])

    def _row_text(self, seat: int) -> str:
        """`?` is an unknown card, and `-` an empty slot."""
        row = enumerate(self.rows[seat])
        return " ".join(card or ("?" if is_filled(self, seat, slot) else "-") for slot, card in row)

    def _status(self) -> str:
        if self.to_act is None:
            return verdict(self.winners) if self.is_over else "A shuffle is due."
        mover = seat_name(self.to_act)
        if self.phase == "drawn":
            return f"{mover} has drawn {self.drawn or 'a card'}."
        if self.phase == "effect":
            return f"{mover} may use the {self.pile[-1]}."
        return f"{mover} is to {'choose an anchor' if self.phase == 'anchor' else 'move'}."


def is_filled(seen: View, seat: int, slot: int) -> bool:
    """Whether a slot holds a card, known or not. Before the blind deal, only an anchor's does."""
    return seen.phase not in ("deal", "anchor") or slot == seen.anchor_slots[seat]


_new_view = constructor(View)
_UNKNOWN_ROW = (None,) * SLOTS


def view(state: State, seat: int | None, *, recall: bool = True) -> View:
    """What this seat knows; `None` is a spectator. `recall=False` leaves the remembering to a person (S11.7)."""
    seat = viewer(seat, instance("state", state, State)._match.players)
    return build_view(state, seat, flag("recall", recall), with_memory=recall)


def build_view(state: State, seat: int | None, recall: bool = True, *, with_memory: bool = False) -> View:
    """`view` without its checks. `memory` is half of the work, and a bot that never reads it can go without."""
    match, phase, tables = state._match, state._phase, state._match.options._tables
    ids, shown, peeked, is_over = tables.ids, seen_bit(seat), state.peeked, type(phase) is Over
    pile = tables.named(state._pile if recall else state._pile[-1:])
    hand = tables.named(state._hand_of(seat)) if type(phase) is Anchoring else ()  # S11.2
    held = phase.drawn if type(phase) is Holding and (recall or seat == state.to_act) else 0
    drawn = ids[held & CODE] if held & shown else None  # S11.3

    rows: list[tuple[Card | None, ...]] = [_UNKNOWN_ROW] * match.players
    if recall or is_over:
        rows = [tuple([ids[card & CODE] if card & shown else None for card in row]) for row in state._rows]  # S11.5
    elif peeked and seat == (match.dealer + state.turns - 1) % match.players:  # S11.7
        owner, slot = peeked
        rows[owner] = tuple(state._name(card) if at == slot else None for at, card in enumerate(state._rows[owner]))

    return _new_view(
        seat=seat,
        players=match.players,  # from here to the pile, all is public (S11.1)
        options=match.options,
        round=match.round,
        dealer=match.dealer,
        scores=match.scores,
        last_round=state.last_round,
        is_over=is_over,
        winners=state.winners,
        phase=phase.name,
        to_act=state.to_act,
        turns=state.turns,
        caller=state.caller,
        anchor_slots=state.anchor_slots,
        peeked=peeked,
        deck_size=len(state._deck),
        pile_size=len(state._pile),
        pile=pile,
        rows=tuple(rows),
        hand=hand,
        drawn=drawn,
        memory=remember(state, seat, chain(pile, hand, [drawn], *rows)) if with_memory else None,
        legal_actions=legal_actions(state) if seat == state.to_act else (),
    )


def options_of(state: State | View) -> Options:
    return (state if isinstance(state, View) else instance("state", state, State)).options


def action_table(state: State | View) -> tuple[Action, ...]:
    """Every action but shuffles that this match can offer. The index is the action's id."""
    return menus.table(options_of(state).edition, state.players)
