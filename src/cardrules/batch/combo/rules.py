"""The turns and rounds of Combo. The plain twins are `combo.rules` and `combo.rounds`."""

from ..._core.compiler import helper, kernel
from .._shared.engine import Arrays, Setup
from .._shared.ledger import NO_ROUND, NOBODY
from .._shared.primitives import Array, Record, copy, luck_of, wide
from .layout import BOTTOM, TRACKS
from .menus import chosen, is_legal
from .tables import SAME, UNITS, UNSHUFFLED, WINNER

_GOES_ON = -2


@helper
def _play(game: Record, seat: Record, action: Record) -> None:
    position = 0 if action.left else game.length  # C4.2
    for track in range(TRACKS):
        game.line[track] = game.line[track] << action.left | (action.face >> track & 1) << position  # C4.3
    game.doubles = game.doubles << action.left | action.double << position
    seat.hand -= action.unit  # C4.1
    game.played += action.unit
    game.length += 1


@helper
def _rotate(game: Record, position: int) -> None:
    for top in range(BOTTOM):  # C5.1
        change = (game.line[top] ^ game.line[BOTTOM + top]) & 1 << position
        game.line[top] ^= change
        game.line[BOTTOM + top] ^= change


@helper
def _switched(track: int, first: int, second: int) -> int:
    differ = (track >> first ^ track >> second) & 1
    return track ^ differ * (1 << first | 1 << second)


@helper
def _holds_chain(game: Record, cross_lanes: bool) -> bool:
    chains = 0
    for symbol in range(BOTTOM):
        top, bottom = game.line[symbol], game.line[BOTTOM + symbol]
        top, bottom = top & top >> 1, bottom & bottom >> 1  # C7.3: the joints that connect
        joints = top | bottom if cross_lanes else top | bottom << 32  # C7.4, C7.5
        pairs = joints & joints >> 1
        chains |= pairs & pairs >> 2  # C7.1
    return chains != 0


@helper
def _take_turn(rules: Record, game: Record, seats: Array, action: Record) -> int:
    """Says who has won the round: NOBODY if it is void, and _GOES_ON if it has not ended."""
    mover = wide(game.mover)
    if action.unit:
        _play(game, seats[mover], action)
    elif action.first == action.second:
        _rotate(game, action.first)
    else:
        for track in range(TRACKS):  # C6.2
            game.line[track] = _switched(game.line[track], action.first, action.second)
        game.doubles = _switched(game.doubles, action.first, action.second)
    game.mover = mover + 1 if mover + 1 < rules.players else 0  # C3.4
    if _holds_chain(game, rules.cross_lanes):  # C8.1, C8.2
        return mover
    if rules.stall_limit:
        game.idle = 0 if action.unit else game.idle + 1  # C8.6
        if game.idle == rules.stall_limit:  # C8.7
            return NOBODY
    return _GOES_ON


@helper
def _end_round(rules: Record, entry: Record, game: Record, seats: Array, winner: int) -> None:
    game.last_winner, game.idle = winner, 0
    copy(game.last_line, 0, game.line, 0, TRACKS)
    if winner != NOBODY:
        seats[winner].score += 1  # C8.1, C9.2
        if seats[winner].score == rules.rounds_to_win:  # C9.1, C9.3
            entry.winners, game.mover = 1 << winner, NOBODY
            return
    if rules.next_starter == WINNER and winner != NOBODY:  # C8.5
        game.starter = winner
    elif rules.next_starter != SAME:  # C8.8
        game.starter = (game.starter + 1) % rules.players  # C8.4
    entry.shuffle, entry.due = game.round, len(UNSHUFFLED)  # C8.3
    game.round += 1


def move(setup: Setup, part: Arrays, ids: Array) -> int:
    return _move(setup.tables, part, ids)


@kernel
def _move(tables: Array, part: Arrays, ids: Array) -> int:
    rules = tables[0]
    for at in range(len(ids)):
        entry, game, seats = part.ledger[at], part.games[at], part.seats[at]
        if game.mover != NOBODY:
            if not is_legal(rules, game, seats, ids[at]):
                return at
            entry.moves += 1
            winner = _take_turn(rules, game, seats, rules.actions[ids[at]])
            if winner != _GOES_ON:
                _end_round(rules, entry, game, seats, winner)
    return NOBODY


@kernel
def deal(tables: Array, part: Arrays) -> None:
    rules = tables[0]
    for at in range(len(part.games)):
        entry, game, seats = part.ledger[at], part.games[at], part.seats[at]
        due, entry.due = entry.due, 0
        if due <= 0:
            continue
        if entry.shuffle == 0:  # a new match
            game.round, game.starter, game.last_winner = 1, 0, NO_ROUND
            seats["score"][:] = 0
        game.length = game.doubles = game.played = game.idle = 0
        game.mover = game.starter
        game.line[:] = 0
        for turn in range(rules.players):
            hand = 0
            for card in range(rules.hand_size):  # C2.1
                hand += UNITS[part.cards[at, card * rules.players + turn]]  # C2.3
            seats[(game.starter + turn) % rules.players].hand = hand


def play_out(setup: Setup, part: Arrays, luck: int, max_moves: int, gains: Array) -> None:
    _play_out(setup.tables, part, luck, max_moves, gains)


@kernel
def _play_out(tables: Array, part: Arrays, luck: int, max_moves: int, gains: Array) -> None:
    rules = tables[0]
    for at in range(len(gains)):
        game, seats = part.games[at], part.seats[at]
        for turn in range(max_moves if game.mover != NOBODY else 0):
            action = rules.actions[chosen(rules, game, seats, luck_of(luck + (at << 32) + turn))]
            winner = _take_turn(rules, game, seats, action)
            if winner >= 0:
                gains[at, winner] = 1  # C9.2
            if winner != _GOES_ON:
                break
