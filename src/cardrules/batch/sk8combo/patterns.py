"""Whether a row meets a placing, and what its G.O.A.T.s are then worth."""

import numpy as np

from ..._core.compiler import helper
from ...sk8combo.pieces.cards import GOAT, SLOTS
from .._shared.primitives import Array, Record, ones, record, wide
from .placings import ITSELF, NO_LETTER, PAIR_BITS, UNUSABLE_SHIFT, Scorer

UNMET = -(2**60)  # in place of a worth. Six of them add up without overflow.
_MET = UNMET // 2  # a sum above this has no UNMET in it
_FREE = -1

LETTERS = record(
    trick=(np.int64, SLOTS),  # by letter, where a real trick settles it
    worth=(np.int64, SLOTS),
    best=(np.int64, 2**SLOTS),  # by set of letters, the most that they are worth as different tricks
)


@helper
def signature(ladder: Record, cards: Array) -> int:
    bits = pair = 0
    for slot in range(SLOTS):
        bits |= wide(ladder.tricks <= cards[slot] != GOAT) << UNUSABLE_SHIFT + slot  # S7.1, S7.3
        for other in range(slot + 1, SLOTS):
            bits |= wide(ladder.relations[cards[slot], cards[other]]) << pair
            pair += PAIR_BITS
    return bits


@helper
def goats_worth(scorer: Scorer, placing: Record, row: Record) -> int:
    """The most that the G.O.A.T.s in the placing's slots can stand in for, or UNMET. Those slots must be usable."""
    best = UNMET
    for tag in range(placing.first_tag, placing.last_tag + 1):
        if _real_tricks_fit(scorer.sets, placing, row, tag):
            worth = _lettered_worth(scorer, placing, row, tag)
            for at in range(placing.size):
                term = placing.terms[at]
                if row.cards[term.slot] == GOAT and term.letter == NO_LETTER:
                    worth += _dearest(scorer.ladder[0], scorer.sets[term.tricks], scorer.sets[tag], _FREE)
            best = max(best, worth)
    return best if best > _MET else UNMET


@helper
def _real_tricks_fit(sets: Array, placing: Record, row: Record, tag: int) -> bool:
    for at in range(placing.size):
        term = placing.terms[at]
        card = row.cards[term.slot]
        if card != GOAT and not (sets[term.tricks, card] and sets[tag, card]):  # S8.7, S8.8
            return False
    return True


@helper
def _dearest(ladder: Record, tricks: Array, tagged: Array, rung: int) -> int:
    """The highest value of one of these tricks that has the tag, and is on the rung unless that is _FREE (S8.5)."""
    for at in range(ladder.tricks):
        trick = ladder.dearest[at]
        if (rung == _FREE or ladder.rungs[trick] == rung) and tricks[trick] and tagged[trick]:
            return int(ladder.values[trick])
    return UNMET


@helper
def _lettered_worth(scorer: Scorer, placing: Record, row: Record, tag: int) -> int:
    """Different letters are different tricks (S8.7), so each trick in turn is offered to one letter at most."""
    letters, every_letter = row.letters, (1 << placing.letters) - 1
    for letter in range(SLOTS):
        letters.trick[letter] = _FREE
    for at in range(placing.size):
        term = placing.terms[at]
        if term.letter != NO_LETTER and term.above == ITSELF and row.cards[term.slot] != GOAT:
            letters.trick[term.letter] = row.cards[term.slot]
    for chosen in range(len(letters.best)):
        letters.best[chosen] = UNMET if chosen else 0
    for trick in range(scorer.ladder[0].tricks if every_letter else 0):
        takers = 0
        for letter in range(placing.letters):
            if letters.trick[letter] == _FREE or letters.trick[letter] == trick:
                letters.worth[letter] = _letter_worth(scorer, placing, row, tag, letter, trick)
                takers |= wide(letters.worth[letter] > _MET) << letter
        for chosen in range(every_letter if takers else 0, 0, -1):
            left = chosen & takers
            while left:
                taker, left = left & -left, left & left - 1
                worth = letters.best[chosen ^ taker] + letters.worth[ones(taker - 1)]
                letters.best[chosen] = max(letters.best[chosen], worth)
    return int(letters.best[every_letter])


@helper
def _letter_worth(scorer: Scorer, placing: Record, row: Record, tag: int, letter: int, trick: int) -> int:
    """What the G.O.A.T.s among a letter's terms are worth, if the letter is this trick."""
    ladder, worth = scorer.ladder[0], 0 if scorer.sets[tag, trick] else UNMET
    for at in range(placing.size):
        term = placing.terms[at]
        card, rung = row.cards[term.slot], ladder.rungs[trick] + term.above
        if term.letter != letter:
            continue
        if card != GOAT:
            if card != trick if term.above == ITSELF else ladder.rungs[card] != rung:
                return UNMET
        elif term.above == ITSELF:  # S8.4
            worth += ladder.values[trick]
        else:
            worth += _dearest(ladder, scorer.sets[term.tricks], scorer.sets[tag], rung)
    return worth
