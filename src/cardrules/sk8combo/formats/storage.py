"""A SK8COMBO state as a snapshot stores it: by plain names, whatever it packs inside."""

from collections.abc import Sequence
from typing import Any

import attrs

from ..._core.checks import require
from ..._io.codec import Stored, structure, unstructure
from ..builder import build_state, last_round, marked_deck
from ..phases import PhaseName
from ..pieces.cards import SLOTS, Card
from ..pieces.edition import Edition
from ..pieces.options import Options
from ..rounds import checked_players
from ..seat.memory import Trace, drawn_trace, marks_of, row_traces, under_deck
from ..state import Match, State
from . import edition_file
from .card_names import find_card


@attrs.frozen
class LastRound:
    """What is needed to judge a finished round again."""

    rows: tuple[tuple[Card, ...], ...]
    """Each seat's row, turned up."""
    caller: int | None
    """The seat that called the drop, if one did."""


@attrs.frozen
class Layout:
    """The whole truth about a match, secrets included."""

    players: int
    """How many players the match has."""
    options: Options
    """How the match is played."""
    seed: int | None
    """The secret behind every shuffle: none with manual shuffles. JSON holds it as text."""
    round: int
    """The round, counted from 1."""
    dealer: int
    """The seat that deals the round, and moves first in it."""
    scores: tuple[int, ...]
    """The points so far, by seat."""
    last_round: LastRound | None
    """How the latest finished round ended, if there is one."""
    earlier_shuffles: int
    """How many shuffles the earlier rounds made."""
    reshuffles: int
    """How often the pile has become the deck in this round."""
    phase: PhaseName
    """Where the round stands."""
    to_act: int | None
    """The seat to move: none when a shuffle is due or the match is over."""
    turns: int
    """How many turns of this round have ended."""
    caller: int | None
    """The seat that called the drop, if one did."""
    rows: tuple[tuple[Card | None, ...], ...]
    """Each seat's five slots: none for an empty one."""
    hands: tuple[tuple[Card, ...], ...]
    """The cards from which each seat has yet to choose an anchor."""
    drawn: Card | None
    """The card that the mover has drawn, if there is one."""
    pile: tuple[Card, ...]
    """The discard pile, top last."""
    deck: tuple[Card, ...]
    """The deck, top first."""
    peeked: tuple[int, int] | None
    """The seat and slot that the last move peeked at, if it was a peek."""
    row_traces: tuple[tuple[Trace | None, ...], ...]
    """Who knows each card of the rows."""
    drawn_trace: Trace | None
    """Who knows the drawn card."""
    under_deck: tuple[int, ...]
    """For each card still under the deck, bottom last, the seat that put it there."""


def _to_data(state: State) -> Any:
    last = state.last_round
    special: dict[str, Any] = {
        "last_round": None if last is None else LastRound(last.rows, last.caller),
        "earlier_shuffles": state._match.earlier_shuffles,
        "reshuffles": state._match.reshuffles,
        "row_traces": row_traces(state),
        "drawn_trace": drawn_trace(state),
        "under_deck": tuple(seat for seat, _ in under_deck(state)),
    }
    plain = {name: getattr(state, name) for name in attrs.fields_dict(Layout) if name not in special}
    return unstructure(Layout(**(plain | special)))


def _from_data(data: object) -> State:
    at = structure(data, Layout)
    players, tables = checked_players(at.players, at.options), at.options._tables

    def named(where: str, cards: Sequence[str]) -> list[Card]:
        return [find_card(card, at.options.edition, f"{where}, item {n}") for n, card in enumerate(cards, 1)]

    def token(where: str, card: Card | None, trace: Trace | None) -> int | None:
        require((card is None) == (trace is None), "each card in a row, and a drawn one, must have one trace")
        if card is None or trace is None:
            return None
        return tables.any_code[find_card(card, at.options.edition, where)] | marks_of(trace, players)

    def in_row(seat: int, slot: int) -> int | None:
        return token(f"rows, item {seat + 1}, item {slot + 1}", at.rows[seat][slot], at.row_traces[seat][slot])

    shaped = [len(row) for row in at.rows] == [len(row) for row in at.row_traces] == [SLOTS] * players
    require(shaped, f"each player must have a row of {SLOTS} slots, and their traces (rule S2.5)")
    last = None
    if at.last_round is not None:
        rows = [named(f"last_round, rows, item {n}", row) for n, row in enumerate(at.last_round.rows, 1)]
        last = last_round(rows, at.last_round.caller, players, at.options)
    match = Match(
        players, at.options, at.seed, at.round, at.dealer, at.scores, last, at.earlier_shuffles, at.reshuffles
    )
    return build_state(
        match,
        at.phase,
        to_act=at.to_act,
        rows=[[in_row(seat, slot) for slot in range(SLOTS)] for seat in range(players)],
        hands=[tables.coded(named(f"hands, item {n}", hand)) for n, hand in enumerate(at.hands, 1)],
        drawn=token("drawn", at.drawn, at.drawn_trace),
        peeked=at.peeked,
        deck=marked_deck(match, tables.coded(named("deck", at.deck)), at.under_deck),
        pile=tables.coded(named("pile", at.pile)),
        turns=at.turns,
        caller=at.caller,
    )


HOOKS = {State: Stored(_to_data, _from_data), Edition: Stored(edition_file.to_data, edition_file.from_stored)}
