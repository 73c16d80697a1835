"""Rounds of SK8COMBO: the deal, the moves and the end. The plain twin is `sk8combo.rounds`."""

import numpy as np

from ..._core.compiler import helper, kernel
from ...sk8combo._fast.rows import EMPTY
from ...sk8combo._fast.tokens import CODE, PUBLIC
from ...sk8combo.pieces.cards import HAND, SLOTS
from ...sk8combo.rounds import match_winners
from .._shared.engine import Arrays, Setup
from .._shared.ledger import NEW_POSITION, NO_ROUND, NOBODY
from .._shared.primitives import Array, Record, luck_of, wide
from .layout import ANCHOR, NO_PLACE, OVER, last_round
from .menus import begin, chosen
from .moves import DECK_EMPTY, ROUND_OVER, make_move, refill_deck
from .scoring import likely_winners, score_rounds


def move(setup: Setup, part: Arrays, ids: Array) -> int:
    ended = np.zeros(len(ids), bool)
    illegal, games = _move(setup.tables, part, ids, ended), ended.nonzero()[0]
    for at in games[: _end_rounds(setup.tables, part, games, score_rounds(setup, part, games))]:  # S10.3
        winners = match_winners(part.seats[at]["score"].tolist(), last_round(part, at, setup.options), setup.options)
        part.ledger["winners"][at] = sum(1 << seat for seat in winners)
    return illegal


@kernel
def _move(tables: Array, part: Arrays, ids: Array, ended: Array) -> int:
    rules = tables[0]
    for at in range(len(ids)):
        entry, game, cards = part.ledger[at], part.games[at], part.cards[at]
        if game.mover != NOBODY:
            action = rules.actions[ids[at]]
            if not (action.menu == game.offer[0]) | (action.menu == game.offer[1]) | (action.menu == game.offer[2]):
                return at
            entry.moves += 1
            outcome = make_move(rules, game, part.seats[at], cards, action)
            ended[at] = outcome == ROUND_OVER
            if outcome == DECK_EMPTY:
                _call_for_reshuffle(entry, game, cards)
    return NOBODY


@helper
def _call_for_reshuffle(entry: Record, game: Record, cards: Array) -> None:
    """All of the pile but its top card is shuffled, from the edition's order (S4.8)."""
    entry.shuffle, entry.due = game.earlier_shuffles + 1 + game.reshuffles, game.pile - 1
    for end in range(entry.due):
        card, at = cards[end], end
        while at and cards[at - 1] > card:
            cards[at], at = cards[at - 1], at - 1
        cards[at] = card


@kernel
def _end_rounds(tables: Array, part: Arrays, ended: Array, tallies: Array) -> int:
    """Few matches end in a tie for which combos must be compared. It lists those in `ended`, and counts them."""
    rules, ties = tables[0], 0
    for each in range(len(ended)):
        at = ended[each]
        entry, game, seats = part.ledger[at], part.games[at], part.seats[at]
        game.last_caller = game.caller
        for seat in range(rules.players):
            seats[seat].score += tallies[each, seat].points  # S10.1
            for slot in range(SLOTS):
                seats[seat].last_row[slot] = card = seats[seat].row[slot] & CODE
                seats[seat].row[slot] = card | PUBLIC  # S9.1
        entry.winners, are_sure = likely_winners(rules, game, seats, tallies[each])
        ended[ties], ties = at, ties + (not are_sure)
        if entry.winners:
            game.phase, game.mover, entry.due = OVER, NOBODY, NEW_POSITION
        else:
            game.round += 1
            game.dealer = (game.dealer + rules.dealer_rotates) % rules.players  # S3.1, S3.8
            game.earlier_shuffles += 1 + game.reshuffles
            entry.shuffle, entry.due = game.earlier_shuffles, rules.deck_size
    return ties


@kernel
def deal(tables: Array, part: Arrays) -> None:
    rules = tables[0]
    for at in range(len(part.games)):
        entry, game, seats = part.ledger[at], part.games[at], part.seats[at]
        if entry.due == rules.deck_size:
            if entry.shuffle == 0:  # a new match
                game.round, game.dealer, game.earlier_shuffles, game.last_caller = 1, 0, 0, NO_ROUND
            game.turns = game.reshuffles = game.pile = game.under = game.anchors = 0
            game.top, game.bottom = HAND * rules.players, entry.due  # S3.2
            game.phase, game.mover, game.caller, game.peeked = ANCHOR, game.dealer, NOBODY, NO_PLACE  # S3.3
            for seat in range(rules.players):
                seats[seat].score = seats[seat].score if entry.shuffle else 0
                seats[seat].row[:] = EMPTY
        elif entry.due > 0:
            refill_deck(game, part.cards[at])
        if entry.due:
            begin(wide(game.phase), rules, game, part.cards[at])
        entry.due = 0


def play_out(setup: Setup, part: Arrays, luck: int, max_moves: int, gains: Array) -> None:
    ended = np.empty(len(gains), np.int64)
    games = ended[: _play_out(setup.tables, part, luck, max_moves, ended)]
    gains[slice(None) if len(games) == len(gains) else games] = score_rounds(setup, part, games)["points"]


@kernel
def _play_out(tables: Array, part: Arrays, luck: int, max_moves: int, ended: Array) -> int:
    """Lists the games of `part` whose rounds end, and counts them."""
    rules, count = tables[0], 0
    for at in range(len(ended)):
        game, seats, cards, stream = part.games[at], part.seats[at], part.cards[at], luck + (at << 32)
        for turn in range(max_moves if game.mover != NOBODY else 0):
            action = rules.actions[chosen(rules, game, luck_of(stream + turn))]
            outcome = make_move(rules, game, seats, cards, action)
            if outcome == ROUND_OVER:
                ended[count], count = at, count + 1
                break
            if outcome == DECK_EMPTY:  # a deck that is yet to be made is no hidden card, so the seed has no say in it
                for last in range(game.pile - 2, 0, -1):
                    other = wide(luck_of(stream - turn * len(cards) - last) * (last + 1))
                    cards[last], cards[other] = cards[other], cards[last]
                refill_deck(game, cards)
    return count
