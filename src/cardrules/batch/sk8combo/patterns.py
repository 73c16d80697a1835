"""Whether a row meets a placing, and what its G.O.A.T.s are then worth. The plain twin is `judging.patterns`."""

import numpy as np

from ...sk8combo.pieces.cards import GOAT, SLOTS
from .._shared.compiler import Array, Record, helper, inlined, local, record, wide
from .placings import ITSELF, NO_LETTER, PAIR_BITS, UNUSABLE_SHIFT, Scorer

UNMET = -(2**60)  # in place of a worth. Five of them add up without overflow.
_MET = UNMET // 2  # any sum above this has none in it
_FREE = -1

_LETTERS = record(
    trick=(np.int64, SLOTS),  # by letter, where a real trick settles it
    worth=(np.int64, SLOTS),
    best=(np.int64, 2**SLOTS),  # by set of letters, the most that they are worth as different tricks
)


@inlined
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
    for slot in range(SLOTS):
        if _is_real(placing, row, slot) and not scorer.sets[placing.tricks[slot], row.cards[slot]]:  # S8.7
            return UNMET
    best = UNMET
    for tag in range(placing.first_tag, placing.last_tag + 1):
        shared = True
        for slot in range(SLOTS):
            if _is_real(placing, row, slot) and not scorer.sets[tag, row.cards[slot]]:  # S8.8
                shared = False
        if shared:
            worth = _lettered_worth(scorer, placing, row, tag)
            for slot in range(SLOTS):
                if placing.slots >> slot & 1 and row.cards[slot] == GOAT and placing.letter[slot] == NO_LETTER:
                    worth += _dearest(scorer, placing.tricks[slot], tag, _FREE)
            best = max(best, worth)
    return best if best > _MET else UNMET


@inlined
def _is_real(placing: Record, row: Record, slot: int) -> bool:
    return bool(placing.slots >> slot & 1 and row.cards[slot] != GOAT)


@inlined
def _dearest(scorer: Scorer, tricks: int, tag: int, rung: int) -> int:
    """The highest value of one of these tricks that has the tag, and is on the rung unless that is _FREE (S8.5)."""
    ladder, best = scorer.ladder, UNMET
    for trick in range(ladder.tricks):
        if (rung == _FREE or ladder.rungs[trick] == rung) and scorer.sets[tricks, trick] and scorer.sets[tag, trick]:
            best = max(best, ladder.values[trick])
    return best


@inlined
def _lettered_worth(scorer: Scorer, placing: Record, row: Record, tag: int) -> int:
    """Different letters are different tricks (S8.7), so each trick in turn is offered to one letter at most."""
    letters, every_letter = local(_LETTERS), (1 << placing.letters) - 1
    for letter in range(placing.letters):
        letters.trick[letter] = _FREE
    for slot in range(SLOTS):
        if placing.letter[slot] != NO_LETTER and placing.above[slot] == ITSELF and row.cards[slot] != GOAT:
            letters.trick[placing.letter[slot]] = row.cards[slot]
    for chosen in range(every_letter + 1):
        letters.best[chosen] = UNMET if chosen else 0
    for trick in range(scorer.ladder.tricks if every_letter else 0):
        takers = 0
        for letter in range(placing.letters):
            if letters.trick[letter] in (_FREE, trick) and scorer.sets[tag, trick]:
                letters.worth[letter] = _letter_worth(scorer, placing, row, tag, letter, trick)
                takers |= wide(letters.worth[letter] > _MET) << letter
        for chosen in range(every_letter if takers else 0, 0, -1):
            for letter in range(placing.letters):
                if (chosen & takers) >> letter & 1:
                    worth = letters.best[chosen ^ 1 << letter] + letters.worth[letter]
                    letters.best[chosen] = max(letters.best[chosen], worth)
    return int(letters.best[every_letter])


@inlined
def _letter_worth(scorer: Scorer, placing: Record, row: Record, tag: int, letter: int, trick: int) -> int:
    """What the G.O.A.T.s among a letter's terms are worth, if the letter is this trick."""
    ladder, worth = scorer.ladder, 0
    for slot in range(SLOTS):
        card, above = row.cards[slot], placing.above[slot]
        if placing.letter[slot] == letter and card != GOAT:
            met = card == trick if above == ITSELF else ladder.rungs[card] == ladder.rungs[trick] + above
            if not met:
                return UNMET
    for slot in range(SLOTS):
        if placing.letter[slot] == letter and row.cards[slot] == GOAT:  # S8.4
            above = placing.above[slot]
            if above == ITSELF:
                worth += ladder.values[trick]
            else:
                worth += _dearest(scorer, placing.tricks[slot], tag, ladder.rungs[trick] + above)
    return worth
