"""What a seat with recall sees of SK8COMBO, as numbers. The plain twin is `sk8combo.features`."""

import numpy as np

from ..._core import limits
from ...sk8combo._fast.tokens import CODE, ORIGIN_SHIFT, SPECTATOR
from ...sk8combo.pieces.cards import HAND, SLOTS
from ...sk8combo.seat.features import USUAL_ROUNDS, USUAL_TURNS
from .._shared.compiler import Array, Record, inlined, kernel, merged, record
from .._shared.engine import Arrays
from .._shared.ledger import NOBODY
from .._shared.primitives import copy, forward, local, ones, prefetch
from .layout import ANCHOR, DRAWN, PUT_UNDER, put_under_by
from .moves import SEEN_BY_FIRST
from .tables import MOST_KINDS, Tables

_PLACES = limits.PLAYERS * SLOTS  # a place is a slot of a row, and the rows are counted from the viewer's
_SEERS = SEEN_BY_FIRST.bit_length() - 1
_ONES = np.ones(_PLACES, np.float32)
_CACHE_LINE = 16  # features
_MIND = record(
    viewer=np.int64,
    eye=np.int64,  # the bit of the tokens that the viewer has been shown
    turn=(np.uint8, limits.PLAYERS),  # by seat, how far clockwise from the viewer it is
    marked=np.int64,  # how many cards of the rows have been shown to someone, or come from a reshuffle
    tokens=(np.int64, _PLACES + 1),  # those cards
    places=(np.uint8, _PLACES + 1),
    unseen=(np.int32, MOST_KINDS),
    odds=(np.float32, MOST_KINDS),  # of an unknown card from the latest shuffle
)


@kernel
def observe(tables: Tables, part: Arrays, viewers: Array, features: Array) -> None:
    rules, mind = tables.rules[0], local(_MIND)
    for at in range(len(viewers)):
        game, seats, cards = part.games[at], part.seats[at], part.cards[at]
        for each in range(viewers.shape[1]):
            seen = features[at, each]
            for feature in range(len(seen)):
                seen[feature] = 0
            _look_from(viewers[at, each], rules, seats, mind)
            _fetch_next(seen, 0)
            _standings(rules, game, seats, part.ledger[at].winners, len(tables.deck), mind, seen)
            _fetch_next(seen, 1)
            _pile(rules, game, cards, mind, seen)
            _own_cards(rules, game, cards, mind, seen)
            _fetch_next(seen, 2)
            _traces(rules, game, mind, seen)
            _fetch_next(seen, 3)
            _pools(rules, game, seats, mind, seen)
            _odds(rules, game, seats, cards, mind, seen)


