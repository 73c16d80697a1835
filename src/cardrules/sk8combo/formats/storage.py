"""A SK8COMBO state as a snapshot stores it: by plain names, whatever it packs inside."""

from collections.abc import Sequence
from functools import partial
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
    """The fields of a round's result that are needed to judge it again."""

    rows: tuple[tuple[Card, ...], ...]
    caller: int | None


@attrs.frozen
class Layout:
    """The whole truth about a match: the public fields of a view, and every secret."""

    players: int
    options: Options
    seed: int | None
    """The secret behind every shuffle: none with manual shuffles. JSON holds it as text."""
    round: int
    dealer: int
    scores: tuple[int, ...]
    last_round: LastRound | None
    earlier_shuffles: int
    """How many shuffles the earlier rounds made."""
    reshuffles: int
    """How often the pile has become the deck in this round."""
    phase: PhaseName
    to_act: int | None
    turns: int
    caller: int | None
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

    shaped = [len(row) for row in at.rows] == [len(row) for row in at.row_traces] == [SLOTS] * players
    require(shaped, f"each player must have a row of {SLOTS} slots, and their traces (rule S2.5)")
    last = None
    if done := at.last_round:
        last = last_round([named("last_round", row) for row in done.rows], done.caller, players, at.options)
    match = Match(
        players, at.options, at.seed, at.round, at.dealer, at.scores, last, at.earlier_shuffles, at.reshuffles
    )
    return build_state(
        match,
        at.phase,
        to_act=at.to_act,
        rows=[[*map(partial(token, "rows"), *row)] for row in zip(at.rows, at.row_traces, strict=True)],
        hands=[tables.coded(named("hands", hand)) for hand in at.hands],
        drawn=token("drawn", at.drawn, at.drawn_trace),
        peeked=at.peeked,
        deck=marked_deck(match, tables.coded(named("deck", at.deck)), at.under_deck),
        pile=tables.coded(named("pile", at.pile)),
        turns=at.turns,
        caller=at.caller,
    )


HOOKS = {State: Stored(_to_data, _from_data), Edition: Stored(edition_file.to_data, edition_file.from_stored)}
