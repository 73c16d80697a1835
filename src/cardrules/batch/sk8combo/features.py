"""What a seat with recall sees of SK8COMBO, as numbers. The plain twin is `sk8combo.features`."""

import numpy as np

from ...sk8combo._fast.rows import EMPTY
from ...sk8combo._fast.tokens import CODE, ORIGIN_SHIFT, SPECTATOR
from ...sk8combo.pieces.cards import HAND, SLOTS
from ...sk8combo.seat.features import _USUAL_ROUNDS, _USUAL_TURNS
from .._shared.compiler import Array, Record, inlined, kernel, merged, record
from .._shared.engine import Arrays
from .._shared.ledger import NOBODY
from .._shared.primitives import copy, forward, local, prefetch, wide
from .layout import ANCHOR, DRAWN, PUT_UNDER, put_under_by
from .moves import SEEN_BY_FIRST
from .tables import MOST_KINDS, Tables

_SEERS = SEEN_BY_FIRST.bit_length() - 1
_BITS = (np.arange(16)[:, None] >> np.arange(4) & 1).astype(np.float32)
_CACHE_LINE = 16  # features
_MIND = record(
    viewer=np.int64,
    first=np.int64,  # the seat from which the others are counted
    eye=np.int64,  # the bit of the tokens that the viewer has been shown
    unseen=(np.int32, MOST_KINDS),
    odds=(np.float32, 2 * MOST_KINDS),  # of an unknown card from the latest shuffle, and then as many zeros
)


@kernel
def observe(tables: Tables, part: Arrays, viewers: Array, features: Array) -> None:
    rules, mind = tables.rules[0], local(_MIND)
    for kind in range(len(mind.odds)):
        mind.odds[kind] = 0
    for at in range(len(viewers)):
        game, seats, cards = part.games[at], part.seats[at], part.cards[at]
        for each in range(viewers.shape[1]):
            seen, mind.viewer = features[at, each], viewers[at, each]
            mind.first = max(mind.viewer, 0)
            mind.eye = SPECTATOR if mind.viewer == NOBODY else SEEN_BY_FIRST << mind.viewer
            for feature in range(len(seen)):
                seen[feature] = 0
            _standings(rules, game, seats, part.ledger[at].winners, len(tables.deck), mind, seen)
            _fetch_next(seen, 0)
            _pile(rules, game, cards, mind, seen)
            _own_cards(rules, game, cards, mind, seen)
            _fetch_next(seen, 1)
            _known_cards(rules, game, seats, mind, seen)
            _fetch_next(seen, 2)
            _unknown_cards(rules, game, seats, cards, mind, seen)


