"""Of all the ways to read a row, the one that counts. The plain twin is `judging.scoring.plain_score`."""

import numpy as np

from ..._core import limits
from ..._core.compiler import helper, kernel
from ...sk8combo._fast.matcher import BLANK
from ...sk8combo._fast.tokens import CODE
from ...sk8combo.pieces.cards import GOAT, GOAT_VALUE, SLOTS, WIPEOUT
from .._shared.primitives import Array, Record, ones, record, wide
from .patterns import LETTERS, UNMET, goats_worth, signature
from .placings import ALL, DISJOINT, Scorer

TALLY = record(
    total=np.int64,
    bonus=np.int64,
    top=np.int64,  # the highest bonus of a single combo (S10.3)
    top_with_cards=np.int64,  # S10.6
    points=np.int64,  # these two are left for the settlement of the round
    best_combo=np.int64,
)

_SLOT_SETS = 2**SLOTS
_ROW = record(cards=(np.uint8, SLOTS), goats=np.int64, signature=np.int64, letters=LETTERS)
_READING = record(
    goats=np.int64,  # how many stand in
    gain=np.int64,  # what they gain, or lose, by it
    count=np.int64,
    placings=(np.int64, limits.COMBOS),
    worth=(np.int64, limits.COMBOS),  # of each combo's G.O.A.T.s, where `_ROW` does not show their tricks
)
_FOUND = record(
    placing=(np.int64, _SLOT_SETS),  # by set of slots
    worth=(np.int64, _SLOT_SETS),
    listed=(np.int64, _SLOT_SETS),  # the sets that have a combo, as S8.6 lists them
    path=(np.int64, SLOTS),  # places in that list
)
_ROOM = record(row=_ROW, chosen=_ROW, reading=_READING, best=_READING, found=_FOUND)  # what a kernel works in
_NONE = -1


def tally_rows(scorer: Scorer, seats: Array, games: Array) -> Array:
    """A tally for each row of these games. Each way of stacking has a kernel, so that only one need be compiled."""
    tallies = np.zeros((len(games), seats.shape[1]), TALLY)
    search = _try_each_stand_in if scorer.ladder["stacking"][0] == ALL else _try_each_set
    search(scorer, seats, games, tallies, np.empty(1, _ROOM))
    return tallies


@helper
def _lay_out(scorer: Scorer, seat: Record, row: Record, tally: Record, best: Record) -> bool:
    """Counts the cards alone, which is the best reading so far. Says whether the row might make a combo."""
    wipeouts = row.goats = best.count = best.goats = best.gain = 0
    for slot in range(SLOTS):
        wipeouts |= wide(seat.row[slot] & CODE == WIPEOUT) << slot
    dead = wipeouts | wipeouts << 1 | wipeouts >> 1  # S7.1, S7.2
    for slot in range(SLOTS):
        row.cards[slot] = card = BLANK if dead >> slot & 1 else seat.row[slot] & CODE
        row.goats |= wide(card == GOAT) << slot
        tally.total += scorer.ladder[0].values[card]  # S7.3, S7.5, S7.6
    row.signature = bits = signature(scorer.ladder[0], row.cards)
    possible = 0
    for at in range(len(scorer.forbidden)):
        possible += scorer.forbidden[at] & bits == 0
    return possible > 0


@helper
def _find(scorer: Scorer, row: Record, found: Record) -> int:
    """The best combo on each set of slots, since no other on those slots can count. Says how many sets have one."""
    count = 0
    for slots in range(_SLOT_SETS):
        found.placing[slots] = _NONE
    for at in range(len(scorer.placings)):
        placing = scorer.placings[at]
        if scorer.forbidden[at] & row.signature or not placing.slots & ~row.goats:  # S8.4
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


@kernel
def _try_each_set(scorer: Scorer, seats: Array, games: Array, tallies: Array, room: Array) -> None:
    """Each combo alone, and under disjoint stacking each set of them that share no slot (S8.3)."""
    row, reading, best, found = room[0].row, room[0].reading, room[0].best, room[0].found
    most = SLOTS if scorer.ladder[0].stacking == DISJOINT else 1
    for each, seat in np.ndindex(tallies.shape):
        tally, depth, at, taken = tallies[each, seat], 0, 0, 0
        count = _find(scorer, row, found) if _lay_out(scorer, seats[games[each], seat], row, tally, best) else 0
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


@kernel
def _try_each_stand_in(scorer: Scorer, seats: Array, games: Array, tallies: Array, room: Array) -> None:
    """Each G.O.A.T. takes each trick and then none (S8.9). The choices come lowest first, from the left (S8.6)."""
    ladder, row, chosen, reading, best = scorer.ladder[0], room[0].row, room[0].chosen, room[0].reading, room[0].best
    for each, seat in np.ndindex(tallies.shape):
        tally = tallies[each, seat]
        if not _lay_out(scorer, seats[games[each], seat], row, tally, best) or ones(row.goats) == SLOTS:  # S8.4
            continue
        best.goats = SLOTS  # a combo that is made always counts, even with a bonus of 0, so any choice beats "no combo"
        for choice in range((ladder.tricks + 1) ** ones(row.goats)):
            reading.count = reading.goats = reading.gain = 0
            for slot in range(SLOTS - 1, -1, -1):
                chosen.cards[slot] = row.cards[slot]
                if row.goats >> slot & 1:
                    trick, choice = choice % (ladder.tricks + 1), choice // (ladder.tricks + 1)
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
    """If the reading is better than the best so far, it takes that one's place in the tally."""
    bonus = top = 0
    for made in range(reading.count):
        placing = scorer.placings[reading.placings[made]]
        bonus, top = bonus + placing.bonus, max(top, placing.bonus)
    rank, to_beat = (bonus, -reading.goats, reading.gain, top), (tally.bonus, -best.goats, best.gain, tally.top)
    if rank < to_beat or (rank == to_beat and not _is_listed_first(scorer.placings, reading, best)):  # S8.5, S8.6
        return
    tally.total += bonus + reading.gain - tally.bonus - best.gain  # S7.4
    tally.bonus, tally.top, tally.top_with_cards = bonus, top, 0
    best.count, best.goats, best.gain = reading.count, reading.goats, reading.gain
    for made in range(reading.count):
        best.placings[made] = reading.placings[made]
        placing = scorer.placings[reading.placings[made]]
        with_cards = placing.bonus + reading.worth[made]
        for term in range(placing.size):
            card = row.cards[placing.terms[term].slot]
            with_cards += scorer.ladder[0].values[card] if card != GOAT else 0
        tally.top_with_cards = max(tally.top_with_cards, with_cards) if made else with_cards


@helper
def _is_listed_first(placings: Array, reading: Record, best: Record) -> bool:
    """By their combos, as words are in a dictionary, and then by their slots (S8.6)."""
    by_slots = 0
    for made in range(min(reading.count, best.count)):
        own, other = placings[reading.placings[made]], placings[best.placings[made]]
        if own.combo != other.combo:
            return bool(own.combo < other.combo)
        by_slots = by_slots or own.leftness - other.leftness
    return bool(reading.count < best.count if reading.count != best.count else by_slots < 0)
