"""Rounds of SK8COMBO: the deal, the moves and the end. The plain twin is `sk8combo.rounds`."""

from ...sk8combo._fast.rows import EMPTY
from ...sk8combo._fast.tokens import CODE, PUBLIC
from ...sk8combo.pieces.cards import HAND, SLOTS
from .._shared.compiler import Array, Record, kernel, merged
from .._shared.engine import Arrays, Playouts
from .._shared.ledger import NO_ROUND, NOBODY, call_for_deal
from .._shared.luck import LUCK, next_luck, seed_luck
from .._shared.primitives import copy, local, wide
from .layout import ANCHOR, NO_PLACE, OVER
from .menus import begin, chosen
from .moves import DECK_EMPTY, ROUND_OVER, make_move, refill_deck
from .scoring import RESULT, match_winners, score_round
from .tables import Tables


@kernel
def move(tables: Tables, part: Arrays, ids: Array) -> None:
    rules, result = tables.rules[0], local(RESULT)
    for at in range(len(ids)):
        entry, game, seats, cards = part.ledger[at], part.games[at], part.seats[at], part.cards[at]
        if game.mover == NOBODY:
            continue
        entry.moves += 1
        outcome = make_move(rules, game, seats, cards, tables.actions[ids[at]])
        if outcome == DECK_EMPTY:
            _call_for_reshuffle(entry, game, cards)
        elif outcome == ROUND_OVER:
            score_round(rules, tables.scorer, game.caller, seats, result)
            _end_round(rules, entry, game, seats, result)
            if entry.winners:
                begin(OVER, rules, game, cards)
            else:
                game.earlier_shuffles += 1 + game.reshuffles
                call_for_deal(entry, cards, tables.deck, game.earlier_shuffles)


@merged
def _call_for_reshuffle(entry: Record, game: Record, cards: Array) -> None:
    """All of the pile but its top card is shuffled, from the edition's order (S4.8)."""
    entry.shuffle, entry.due = game.earlier_shuffles + 1 + game.reshuffles, game.pile - 1
    for end in range(entry.due):
        card, at = cards[end], end
        while at and cards[at - 1] > card:
            cards[at], at = cards[at - 1], at - 1
        cards[at] = card


@merged
def _end_round(rules: Record, entry: Record, game: Record, seats: Array, result: Record) -> None:
    game.last_caller = game.caller
    for seat in range(rules.players):
        seats[seat].score += result.points[seat]  # S10.1
        for slot in range(SLOTS):
            seats[seat].last_row[slot] = card = seats[seat].row[slot] & CODE
            seats[seat].row[slot] = card | PUBLIC  # S9.1
    entry.winners = match_winners(rules, game, seats, result)
    if entry.winners:
        game.mover = NOBODY
    else:
        game.round += 1
        game.dealer = (game.dealer + rules.dealer_rotates) % rules.players  # S3.1, S3.8


@kernel
def deal(tables: Tables, part: Arrays) -> None:
    rules = tables.rules[0]
    for at in range(len(part.games)):
        entry, game = part.ledger[at], part.games[at]
        if entry.due == len(tables.deck):
            _start_round(rules, entry, game, part.seats[at])
            begin(ANCHOR, rules, game, part.cards[at])  # S3.3
        elif entry.due:
            refill_deck(game, part.cards[at])
        entry.due = 0


@merged
def _start_round(rules: Record, entry: Record, game: Record, seats: Array) -> None:
    if entry.shuffle == 0:  # a new match
        game.round, game.dealer, game.earlier_shuffles, game.last_caller = 1, 0, 0, NO_ROUND
        for seat in range(rules.players):
            seats[seat].score = 0
    game.turns = game.reshuffles = game.pile = game.under = game.anchors = 0
    game.top, game.bottom = HAND * rules.players, entry.due  # S3.2
    game.mover, game.caller, game.peeked = game.dealer, NOBODY, NO_PLACE
    for seat in range(rules.players):
        for slot in range(SLOTS):
            seats[seat].row[slot] = EMPTY


@kernel
def play_out(tables: Tables, part: Arrays, spare: Arrays, plan: Playouts, gains: Array) -> int:
    rules, luck, result, moves = tables.rules[0], local(LUCK), local(RESULT), 0
    game, seats, cards = spare.games[0], spare.seats[0], spare.cards[0]
    for at in range(len(gains)):
        seed_luck(luck, plan.key, plan.first + at)
        for _ in range(plan.each if part.games[at].mover != NOBODY else 0):
            spare.games[0] = part.games[at]
            for seat in range(rules.players):
                seats[seat] = part.seats[at, seat]
            copy(cards, 0, part.cards[at], 0, len(cards))
            for _ in range(plan.max_moves):
                moves += 1
                outcome = make_move(rules, game, seats, cards, tables.actions[chosen(rules, game, next_luck(luck))])
                if outcome == DECK_EMPTY:
                    _reshuffle_by_luck(game, cards, luck)
                elif outcome == ROUND_OVER:
                    score_round(rules, tables.scorer, game.caller, seats, result)
                    for seat in range(rules.players):
                        gains[at, seat] += result.points[seat]
                    break
    return moves


@merged
def _reshuffle_by_luck(game: Record, cards: Array, luck: Record) -> None:
    """The order of a deck that is yet to be made is no hidden card, so a playout does not take it from the seed."""
    for last in range(game.pile - 2, 0, -1):
        other = wide(next_luck(luck) * (last + 1))
        cards[last], cards[other] = cards[other], cards[last]
    refill_deck(game, cards)
