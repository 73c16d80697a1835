"""Of all the ways to read a row, the one that counts. The plain twin is `judging.scoring`."""

import numpy as np

from ..._core import limits
from ...sk8combo._fast.readings import BLANK
from ...sk8combo._fast.tokens import CODE
from ...sk8combo.pieces.cards import GOAT, GOAT_VALUE, SLOTS, WIPEOUT
from .._shared.compiler import Array, Record, helper, merged, record
from .._shared.primitives import local, ones, wide
from .patterns import UNMET, goats_worth, signature
from .placings import ALL, DISJOINT, Scorer

TALLY = record(
    total=np.int64,
    bonus=np.int64,
    top=np.int64,  # the highest bonus of a single combo (S10.3)
    top_with_cards=np.int64,  # S10.6
)

_SLOT_SETS = 2**SLOTS
_ROW = record(cards=(np.uint8, SLOTS), goats=np.int64)
_READING = record(
    goats=np.int64,  # how many stand in
    gain=np.int64,  # what they gain, or lose, by it
    count=np.int64,
    placings=(np.int64, limits.COMBOS),
    worth=(np.int64, limits.COMBOS),  # of each combo's G.O.A.T.s, where `_ROW` does not show their tricks
)
_BEST = record(
    rank=(np.int64, 4),  # the tests of S8.5: the bonus, the stand-ins negated, their gain, the highest single bonus
    count=np.int64,
    placings=(np.int64, limits.COMBOS),
)
_FOUND = record(
    placing=(np.int64, _SLOT_SETS),  # by set of slots
    worth=(np.int64, _SLOT_SETS),
    listed=(np.int64, _SLOT_SETS),  # the sets that have a combo, as S8.6 lists them
    path=(np.int64, SLOTS),  # places in that list
)
_NONE = -1


@merged
def tally_row(scorer: Scorer, tokens: Array, tally: Record) -> None:
    row, wipeouts = local(_ROW), 0
    for slot in range(SLOTS):
        wipeouts |= wide(tokens[slot] & CODE == WIPEOUT) << slot
    dead = wipeouts | wipeouts << 1 | wipeouts >> 1  # S7.1, S7.2
    tally.total = tally.bonus = tally.top = tally.top_with_cards = row.goats = 0
    for slot in range(SLOTS):
        row.cards[slot] = card = BLANK if dead >> slot & 1 else tokens[slot] & CODE
        row.goats |= wide(card == GOAT) << slot
        tally.total += scorer.ladder[0].values[card]  # S7.3, S7.5, S7.6
    bits, suspects = signature(scorer.ladder[0], row.cards), 0
    for at in range(len(scorer.forbidden)):
        suspects += scorer.forbidden[at] & bits == 0
    if suspects:
        _add_combos(scorer, row, bits, tally)


@merged
def _add_combos(scorer: Scorer, row: Record, bits: int, tally: Record) -> None:
    best, reading = local(_BEST), local(_READING)
    best.count = 0
    for test in range(len(best.rank)):
        best.rank[test] = 0  # the reading with no combo
    if scorer.ladder[0].stacking == ALL:
        _try_each_stand_in(scorer, row, reading, best, tally)  # S8.9
    else:
        _try_each_set(scorer, row, bits, reading, best, tally)  # S8.3
    tally.bonus, gain, tally.top = best.rank[0], best.rank[2], best.rank[3]
    tally.total += tally.bonus + gain  # S7.4


@merged
def _find(scorer: Scorer, row: Record, bits: int, found: Record) -> int:
    """The best combo on each set of slots, since no other on those slots can count. Says how many sets have one."""
    count = 0
    for slots in range(_SLOT_SETS):
        found.placing[slots] = _NONE
    for at in range(len(scorer.placings)):
        placing = scorer.placings[at]
        if scorer.forbidden[at] & bits or not placing.slots & ~row.goats:  # S8.4
            continue
        slots, rival = placing.slots, found.placing[placing.slots]
        to_beat = (_NONE, UNMET) if rival == _NONE else (scorer.placings[rival].bonus, found.worth[slots])
        worth = goats_worth(scorer, placing, row) if placing.bonus >= to_beat[0] else UNMET
        if worth != UNMET and (placing.bonus, worth) > to_beat:
            found.placing[slots], found.worth[slots], kept = at, worth, 0
            for each in range(count):
                found.listed[kept] = found.listed[each]
                kept += found.listed[each] != slots
            found.listed[kept], count = slots, kept + 1
    return count


