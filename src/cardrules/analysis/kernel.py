"""The search, on integers of at most 63 bits, so that Python and numba both run this one source.

It answers one question: can the *attacker* force a win within so many turns, whatever the *defender* does? Three facts
keep the tree small, and none changes an answer.

- A rotation or a switch undoes itself (C6.2), so a quickest win is plays alone and then one last move.
- A defender who has a *quiet* move, a rotation or a switch of two wilds, can leave every card where it is. The
  attacker then needs five places of which at most one holds a card without the symbol: see `_prospects`.
- While the defender plays no card, a symbol with fewer than five cards in the line and the attacker's hand is *dead*,
  and cards that differ only in dead symbols are alike.

The line lies in `line[low:high]`, with zeros on both sides. A *tally* has four bits for each symbol, which count the
cards that show it, and above them a count that reaches 2 when there is a quiet move. A card is its own tally with its
code on top, so a sum of cards counts all five symbols at once.
"""

from collections.abc import MutableSequence
from typing import TypeAlias

from ..combo import Card

Cells: TypeAlias = MutableSequence[int]

_SYMBOLS = Card.W.top
_ONES = 0x11111
_FOURS, _EIGHTS = 4 * _ONES, 8 * _ONES
_QUIET = 1 << 20
_DOUBLE = 2 * _QUIET
_CODE = 25
TALLY = (1 << _CODE) - 1

# Cards by code, with the strongest first. No code is 0, and a double's two ways up differ in the last bit.
BY_CODE = dict(enumerate(sorted(Card, key=lambda card: (card != Card.W, card.is_double, card.upright)), 2))
CODES = {card: code for code, card in BY_CODE.items()}
_FIRST_DOUBLE = min(code for card, code in CODES.items() if card.is_double)
_CODES_END = len(CODES) + 2


def _spread(symbols: str, width: int) -> int:
    return sum(1 << width * _SYMBOLS.index(symbol) for symbol in set(symbols))


def _card(card: Card) -> int:
    return (
        _spread(card.top + card.bottom, 4) + _QUIET * (2 * card.is_double + (card == Card.W)) + (CODES[card] << _CODE)
    )


CARDS = (0, 0, *map(_card, CODES))
_LANES = (0, 0, *(_spread(card.top, 1) | _spread(card.bottom, 1) << 5 for card in CODES))


def _alike(live: int) -> list[int]:
    """For each code, one code that stands for all the cards that differ from it only in symbols that cannot win."""
    symbols = [symbol for index, symbol in enumerate(_SYMBOLS) if not live or live & 16**index % 31]
    looks = {code: [symbol if symbol in symbols else card == Card.W for symbol in card] for card, code in CODES.items()}
    first = {code: next(other for other in looks if looks[other] == looks[code]) for code in looks}
    return [1 if looks.get(code) == [False, False] else first.get(code, 0) for code in range(32)]


# One row for each answer of `_live`. A double with no live symbol is the same either way up, and has the code 1.
_ALIKE = bytes(code for live in range(32) for code in _alike(live))

# A hand has a bit for each single and double, and above them a count of wilds.
_KINDS = sorted({card.upright for card in Card})
UNITS = (0, 0, *(1 << _KINDS.index(card.upright) for card in CODES))
_MASKS = (0, 0, *(UNITS[code] * (3 if card == Card.W else 1) for card, code in CODES.items()))

# A move is `kind | first << 6 | second`. A play and a rotation have only `second`: a card's code, or a place.
NO_MOVE, LEFT, RIGHT, ROTATE, SWITCH, _SOME_MOVE = (kind << 12 for kind in range(6))
_KIND, _MOVE = 7 << 12, (1 << 15) - 1

LOW = 22  # where a line starts, with room for 18 plays and four zeros at either end
LINE_CELLS = 2 * LOW
_MOST_MOVES = 256
VISITS = 2 * 20 * _MOST_MOVES  # `moves` has a list for each side and turn, and then a count of positions
LIMIT = VISITS + 1  # past so many visits, the search gives up and its answer means nothing
ENTRY_CELLS = 3
_NEAR = 2  # with so few turns left, a search costs less than putting its moves in order

_RIGHT_END, _MIDDLE = 20, 40  # where `_prospects` puts its parts
_ONE_END = (1 << _RIGHT_END) - 1


def parts(move: int) -> tuple[int, int, int]:
    return move & _KIND, move >> 6 & 63, move & 63


def rotated(card: int) -> int:
    return card ^ (card & _DOUBLE) << 4


