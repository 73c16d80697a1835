"""What a seat with recall sees of SK8COMBO, as numbers. The plain twin is `sk8combo.features`."""

import numpy as np

from ...sk8combo._fast.rows import EMPTY
from ...sk8combo._fast.tokens import CODE, ORIGIN_SHIFT, SPECTATOR
from ...sk8combo.pieces.cards import HAND, SLOTS
from ...sk8combo.seat.features import _USUAL_ROUNDS, _USUAL_TURNS
from .._shared.compiler import Array, Record, inlined, kernel, local, record
from .._shared.engine import Arrays
from .._shared.ledger import NOBODY
from .layout import ANCHOR, DRAWN, PUT_UNDER, put_under_by
from .moves import SEEN_BY_FIRST
from .tables import MOST_KINDS, Tables

_MIND = record(
    viewer=np.int64,
    first=np.int64,  # the seat from which the others are counted
    eye=np.int64,  # the bit of the tokens that the viewer has been shown
    unseen=(np.int32, MOST_KINDS),
    pool=(np.int32, MOST_KINDS),  # those of the unseen that come from the latest shuffle
    odds=(np.float32, MOST_KINDS),  # of a card of that pool
)


@kernel
def observe(tables: Tables, part: Arrays, viewers: Array, features: Array) -> None:
    rules, mind = tables.rules, local(_MIND)
    for at in range(len(viewers)):
        game, seats, cards = part.games[at], part.seats[at], part.cards[at]
        for each in range(viewers.shape[1]):
            seen, mind.viewer = features[at, each], viewers[at, each]
            mind.first = max(mind.viewer, 0)
            mind.eye = SPECTATOR if mind.viewer == NOBODY else SEEN_BY_FIRST << mind.viewer
            for feature in range(len(seen)):
                seen[feature] = 0
            _standings(rules, game, seats, part.ledger[at].winners, len(tables.deck), mind, seen)
            _pile(rules, game, cards, mind, seen)
            _own_cards(rules, game, cards, mind, seen)
            _known_cards(rules, game, seats, mind, seen)
            _unknown_cards(rules, game, seats, cards, mind, seen)


@inlined
def _turn_of(rules: Record, mind: Record, seat: int) -> int:
    """How far clockwise from the viewer a seat is."""
    return int(seat - mind.first + (rules.players if seat < mind.first else 0))


@inlined
def _squashed(number: int, scale: int) -> float:
    return number / (abs(number) + scale)


@inlined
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


@inlined
def _pile(rules: Record, game: Record, cards: Array, mind: Record, seen: Array) -> None:
    """Starts the count of the unseen: they are the deck, less each card that the viewer can place (S11.5)."""
    for kind in range(rules.kinds):
        mind.unseen[kind] = rules.copies[kind]
    for at in range(game.pile):
        kind = rules.kind[cards[at]]
        mind.unseen[kind] -= 1
        seen[rules.block.pile + kind] = (rules.copies[kind] - mind.unseen[kind]) / rules.copies[kind]
    if game.pile:
        seen[rules.block.pile_top + rules.kind[cards[game.pile - 1]]] = 1


@inlined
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
def _trace(rules: Record, token: int, mind: Record, seen: Array, card: int, odds: int, seen_by: int) -> None:
    """Who has seen a face-down card, and what it is if the viewer has. The last three say where these go."""
    for seat in range(rules.players):
        seen[seen_by + _turn_of(rules, mind, seat)] = token & SEEN_BY_FIRST << seat != 0
    if token & mind.eye:
        kind = rules.kind[token & CODE]
        seen[card + kind] = seen[odds + kind] = 1
        mind.unseen[kind] -= 1


@inlined
def _known_cards(rules: Record, game: Record, seats: Array, mind: Record, seen: Array) -> None:
    block = rules.block
    for seat in range(rules.players):
        for slot in range(SLOTS):
            token, place = seats[seat].row[slot], _turn_of(rules, mind, seat) * SLOTS + slot
            seen[block.filled + place] = token != EMPTY
            if token > CODE:  # it has marks (S11.5)
                card, seen_by = place * rules.kinds, block.row_seen_by + place * rules.players
                _trace(rules, token, mind, seen, block.rows + card, block.row_odds + card, seen_by)
    if game.phase == DRAWN:  # S11.3
        _trace(rules, game.drawn, mind, seen, block.drawn, block.drawn_odds, block.drawn_seen_by)


@inlined
def _write_odds(rules: Record, mind: Record, odds: Array) -> None:
    for kind in range(rules.kinds):
        odds[kind] = mind.odds[kind]


@inlined
def _unknown_cards(rules: Record, game: Record, seats: Array, cards: Array, mind: Record, seen: Array) -> None:
    """Each has the odds of its pool: the unseen cards that came from the same shuffle (S11.6)."""
    block, size, shares = rules.block, np.int32(0), seen[rules.block.unseen :]
    for kind in range(rules.kinds):
        mind.pool[kind] = mind.unseen[kind]
        shares[kind] = np.float32(mind.unseen[kind]) / np.float32(rules.copies[kind])
    for seat in range(rules.players if game.reshuffles else 0):
        for token in seats[seat].row:
            if not token & mind.eye and token >> ORIGIN_SHIFT != game.reshuffles:
                mind.pool[rules.kind[token & CODE]] -= 1
    for kind in range(rules.kinds):
        size = np.int32(size + mind.pool[kind])
    for kind in range(rules.kinds):
        mind.odds[kind] = np.float32(mind.pool[kind]) / np.float32(size)

    for seat in range(rules.players):
        for slot in range(SLOTS):
            token, place = seats[seat].row[slot], _turn_of(rules, mind, seat) * SLOTS + slot
            if token != EMPTY and not token & mind.eye:
                odds = seen[block.row_odds + place * rules.kinds :]
                if token >> ORIGIN_SHIFT == game.reshuffles:
                    _write_odds(rules, mind, odds)
                else:
                    _write_older_odds(rules, seats, token >> ORIGIN_SHIFT, mind, odds)
    if game.phase == DRAWN and not game.drawn & mind.eye:
        _write_odds(rules, mind, seen[block.drawn_odds :])
    left = game.bottom - game.top
    if 0 < left == game.under and put_under_by(game.dealer, game.anchors, rules.players, left - 1) == mind.viewer:
        seen[block.deck_top_odds + rules.kind[cards[game.top]]] = 1
    elif left:
        _write_odds(rules, mind, seen[block.deck_top_odds :])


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