@merged
def _try_each_set(scorer: Scorer, row: Record, bits: int, reading: Record, best: Record, tally: Record) -> None:
    """Each combo alone, and under disjoint stacking each set of them that share no slot."""
    found, most = local(_FOUND), SLOTS if scorer.ladder[0].stacking == DISJOINT else 1
    count, depth, at, taken = _find(scorer, row, bits, found), 0, 0, 0
    while at < count or depth:
        if at == count or depth == most:
            depth -= 1
            at = found.path[depth]
            taken ^= found.listed[at]
        elif not taken & found.listed[at]:
            slots = found.listed[at]
            found.path[depth], reading.placings[depth] = at, found.placing[slots]
            reading.worth[depth], taken, depth = found.worth[slots], taken | slots, depth + 1
            reading.count, reading.goats = depth, ones(taken & row.goats)
            reading.gain = -GOAT_VALUE * reading.goats  # S7.5
            for made in range(depth):
                reading.gain += reading.worth[made]
            _consider(scorer, row, reading, best, tally)
        at += 1


@merged
def _try_each_stand_in(scorer: Scorer, row: Record, reading: Record, best: Record, tally: Record) -> None:
    """Each G.O.A.T. takes each trick and then none. The choices come lowest first, from the left (S8.6)."""
    ladder, chosen, choices = scorer.ladder[0], local(_ROW), 1
    for _ in range(ones(row.goats)):
        choices *= ladder.tricks + 1
    if ones(row.goats) < SLOTS:  # S8.4
        best.rank[0] = -1  # a combo that is made always counts, even with a bonus of 0, so any choice beats "no combo"
    for choice in range(choices if ones(row.goats) < SLOTS else 0):
        reading.count = reading.goats = reading.gain = 0
        digits = choice
        for slot in range(SLOTS - 1, -1, -1):
            chosen.cards[slot] = row.cards[slot]
            if row.goats >> slot & 1:
                trick, digits = digits % (ladder.tricks + 1), digits // (ladder.tricks + 1)
                chosen.cards[slot] = trick if trick < ladder.tricks else BLANK
                if trick < ladder.tricks:
                    reading.goats += 1
                    reading.gain += ladder.values[trick] - GOAT_VALUE  # S7.5
        bits, paid = signature(ladder, chosen.cards), _NONE
        for at in range(len(scorer.placings)):
            placing = scorer.placings[at]
            if scorer.forbidden[at] & bits or placing.combo == paid or not placing.slots & ~row.goats:  # S8.4
                continue
            if goats_worth(scorer, placing, chosen) != UNMET:
                reading.placings[reading.count], reading.worth[reading.count] = at, 0
                reading.count, paid = reading.count + 1, placing.combo
        _consider(scorer, chosen, reading, best, tally)


@helper
def _consider(scorer: Scorer, row: Record, reading: Record, best: Record, tally: Record) -> None:
    """Keeps the reading if it is better than the best so far."""
    bonus = top = 0
    for made in range(reading.count):
        placing = scorer.placings[reading.placings[made]]
        bonus, top = bonus + placing.bonus, max(top, placing.bonus)
    rank, to_beat = (bonus, -reading.goats, reading.gain, top), (best.rank[0], best.rank[1], best.rank[2], best.rank[3])
    if rank < to_beat or (rank == to_beat and not _is_listed_first(scorer.placings, reading, best)):  # S8.5, S8.6
        return
    best.rank[0], best.rank[1], best.rank[2], best.rank[3] = rank
    best.count, tally.top_with_cards = reading.count, 0
    for made in range(reading.count):
        best.placings[made] = reading.placings[made]
        placing = scorer.placings[reading.placings[made]]
        with_cards = placing.bonus + reading.worth[made]
        for term in range(placing.size):
            card = row.cards[placing.terms[term].slot]
            with_cards += scorer.ladder[0].values[card] if card != GOAT else 0
        tally.top_with_cards = max(tally.top_with_cards, with_cards) if made else with_cards


@merged
def _is_listed_first(placings: Array, reading: Record, best: Record) -> bool:
    """By their combos, as words are in a dictionary, and then by their slots (S8.6)."""
    by_slots = 0
    for made in range(min(reading.count, best.count)):
        own, other = placings[reading.placings[made]], placings[best.placings[made]]
        if own.combo != other.combo:
            return bool(own.combo < other.combo)
        by_slots = by_slots or own.leftness - other.leftness
    return bool(reading.count < best.count if reading.count != best.count else by_slots < 0)