@inlined
def _fetch_next(seen: Array, quarter: int) -> None:
    """Clearing the features waits on memory, so the next game's are fetched, in quarters, while these are written."""
    for at in range(len(seen) * (4 + quarter) // 4, len(seen) * (5 + quarter) // 4, 2 * _CACHE_LINE):
        prefetch(seen, at)
        prefetch(seen, at + _CACHE_LINE)


@merged
def _look_from(viewer: int, rules: Record, seats: Array, mind: Record) -> None:
    mind.viewer, mind.eye = viewer, SPECTATOR if viewer == NOBODY else SEEN_BY_FIRST << viewer
    first, marked = max(viewer, 0), 0
    for seat in range(rules.players):
        mind.turn[seat] = turn = seat - first + (rules.players if seat < first else 0)
        for slot in range(SLOTS):
            token = seats[seat].row[slot]
            mind.tokens[marked], mind.places[marked] = token, turn * SLOTS + slot
            marked += token > CODE
    mind.marked = marked
    copy(mind.unseen, 0, rules.copies, 0, rules.kinds)  # each card that the viewer can place comes off this (S11.5)


@inlined
def _squashed(number: int, scale: int) -> float:
    return number / (abs(number) + scale)


@merged
def _standings(rules: Record, game: Record, seats: Array, winners: int, deck: int, mind: Record, seen: Array) -> None:
    """All of this is public (S11.1). Where the seat is NOBODY, a 0 is written for seat 0."""
    block = rules.block
    seen[forward(block.seat + max(mind.viewer, 0))] = mind.viewer != NOBODY
    seen[forward(block.to_act + mind.turn[max(game.mover, 0)])] = game.mover != NOBODY
    seen[forward(block.caller + mind.turn[max(game.caller, 0)])] = game.caller != NOBODY
    seen[forward(block.dealer + mind.turn[forward(game.dealer)])] = 1
    for seat in range(rules.players):
        seen[forward(block.winners + mind.turn[seat])] = winners >> seat & 1
        seen[forward(block.scores + mind.turn[seat])] = (1 + _squashed(seats[seat].score, rules.target)) / 2
    seen[forward(block.phase + game.phase)] = 1
    seen[forward(block.round)] = _squashed(game.round, rules.round_limit or USUAL_ROUNDS)
    seen[forward(block.turns)] = _squashed(game.turns, rules.turn_limit or USUAL_TURNS)
    seen[forward(block.deck_size)] = np.float32(game.bottom - game.top) / np.float32(deck)
    seen[forward(block.pile_size)] = np.float32(game.pile) / np.float32(deck)


@merged
def _pile(rules: Record, game: Record, cards: Array, mind: Record, seen: Array) -> None:
    for at in range(game.pile):
        kind = rules.kind[cards[at]]
        mind.unseen[kind] -= 1
        copies = rules.copies[kind]
        seen[forward(rules.block.pile + kind)] = np.float32(copies - mind.unseen[kind]) / np.float32(copies)
    if game.pile:
        seen[forward(rules.block.pile_top + rules.kind[cards[game.pile - 1]])] = 1


@inlined
def _name(rules: Record, token: int, known: bool, mind: Record, seen: Array, start: int) -> None:
    """Says which card it is, if the viewer knows."""
    kind = rules.kind[token & CODE]
    seen[forward(start + kind)] = known
    mind.unseen[kind] -= known


@merged
def _own_cards(rules: Record, game: Record, cards: Array, mind: Record, seen: Array) -> None:
    """The viewer's hand, and the cards under the deck (S11.2)."""
    block, players = rules.block, rules.players
    turn = mind.viewer - game.dealer + (players if mind.viewer < game.dealer else 0)
    if game.phase == ANCHOR and mind.viewer != NOBODY and turn >= game.anchors:
        for card in range(HAND):
            _name(rules, cards[forward(turn + card * players)], True, mind, seen, block.hand + card * rules.kinds)
    for depth in range(game.under):
        place, seat = PUT_UNDER * players - 1 - depth, put_under_by(game.dealer, game.anchors, players, depth)
        seen[forward(block.under_deck_by + place * players + mind.turn[forward(seat)])] = 1
        code, start = cards[forward(game.bottom - 1 - depth)], block.under_deck + place * rules.kinds
        _name(rules, code, seat == mind.viewer, mind, seen, start)


@inlined
def _seen_by(rules: Record, token: int, mind: Record, seen: Array, start: int) -> None:
    seers = token >> _SEERS & (1 << rules.players) - 1
    while seers:
        seen[forward(start + mind.turn[ones((seers & -seers) - 1)])] = 1
        seers &= seers - 1


@merged
def _traces(rules: Record, game: Record, mind: Record, seen: Array) -> None:
    """Who has seen each face-down card, and what it is if the viewer has (S11.5). Anchors are seen by their owners."""
    block = rules.block
    if game.phase != ANCHOR:
        copy(seen, block.filled, _ONES, 0, rules.players * SLOTS)
    for at in range(mind.marked):
        token, place = mind.tokens[at], mind.places[at]
        seen[forward(block.filled + place)] = 1
        _name(rules, token, token & mind.eye != 0, mind, seen, block.rows + place * rules.kinds)
        _seen_by(rules, token, mind, seen, block.row_seen_by + place * rules.players)
    if game.phase == DRAWN:  # S11.3
        _name(rules, game.drawn, game.drawn & mind.eye != 0, mind, seen, block.drawn)
        _seen_by(rules, game.drawn, mind, seen, block.drawn_seen_by)


@inlined
def _is_older(game: Record, token: int, mind: Record) -> bool:
    """Whether a card is unknown, and from a shuffle before the latest."""
    return bool(not token & mind.eye and token >> ORIGIN_SHIFT != game.reshuffles)


@merged
def _pools(rules: Record, game: Record, seats: Array, mind: Record, seen: Array) -> None:
    """The unseen cards, and the odds of those that came from the latest shuffle (S11.6)."""
    size, shares = np.int32(0), seen[rules.block.unseen :]
    for kind in range(rules.kinds):
        shares[kind] = np.float32(mind.unseen[kind]) / np.float32(rules.copies[kind])
    for seat in range(rules.players if game.reshuffles else 0):
        for token in seats[seat].row:
            mind.unseen[rules.kind[token & CODE]] -= _is_older(game, token, mind)
    for kind in range(rules.kinds):
        size = np.int32(size + mind.unseen[kind])
    for kind in range(rules.kinds):
        mind.odds[kind] = np.float32(mind.unseen[kind]) / np.float32(size)


@merged
def _odds(rules: Record, game: Record, seats: Array, cards: Array, mind: Record, seen: Array) -> None:
    """A known card is certain, and any other has the odds of its pool (S11.6)."""
    block, kinds = rules.block, rules.kinds
    if game.phase != ANCHOR:  # most cards are unknown, so all start that way
        copy(seen, block.row_odds, mind.odds, 0, kinds)
        done, whole = kinds, rules.players * SLOTS * kinds
        while done < whole:
            copy(seen, block.row_odds + done, seen, block.row_odds, min(done, whole - done))
            done *= 2
    for at in range(mind.marked):
        start = mind.places[at] * kinds
        if mind.tokens[at] & mind.eye:
            copy(seen, block.row_odds + start, seen, block.rows + start, kinds)
        elif game.phase == ANCHOR:
            copy(seen, block.row_odds + start, mind.odds, 0, kinds)
    for seat in range(rules.players if game.reshuffles else 0):
        for slot, token in enumerate(seats[seat].row):
            if _is_older(game, token, mind):
                start = block.row_odds + (mind.turn[seat] * SLOTS + slot) * kinds
                _older_odds(rules, seats, token >> ORIGIN_SHIFT, mind, seen[start:])

    if game.phase == DRAWN and game.drawn & mind.eye:
        seen[block.drawn_odds + rules.kind[game.drawn & CODE]] = 1
    elif game.phase == DRAWN:
        copy(seen, block.drawn_odds, mind.odds, 0, kinds)
    left = game.bottom - game.top
    if 0 < left == game.under and put_under_by(game.dealer, game.anchors, rules.players, left - 1) == mind.viewer:
        seen[block.deck_top_odds + rules.kind[cards[game.top]]] = 1  # S11.2
    elif left:
        copy(seen, block.deck_top_odds, mind.odds, 0, kinds)


@inlined
def _older_odds(rules: Record, seats: Array, origin: int, mind: Record, odds: Array) -> None:
    """What is left of an earlier shuffle lies in the rows."""
    size = 0
    for kind in range(rules.kinds):
        odds[kind] = 0
    for seat in range(rules.players):
        for token in seats[seat].row:
            if not token & mind.eye and token >> ORIGIN_SHIFT == origin:
                odds[rules.kind[token & CODE]] += 1
                size += 1
    for kind in range(rules.kinds):
        odds[kind] /= np.float32(size)
