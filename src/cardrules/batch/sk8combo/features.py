"""What a seat with recall sees of SK8COMBO, as numbers. The plain twin is `sk8combo.features`.

A *place* is a slot of a row, with the rows counted from the viewer's. Whether a card is known is taken as a bit, never
by a comparison: that would become a branch, which the processor cannot guess.
"""

import numpy as np

from ..._core import limits
from ..._core.compiler import helper, kernel
from ...sk8combo._fast.tokens import CODE, ORIGIN_SHIFT, SEEN_BY
from ...sk8combo.pieces.cards import HAND, SLOTS
from ...sk8combo.pieces.edition import HOUSE
from ...sk8combo.seat.features import USUAL_ROUNDS, USUAL_TURNS
from .._shared.drafts import into_line, send
from .._shared.engine import Arrays
from .._shared.ledger import NOBODY
from .._shared.primitives import LINE, Array, Record, copy, forward, record, wide
from .layout import ANCHOR, DRAWN, PUT_UNDER, put_under_by
from .tables import MOST_KINDS

_PLACES = limits.PLAYERS * SLOTS
_SEERS = SEEN_BY[0].bit_length() - 1  # the first seat's bit of a token. A spectator's is the one below.
_ONES = np.ones(_PLACES, np.float32)
_HOUSE_KINDS = len(HOUSE.cards)
# Any card's odds are a stretch of `odds`, which holds those of an unknown card, then zeros, a 1 and more zeros.
_UNKNOWN, _NO_CARD, _FIRST_KIND, _END = range(0, 4 * 256, 256)
_NOTES = record(  # what one block works out for a later one
    tokens=(np.int64, _PLACES + 1),  # the cards of the rows that someone has been shown, or that come from a reshuffle
    places=(np.uint8, _PLACES + 1),
    unseen=(np.int32, MOST_KINDS),  # each card that the viewer can place comes off this (S11.5)
    odds=(np.float32, _END),
    odds_at=(np.uint16, _PLACES),
    drawn_at=np.int64,
)


def observe(tables: Array, part: Arrays, viewers: Array, features: Array) -> None:
    draft = np.zeros(features.shape[2] + 3 * LINE, np.float32)
    _observe(tables, part, viewers, features.reshape(-1), np.zeros(1, _NOTES), draft)


@kernel
def _observe(tables: Array, part: Arrays, viewers: Array, features: Array, room: Array, draft: Array) -> None:
    rules, notes, start, width = tables[0], room[0], 0, len(features) // max(viewers.size, 1)
    notes.odds[_FIRST_KIND] = 1
    draft = draft[-into_line(draft, 0) % LINE :]
    for at in range(len(viewers)):
        game, seats, cards = part.games[at], part.seats[at], part.cards[at]
        for viewer in viewers[at]:
            seen = draft[into_line(features, start) :]
            _pile(rules, game, cards, notes, seen)
            _rows(rules, game, seats, viewer, notes, seen)
            _own_cards(rules, game, cards, viewer, notes, seen)
            _standings(rules, game, seats, part.ledger[at].winners, viewer, seen)
            _odds(rules, game, seats, cards, viewer, notes, seen)
            send(draft, features, start, start + width)
            start += width


@helper
def _squashed(number: int, scale: int) -> float:
    return number / (abs(number) + scale)


