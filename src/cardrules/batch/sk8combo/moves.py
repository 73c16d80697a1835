"""The moves of SK8COMBO. The plain twin is `sk8combo.rules`."""

from ..._core.compiler import helper
from ...sk8combo._fast.rows import EMPTY
from ...sk8combo._fast.tokens import CODE, ORIGIN_SHIFT, PUBLIC, SEEN_BY
from ...sk8combo.pieces.cards import HAND, SLOTS, SPY_DRONE, SWITCH_UP
from .._shared.ledger import NOBODY
from .._shared.primitives import Array, Record, wide
from .layout import ANCHOR, DRAWN, EFFECT, NO_PLACE, TURN, put_under_by
from .menus import begin
from .tables import DISCARD, DRAW, DROP, PEEK, SWAP, SWITCH, TAKE

GOES_ON, ROUND_OVER, DECK_EMPTY = range(3)
SEEN_BY_FIRST = SEEN_BY[0]  # shifted left by a seat, it is that seat's bit


@helper
def make_move(rules: Record, game: Record, seats: Array, cards: Array, action: Record) -> int:
    """Makes a legal move, and says whether play GOES_ON, or why not."""
    mover, kind = wide(game.mover), action.menu
    row, game.peeked = seats[mover].row, NO_PLACE
    if kind < DRAW:
        _anchor(rules, game, seats, cards, action)
        return GOES_ON
    if kind == DRAW:  # S4.2
        game.drawn = _off_the_deck(rules, game, cards) | SEEN_BY_FIRST << mover  # S11.3
        begin(wide(DRAWN), rules, game, cards)
        return GOES_ON
    if kind in (SWAP, DISCARD, TAKE):
        if kind == TAKE:  # S4.5
            game.pile -= 1
            game.drawn = cards[game.pile] | PUBLIC  # S11.3
        landing = game.drawn
        if kind != DISCARD:
            landing, row[action.slot] = row[action.slot], game.drawn  # S4.6, S4.7
        cards[game.pile] = landing & CODE
        game.pile += 1
        if landing & CODE in (SPY_DRONE, SWITCH_UP):  # S5.1, S5.7
            begin(wide(EFFECT), rules, game, cards)
            return GOES_ON
    elif kind == DROP:  # S6.1
        game.caller = mover
    elif kind == PEEK:  # S5.3
        seats[action.seat].row[action.slot] |= SEEN_BY_FIRST << mover  # S11.4
        game.peeked = action.seat * SLOTS + action.slot  # S11.7
    elif kind == SWITCH:  # S5.5, S4.7
        one, other = seats[action.seat].row, seats[action.other_seat].row
        one[action.slot], other[action.other_slot] = other[action.other_slot], one[action.slot]
    return _end_turn(rules, game, cards)


@helper
def _next_seat(rules: Record, seat: int) -> int:
    return seat + 1 if seat + 1 < rules.players else 0


@helper
def _off_the_deck(rules: Record, game: Record, cards: Array) -> int:
    """The top card, with its origin, and with the mark of a seat that put it under the deck (S11.2, S11.6)."""
    token = cards[game.top] | game.reshuffles << ORIGIN_SHIFT
    if game.bottom - game.top == game.under:
        game.under -= 1
        token |= SEEN_BY_FIRST << put_under_by(game, rules.players, wide(game.under))
    game.top += 1
    return wide(token)


@helper
def _anchor(rules: Record, game: Record, seats: Array, cards: Array, action: Record) -> None:
    players = rules.players
    first, second, third = cards[game.anchors], cards[game.anchors + players], cards[game.anchors + 2 * players]
    seats[game.mover].row[action.slot] = action.card | SEEN_BY_FIRST << game.mover  # S3.4, S11.2
    cards[game.bottom] = second if first == action.card else first  # S3.5: of two equal cards, the one dealt first
    cards[game.bottom + 1] = third if (first == action.card) | (second == action.card) else second
    game.bottom += HAND - 1
    game.under += HAND - 1
    game.anchors += 1
    game.mover = _next_seat(rules, wide(game.mover))  # S3.3
    if game.anchors < players:
        begin(wide(ANCHOR), rules, game, cards)
        return
    seat = wide(game.dealer)
    for blind in range(SLOTS - 1):  # S3.6
        for _ in range(players):
            row = seats[seat].row
            row[blind + (row[blind] != EMPTY)] = _off_the_deck(rules, game, cards)  # S3.7: its leftmost empty slot
            seat = _next_seat(rules, seat)
    begin(wide(TURN), rules, game, cards)  # S4.1


@helper
def _end_turn(rules: Record, game: Record, cards: Array) -> int:
    game.mover = _next_seat(rules, wide(game.mover))  # S4.1
    game.turns += 1
    begin(wide(TURN), rules, game, cards)
    if game.mover == game.caller:  # S6.3, S6.5
        return ROUND_OVER
    if game.turns == rules.turn_limit and game.caller == NOBODY:  # S6.6
        return ROUND_OVER
    return DECK_EMPTY if game.top == game.bottom else GOES_ON  # S4.8


@helper
def refill_deck(game: Record, cards: Array) -> None:
    """The pile has been shuffled where it lies, all but its top card, which stays as the whole pile (S4.8)."""
    top_card = cards[game.pile - 1]
    for at in range(game.pile - 1, 0, -1):
        cards[at] = cards[at - 1]
    cards[0], game.top, game.bottom, game.pile = top_card, 1, game.pile, 1
    game.reshuffles += 1  # S11.6