@inlined
def _fetch_next(seen: Array, quarter: int) -> None:
    """Clearing the features waits on memory, so the next game's are fetched, in quarters, while these are written."""
    for at in range(len(seen) * (4 + quarter) // 4, len(seen) * (5 + quarter) // 4, _CACHE_LINE):
        prefetch(seen, at)


@inlined
def _turn_of(rules: Record, mind: Record, seat: int) -> int:
    """How far clockwise from the viewer a seat is."""
    return int(seat - mind.first + (rules.players if seat < mind.first else 0))


@inlined
def _seat_at(rules: Record, mind: Record, turn: int) -> int:
    """The seat that is so far clockwise from the viewer."""
    return forward(mind.first + turn - (rules.players if mind.first + turn >= rules.players else 0))


@inlined
def _squashed(number: int, scale: int) -> float:
    return number / (abs(number) + scale)


@merged
def _standings(rules: Record, game: Record, seats: Array, winners: int, deck: int, mind: Record, seen: Array) -> None:
    """All of this is public (S11.1)."""
    block = rules.block
    for seat in range(rules.players):
        turn = _turn_of(rules, mind, seat)
        seen[block.seat + seat] = seat == mind.viewer
        seen[block.to_act + turn] = seat == game.mover
        seen[block.dealer + turn] = seat == game.dealer
        seen[block.caller + turn] = seat == game.caller
        seen[block.winners + turn] = winners >> seat & 1
        seen[block.scores + turn] = (1 + _squashed(seats[seat].score, rules.target)) / 2
    seen[block.phase + game.phase] = 1
    seen[block.round] = _squashed(game.round, rules.round_limit or _USUAL_ROUNDS)
    seen[block.turns] = _squashed(game.turns, rules.turn_limit or _USUAL_TURNS)
    seen[block.deck_size], seen[block.pile_size] = (game.bottom - game.top) / deck, game.pile / deck


@merged
def _pile(rules: Record, game: Record, cards: Array, mind: Record, seen: Array) -> None:
    """Starts the count of the unseen: they are the deck, less each card that the viewer can place (S11.5)."""
    copy(mind.unseen, 0, rules.copies, 0, rules.kinds)
    for at in range(game.pile):
        kind = rules.kind[cards[at]]
        mind.unseen[kind] -= 1
        seen[rules.block.pile + kind] = (rules.copies[kind] - mind.unseen[kind]) / rules.copies[kind]
    if game.pile:
        seen[rules.block.pile_top + rules.kind[cards[game.pile - 1]]] = 1


@merged
def _own_cards(rules: Record, game: Record, cards: Array, mind: Record, seen: Array) -> None:
    """The viewer's hand, and the cards under the deck (S11.2)."""
    block, players = rules.block, rules.players
    turn = mind.viewer - game.dealer + (players if mind.viewer < game.dealer else 0)
    if game.phase == ANCHOR and mind.viewer != NOBODY and turn >= game.anchors:
        for card in range(HAND):
            kind = rules.kind[cards[turn + card * players]]
            seen[block.hand + card * rules.kinds + kind] = 1
            mind.unseen[kind] -= 1
    for depth in range(game.under):
        place, seat = PUT_UNDER * players - 1 - depth, put_under_by(game.dealer, game.anchors, players, depth)
        seen[block.under_deck_by + place * players + _turn_of(rules, mind, seat)] = 1
        if seat == mind.viewer:
            kind = rules.kind[cards[game.bottom - 1 - depth]]
            seen[block.under_deck + place * rules.kinds + kind] = 1
            mind.unseen[kind] -= 1


@inlined
def _trace(rules: Record, token: int, mind: Record, seen: Array, card: int, seen_by: int) -> None:
    """What a face-down card is if the viewer knows, and who has seen it. The last two say where these go (S11.5)."""
    kind, known, seers = rules.kind[token & CODE], token & mind.eye != 0, token >> _SEERS & (1 << rules.players) - 1
    seen[forward(card + kind)] = known
    mind.unseen[kind] -= known
    seers = (seers | seers << rules.players) >> mind.first & (1 << rules.players) - 1
    for turn in range(0, rules.players, 4):  # it may run over, with zeros, into what is yet to be written
        copy(seen, seen_by + turn, _BITS[seers >> turn & 15], 0, 4)


@merged
def _known_cards(rules: Record, game: Record, seats: Array, mind: Record, seen: Array) -> None:
    block = rules.block
    for turn in range(rules.players):
        row = seats[_seat_at(rules, mind, turn)].row
        for slot in range(SLOTS):
            place = turn * SLOTS + slot
            seen[forward(block.filled + place)] = row[slot] != EMPTY
            card, seen_by = block.rows + place * rules.kinds, block.row_seen_by + place * rules.players
            _trace(rules, row[slot], mind, seen, card, seen_by)
    if game.phase == DRAWN:  # S11.3
        _trace(rules, game.drawn, mind, seen, block.drawn, block.drawn_seen_by)


@inlined
def _write_odds(rules: Record, token: int, mind: Record, seen: Array, odds: int) -> None:
    """Those of a known card, an unknown one from the latest shuffle, or an empty slot, all without a branch."""
    known, kind = token & mind.eye != 0, rules.kind[token & CODE]
    start = MOST_KINDS * (known | (token == EMPTY))
    copy(seen, odds, mind.odds, start, rules.kinds)
    seen[forward(odds + kind)] = mind.odds[forward(start + kind)] + np.float32(known)


@merged
def _unknown_cards(rules: Record, game: Record, seats: Array, cards: Array, mind: Record, seen: Array) -> None:
    """Each has the odds of its pool: the unseen cards that came from the same shuffle (S11.6)."""
    block, size, shares = rules.block, np.int32(0), seen[rules.block.unseen :]
    for kind in range(rules.kinds):
        shares[kind] = np.float32(mind.unseen[kind]) / np.float32(rules.copies[kind])
    for seat in range(rules.players if game.reshuffles else 0):
        for token in seats[seat].row:
            mind.unseen[rules.kind[token & CODE]] -= _is_older(game, token, mind)
    for kind in range(rules.kinds):
        size = np.int32(size + mind.unseen[kind])
    for kind in range(rules.kinds):
        mind.odds[kind] = np.float32(mind.unseen[kind]) / np.float32(size)

    _fetch_next(seen, 3)
    for turn in range(rules.players):
        row = seats[_seat_at(rules, mind, turn)].row
        for slot in range(SLOTS):
            odds = block.row_odds + (turn * SLOTS + slot) * rules.kinds
            if game.reshuffles and _is_older(game, row[slot], mind):
                _write_older_odds(rules, seats, row[slot] >> ORIGIN_SHIFT, mind, seen[odds:])
            else:
                _write_odds(rules, row[slot], mind, seen, odds)
    _write_odds(rules, game.drawn if game.phase == DRAWN else EMPTY, mind, seen, block.drawn_odds)
    left, top = game.bottom - game.top, EMPTY
    if left:
        top = wide(cards[game.top])
        if left == game.under:  # S11.2
            top |= SEEN_BY_FIRST << put_under_by(game.dealer, game.anchors, rules.players, left - 1)
    _write_odds(rules, top, mind, seen, block.deck_top_odds)


@inlined
def _is_older(game: Record, token: int, mind: Record) -> bool:
    """Whether a card is unknown, and from a shuffle before the latest."""
    return bool(not token & mind.eye and token >> ORIGIN_SHIFT != game.reshuffles)


@inlined
def _write_older_odds(rules: Record, seats: Array, origin: int, mind: Record, odds: Array) -> None:
    """What is left of an earlier shuffle lies in the rows."""
    size = 0
    for seat in range(rules.players):
        for token in seats[seat].row:
            if not token & mind.eye and token >> ORIGIN_SHIFT == origin:
                odds[rules.kind[token & CODE]] += 1
                size += 1
    for kind in range(rules.kinds):
        odds[kind] /= np.float32(size)