def _is_chain(a: int, b: int, c: int, d: int, e: int, cross_lanes: bool) -> bool:
    """Whether these five neighbours are a chain (C7.3 to C7.5)."""
    a, b, c, d, e = _LANES[a >> _CODE], _LANES[b >> _CODE], _LANES[c >> _CODE], _LANES[d >> _CODE], _LANES[e >> _CODE]
    if not cross_lanes:
        return a & b & c & d & e != 0
    a, b, c, d = a & b, b & c, c & d, d & e
    return (a | a >> 5) & (b | b >> 5) & (c | c >> 5) & (d | d >> 5) & 31 != 0


def _chain_at(line: Cells, start: int, cross_lanes: bool) -> bool:
    return _is_chain(line[start], line[start + 1], line[start + 2], line[start + 3], line[start + 4], cross_lanes)


def _winning_play(line: Cells, low: int, high: int, hand: int, cross_lanes: bool) -> int:
    for kind, end, inward in ((LEFT, low, 1), (RIGHT, high - 1, -1)):
        a, b, c, d = line[end], line[end + inward], line[end + 2 * inward], line[end + 3 * inward]
        if a & b & c & d & _ONES:
            for code in range(2, _CODES_END):
                if hand & _MASKS[code] and _is_chain(CARDS[code], a, b, c, d, cross_lanes):
                    return kind | code
    return NO_MOVE


def _winning_move(line: Cells, low: int, high: int, hand: int, cross_lanes: bool) -> int:
    """A move that makes a chain at once, if there is one."""
    for start in range(low, high - 4):
        five = line[start] + line[start + 1] + line[start + 2] + line[start + 3] + line[start + 4]
        if not five & _FOURS:
            continue
        for place in range(start, start + 5):
            card = line[place]
            wanted = (five - card & _FOURS) >> 2  # the symbols that the other four all show
            if not wanted:
                continue
            for other in range(low, high):  # `place` itself stands for a rotation
                if line[other] & wanted and (card & wanted or not start <= other < start + 5):
                    was = line[other]
                    line[other], line[place] = card, rotated(card) if other == place else was
                    won = _chain_at(line, start, cross_lanes)
                    line[other], line[place] = was, card
                    if won:
                        return ROTATE | place if other == place else SWITCH | min(place, other) << 6 | max(place, other)
    return _winning_play(line, low, high, hand, cross_lanes)


def _prospects(line: Cells, low: int, high: int, laid: int, held: int, turns: int) -> int:
    """What the attacker, to move, can still hope for against quiet moves. With 0 there is no win within `turns`.

    A symbol needs five cards in the line and the hand, whose tallies are `laid` and `held`. It also needs five places,
    which may reach past an end, where at most one card lacks it: only the last move can mend such a place. Each place
    without the symbol takes a turn, and all but one take a card from the hand.

    An end's *run* is how many of its four cards show the symbol, up to the second that does not. The result has the
    run plus 1 for each symbol that could win at each end, and a flag for each that has four of five inside the line.
    """
    if low == high:  # the defender has to play a card (C3.5), which may be any help
        return _ONES << _MIDDLE
    live = (laid + held + 3 * _ONES) & _EIGHTS
    a, b, c, d = line[high - 1], line[high - 2], line[high - 3], line[high - 4]
    right = (a & _ONES) + (b & _ONES) + (c & (a | b) & _ONES) + (d & (a & b | c & (a | b)) & _ONES)
    a, b, c, d = line[low], line[low + 1], line[low + 2], line[low + 3]
    left = (a & _ONES) + (b & _ONES) + (c & (a | b) & _ONES) + (d & (a & b | c & (a | b)) & _ONES)
    if laid < 2 * _QUIET and turns > 1:  # the defender has to move cards about, so any of them may come to count
        left = right = laid & _ONE_END
    four, fours = a + b + c + d, 0
    for place in range(low + 4, high):
        five = four + line[place]
        fours |= five
        four = five - line[place - 4]
    by_turns, by_hand = (3 + turns if turns < 5 else 8) * _ONES, held + _FOURS
    at_left = live & left + by_turns & left + by_hand
    at_right = live & right + by_turns & right + by_hand
    fours &= live >> 1
    left = left + _ONES & (at_left >> 3) * 7
    right = right + _ONES & (at_right >> 3) * 7
    return left | right << _RIGHT_END | fours >> 2 << _MIDDLE


def _live(laid: int, held: int, defender: int) -> int:
    """The symbols that can still make five, a bit for each, once the defender has no card to add. Until then, 0."""
    # The remainder by 31 folds the five flags, which are four bits apart, into five bits.
    return 0 if defender else (((laid + held + 3 * _ONES) & _EIGHTS) >> 3) % 31 or 31