@helper
def _standings(rules: Record, game: Record, seats: Array, winners: int, viewer: int, seen: Array) -> None:
    """All of this is public (S11.1). Where the seat is NOBODY, a 0 is written for seat 0."""
    block, turn = rules.block, rules.turn[max(viewer, 0)]
    seen[forward(block.seat + max(viewer, 0))] = viewer != NOBODY
    seen[forward(block.to_act + turn[max(wide(game.mover), 0)])] = game.mover != NOBODY
    seen[forward(block.caller + turn[max(wide(game.caller), 0)])] = game.caller != NOBODY
    seen[forward(block.dealer + turn[forward(game.dealer)])] = 1
    for seat in range(rules.players):
        seen[forward(block.winners + turn[seat])] = winners >> seat & 1
        seen[forward(block.scores + turn[seat])] = (1 + _squashed(seats[seat].score, rules.target)) / 2
    seen[forward(block.phase + game.phase)] = 1
    seen[forward(block.round)] = _squashed(game.round, rules.round_limit or USUAL_ROUNDS)
    seen[forward(block.turns)] = _squashed(game.turns, rules.turn_limit or USUAL_TURNS)
    seen[forward(block.deck_size)] = np.float32(game.bottom - game.top) / np.float32(rules.deck_size)
    seen[forward(block.pile_size)] = np.float32(game.pile) / np.float32(rules.deck_size)


@helper
def _write_card(rules: Record, token: int, known: int, notes: Record, seen: Array, start: int) -> int:
    """Writes which card it is, if the viewer knows, and says where its odds are."""
    kind = rules.kind[token & CODE]
    seen[forward(start + kind)] = known
    notes.unseen[kind] -= known
    return wide((_FIRST_KIND - kind) * known)


@helper
def _pile(rules: Record, game: Record, cards: Array, notes: Record, seen: Array) -> None:
    copy(notes.unseen, 0, rules.copies, 0, rules.kinds)
    for at in range(game.pile):
        kind = rules.kind[cards[at]]
        notes.unseen[kind] -= 1
        copies = rules.copies[kind]
        seen[forward(rules.block.pile + kind)] = np.float32(copies - notes.unseen[kind]) / np.float32(copies)
    if game.pile:
        seen[forward(rules.block.pile_top + rules.kind[cards[forward(game.pile - 1)]])] = 1


@helper
def _write_seen_by(rules: Record, token: int, viewer: int, seen: Array, start: int) -> None:
    """Who has been shown a card."""
    for seat in range(rules.players):
        seen[forward(start + rules.turn[forward(max(viewer, 0)), seat])] = token >> _SEERS + seat & 1


@helper
def _rows(rules: Record, game: Record, seats: Array, viewer: int, notes: Record, seen: Array) -> None:
    """Who has seen each face-down card, and what it is if the viewer has (S11.5). Anchors are seen by their owners."""
    block, players, seat, marked = rules.block, rules.players, max(viewer, 0), 0
    for turn in range(players):
        row, seat = seats[forward(seat)].row, seat + 1 if seat + 1 < players else 0
        for slot in range(SLOTS):
            notes.tokens[forward(marked)] = token = row[slot]
            notes.places[forward(marked)] = turn * SLOTS + slot
            marked += token > CODE
    notes.odds_at[:] = _NO_CARD if game.phase == ANCHOR else _UNKNOWN
    copy(seen, block.filled, _ONES, 0, 0 if game.phase == ANCHOR else players * SLOTS)
    for at in range(marked):
        token, place = notes.tokens[at], notes.places[at]
        known, start = token >> _SEERS + viewer & 1, block.rows + place * rules.kinds
        seen[forward(block.filled + place)] = 1
        notes.odds_at[place] = _write_card(rules, token, known, notes, seen, start)
        _write_seen_by(rules, token, viewer, seen, block.row_seen_by + place * players)
    if game.phase == DRAWN:  # S11.3
        notes.drawn_at = _write_card(rules, game.drawn, game.drawn >> _SEERS + viewer & 1, notes, seen, block.drawn)
        _write_seen_by(rules, game.drawn, viewer, seen, block.drawn_seen_by)