def _entry(line: Cells, memory: Cells, low: int, high: int, hand: int, live: int) -> tuple[int, int, int]:
    """Where a position belongs in `memory`, and its key: five bits for each card of the line, the hand and `live`.

    The hand is the attacker's, and the defender holds the rest or nothing, so the key is the whole position. Lines
    that play the same share a key: those that are mirrored, have every double rotated, or differ in dead symbols.
    """
    row, first, last = 32 * live, low, high - 1
    while first < last and _ALIKE[row + (line[first] >> _CODE)] >> 1 == _ALIKE[row + (line[last] >> _CODE)] >> 1:
        first, last = first + 1, last - 1
    forwards = _ALIKE[row + (line[first] >> _CODE)] <= _ALIKE[row + (line[last] >> _CODE)]
    front, back, flip = 0, 0, -1
    for count in range(high - low):
        code = _ALIKE[row + (line[low + count if forwards else high - 1 - count] >> _CODE)]
        if code >= _FIRST_DOUBLE:
            flip = code & 1 if flip < 0 else flip
            code ^= flip
        if count < 12:
            front = front << 5 | code
        else:
            back = back << 5 | code
    back = (back << 17 | hand) << 5 | live
    return (front + back * 509) % (len(memory) // ENTRY_CELLS) * ENTRY_CELLS, front, back


def _danger(
    line: Cells, memory: Cells, low: int, high: int, laid: int, attacker: int, held: int, live: int, turns: int
) -> int:
    """0 if the attacker, to move, is known to have no win. Otherwise a guess, which puts the defences in order."""
    prospects = _prospects(line, low, high, laid, held, turns)
    if not prospects:
        return 0
    if turns > _NEAR:
        entry, front, back = _entry(line, memory, low, high, attacker, live)
        if memory[entry] == front and memory[entry + 1] == back and turns <= memory[entry + 2] & 31:
            return 0
    danger = 40 if prospects >> _MIDDLE else 0
    while prospects:
        danger += (prospects & 15) * (prospects & 15)
        prospects >>= 4
    return danger


def _list_attacks(moves: Cells, end: int, hand: int, live: int, prospects: int, turns: int) -> int:
    """Add to `moves`, from `end` on, the plays that leave some prospect, one of those alike. Returns the new end."""
    left, right = prospects & _ONE_END, prospects >> _RIGHT_END & _ONE_END
    by_turns = (1 + turns if turns < 6 else 7) * _ONES
    spare_turn = prospects >> _MIDDLE or (left + by_turns | right + by_turns) & _EIGHTS
    listed = 0
    for code in range(2, _CODES_END):
        if hand & _MASKS[code] and not listed >> _ALIKE[32 * live + code] & 1:
            listed |= 1 << _ALIKE[32 * live + code]
            shown = (CARDS[code] & _ONES) * 7
            for kind, runs in ((LEFT, left), (RIGHT, right)):
                if spare_turn or shown & runs:
                    moves[end] = kind | code
                    end += 1
    return end


def _list_defences(
    line: Cells, moves: Cells, memory: Cells, end: int, low: int, high: int, laid: int, attacker: int,
    held: int, defender: int, turns: int,
) -> int:  # fmt: skip
    """Add each move of the defender to `moves`, below its danger, and return the new end.

    At a move with no danger, the listing stops and returns minus that move.
    """
    live = _live(laid, held, defender)
    if high - low >= 2:  # C3.5
        for place in range(low, high):
            if line[place] & _DOUBLE:
                line[place] = rotated(line[place])
                danger = _danger(line, memory, low, high, laid, attacker, held, live, turns)
                line[place] = rotated(line[place])
                if not danger:
                    return -(ROTATE | place)
                moves[end] = danger << 15 | ROTATE | place
                end += 1
        for first in range(low, high - 1):
            for second in range(high - 1, first, -1):
                line[first], line[second] = line[second], line[first]
                danger = _danger(line, memory, low, high, laid, attacker, held, live, turns)
                line[first], line[second] = line[second], line[first]
                if not danger:
                    return -(SWITCH | first << 6 | second)
                moves[end] = danger << 15 | SWITCH | first << 6 | second
                end += 1
    for code in range(2, _CODES_END):
        if defender & _MASKS[code]:
            for kind, place in ((LEFT, low - 1), (RIGHT, high)):
                line[place], more = CARDS[code], laid + (CARDS[code] & TALLY)
                start, stop, live = min(low, place), max(high, place + 1), _live(more, held, defender - UNITS[code])
                danger = _danger(line, memory, start, stop, more, attacker, held, live, turns)
                line[place] = 0
                if not danger:
                    return -(kind | code)
                moves[end] = danger + 1000 << 15 | kind | code  # last, as a play gives the attacker one more card
                end += 1
    return end


def _take_least(moves: Cells, start: int, end: int) -> int:
    """Take the least dangerous move out of `moves[start:end]`, and leave the others from `start + 1` on."""
    for index in range(start + 1, end):
        if moves[index] < moves[start]:
            moves[start], moves[index] = moves[index], moves[start]
    return moves[start] & _MOVE


def good_move(
    line: Cells,
    moves: Cells,
    memory: Cells,
    low: int,
    high: int,
    laid: int,
    attacker: int,
    held: int,
    defender: int,
    turns: int,
    attacking: bool,
    cross_lanes: bool,
) -> int:
    """A move that forces a win within `turns` if `attacking`, or else one that prevents it. `NO_MOVE` if none does.

    `attacker` and `defender` are the hands, and `turns` counts the attacker's. `moves` is room to work in.
    `memory` keeps answers for one deck and one lane reading: an entry is a key, the most turns known to be too few and
    the fewest known to be enough. It keeps no move, so a win may come back as `_SOME_MOVE`. A hash picks the entry, but
    only an equal key is believed.
    """
    moves[VISITS] += 1
    if moves[VISITS] > moves[LIMIT]:
        return NO_MOVE
    start = (2 * turns + attacking) * _MOST_MOVES
    entry = front = back = known = 0
    # No call of this function by itself may pass a literal. numba would compile a second form of it for that literal,
    # which crashes when it is read from the cache.
    nothing = turns - turns
    if attacking:
        prospects = _prospects(line, low, high, laid, held, turns)
        if not prospects:
            return NO_MOVE
        move = _winning_move(line, low, high, attacker, cross_lanes)
        if move or turns == 1:
            return move
        live = _live(laid, held, defender)
        entry, front, back = _entry(line, memory, low, high, attacker, live)
        if memory[entry] == front and memory[entry + 1] == back:
            known = memory[entry + 2]
            if turns <= known & 31:
                return NO_MOVE
            if 0 < known >> 5 <= turns:
                return _SOME_MOVE
        end = _list_attacks(moves, start, attacker, live, prospects, turns)
    else:
        size = high - low
        if defender and size >= 2 and turns > _NEAR:
            # A defence that plays no card is a defence, and its tree is far smaller, as most cards are then alike.
            move = good_move(
                line, moves, memory, low, high, laid, attacker, held, nothing, turns, attacking, cross_lanes
            )
            if move:
                return move
        for _ in range(2 * size - 2 if turns <= _NEAR else 0):
            # Near the end most switches hold, so guessing beats sorting. The last guess that held is tried first.
            pair = moves[turns] * 23 % (size * (size - 1))
            first, second = low + pair % size, low + (pair + 1 + pair // size) % size
            line[first], line[second] = line[second], line[first]
            reply = good_move(
                line, moves, memory, low, high, laid, attacker, held, defender, turns, not attacking, cross_lanes
            )
            line[first], line[second] = line[second], line[first]
            if not reply:
                return SWITCH | min(first, second) << 6 | max(first, second)
            moves[turns] += 1
        end = _list_defences(line, moves, memory, start, low, high, laid, attacker, held, defender, turns)
        if end < 0:
            return -end
        move = _winning_move(line, low, high, defender, cross_lanes)
        if move:
            return move

    found, turns_left = NO_MOVE, turns - attacking
    for index in range(start, end):  # none of these moves makes a chain
        move = moves[index] if attacking else _take_least(moves, index, end)
        kind, first, second = parts(move)
        new_low, new_high, new_laid, new_attacker, new_held, new_defender = low, high, laid, attacker, held, defender
        if kind == SWITCH:
            was, put = line[second], line[first]
        elif kind == ROTATE:
            first, was, put = second, line[second], rotated(line[second])
        else:
            was, put = 0, CARDS[second]
            new_laid += put & TALLY
            if attacking:
                new_attacker, new_held = attacker - UNITS[second], held - (put & TALLY)
            else:
                new_defender -= UNITS[second]
            first = second = low - 1 if kind == LEFT else high
            new_low, new_high = min(low, first), max(high, first + 1)
        line[first], line[second] = was, put
        reply = good_move(
            line, moves, memory, new_low, new_high, new_laid, new_attacker, new_held, new_defender, turns_left,
            not attacking, cross_lanes,
        )  # fmt: skip
        line[first], line[second] = put, was
        if not reply:
            found = move
            break

    if attacking and moves[VISITS] <= moves[LIMIT]:
        memory[entry], memory[entry + 1] = front, back
        memory[entry + 2] = known & 31 | turns << 5 if found else known >> 5 << 5 | turns
    return found