@helper
def _own_cards(rules: Record, game: Record, cards: Array, viewer: int, notes: Record, seen: Array) -> None:
    """The cards under the deck, and the viewer's hand (S11.2)."""
    block, players, turn = rules.block, rules.players, rules.turn[forward(max(viewer, 0))]
    for depth in range(game.under):
        seat, at = put_under_by(game, players, depth), PUT_UNDER * players - 1 - depth
        seen[forward(block.under_deck_by + at * players + turn[forward(seat)])] = 1
        code = wide(cards[forward(game.bottom - 1 - depth)])
        _write_card(rules, code, wide(seat == viewer), notes, seen, block.under_deck + at * rules.kinds)
    order = wide(rules.turn[forward(game.dealer), forward(max(viewer, 0))])
    for card in range(HAND if order >= game.anchors and viewer != NOBODY else 0):
        code = wide(cards[forward(order + card * players)])
        _write_card(rules, code, wide(1), notes, seen, block.hand + card * rules.kinds)


@helper
def _origin(token: int, viewer: int) -> int:
    """The shuffle that an unknown card came from, or -1 for a known one."""
    return -1 if token >> _SEERS + viewer & 1 else token >> ORIGIN_SHIFT


@helper
def _odds(rules: Record, game: Record, seats: Array, cards: Array, viewer: int, notes: Record, seen: Array) -> None:
    """A known card is certain, and any other has the odds of its pool (S11.6). Here that is the latest shuffle's."""
    block, kinds, size, shares = rules.block, rules.kinds, np.int32(0), seen[forward(rules.block.unseen) :]
    for kind in range(kinds):
        shares[kind] = np.float32(notes.unseen[kind]) / np.float32(rules.copies[kind])
        size = np.int32(size + notes.unseen[kind])
    for place in range(rules.players * SLOTS if game.reshuffles else 0):
        size = np.int32(size - _older_odds(rules, game, seats, viewer, place, notes, seen))
    for kind in range(kinds):
        notes.odds[_UNKNOWN + kind] = np.float32(notes.unseen[kind]) / np.float32(size)
    for place in range(rules.players * SLOTS):
        if not game.reshuffles or notes.odds_at[place] != _NO_CARD:  # or they are already written
            _copy_odds(seen, block.row_odds + place * kinds, notes, wide(notes.odds_at[place]), kinds)
    if game.phase == DRAWN:
        _copy_odds(seen, block.drawn_odds, notes, notes.drawn_at, kinds)
    left = game.bottom - game.top
    if 0 < left == game.under and put_under_by(game, rules.players, left - 1) == viewer:
        seen[block.deck_top_odds + rules.kind[cards[game.top]]] = 1  # S11.2
    elif left:
        _copy_odds(seen, block.deck_top_odds, notes, wide(_UNKNOWN), kinds)


@helper
def _copy_odds(seen: Array, start: int, notes: Record, odds_at: int, kinds: int) -> None:
    if kinds >= _HOUSE_KINDS:  # a copy of a fixed length needs no call
        copy(seen, start, notes.odds, odds_at, _HOUSE_KINDS)
    if kinds != _HOUSE_KINDS:
        copy(seen, start, notes.odds, odds_at, kinds)


@helper
def _older_odds(rules: Record, game: Record, seats: Array, viewer: int, at: int, notes: Record, seen: Array) -> bool:
    """Whether an unknown card is from an earlier shuffle. What is left of that lies in the rows, and gives its odds."""
    card, size = seats[at // SLOTS].row[at % SLOTS], 0
    if not 0 <= _origin(card, viewer) < game.reshuffles:
        return False
    place = rules.turn[max(viewer, 0), at // SLOTS] * SLOTS + at % SLOTS
    odds, notes.odds_at[place] = seen[rules.block.row_odds + place * rules.kinds :], _NO_CARD
    notes.unseen[rules.kind[card & CODE]] -= 1
    for other in range(rules.players * SLOTS):
        token = seats[other // SLOTS].row[other % SLOTS]
        odds[rules.kind[token & CODE]] += _origin(token, viewer) == _origin(card, viewer)
        size += _origin(token, viewer) == _origin(card, viewer)
    for kind in range(rules.kinds):
        odds[kind] /= np.float32(size)
    return True
