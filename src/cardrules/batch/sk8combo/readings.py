"""What a row is worth, by trying each way for its G.O.A.T.s to stand in. The plain twin is `judging.scoring`."""

import numpy as np

from ..._core.compiler import helper, kernel
from ...sk8combo._fast.matcher import BLANK
from ...sk8combo._fast.sieve import sieve_of
from ...sk8combo._fast.tokens import CODE
from ...sk8combo.pieces.cards import GOAT, SLOTS, WIPEOUT
from ...sk8combo.pieces.codes import Tables
from .._shared.primitives import Array, Record, ones, record, wide
from .placings import EVERY_SLOT, ITSELF, NO_TRICK_SHIFT, PAIR_BITS, Scorer, scorer_of

_TALLY = record(total=np.int64, bonus=np.int64, may_combo=np.bool_, points=np.int64)  # the round settles `points`
_ROW = record(
    cards=(np.uint8, SLOTS),  # a G.O.A.T. is replaced by each choice in turn
    bonus_within=(np.int32, EVERY_SLOT + 1),  # by set of slots
)
_MOST_WAYS, _FEW_PLACINGS = 2_500, 100  # a row with more ways to stand in, or as much work, is left to the sieve
_LEFT_OUT = -1  # in place of a bonus


def tally_rows(tables: Tables, seats: Array, games: Array) -> Array:
    """A tally for each row of these games."""
    scorer, tallies = scorer_of(tables), np.zeros((len(games), seats.shape[1]), _TALLY)
    if _tally_rows(scorer, seats, games, tallies, np.empty(1, _ROW), np.empty_like(scorer.forbidden)):
        for each, seat in np.argwhere(tallies["bonus"] == _LEFT_OUT):
            row = bytes((seats["row"][games[each], seat] & CODE).tolist())
            tallies[each, seat] = (*sieve_of(tables).tally(row), True, 0)
    return tallies


@kernel
def _tally_rows(scorer: Scorer, seats: Array, games: Array, tallies: Array, room: Array, shortlist: Array) -> bool:
    """Says whether any row is left out."""
    ladder, row, left_out = scorer.ladder[0], room[0], False
    for each in range(len(games)):
        for seat in range(seats.shape[1]):
            tally, tokens, wipeouts, goats, ways = tallies[each, seat], seats[games[each], seat].row, 0, 0, 1
            for slot in range(SLOTS):
                wipeouts |= wide(tokens[slot] & CODE == WIPEOUT) << slot
            dead = wipeouts | wipeouts << 1 | wipeouts >> 1  # S7.1, S7.2
            for slot in range(SLOTS):
                row.cards[slot] = card = BLANK if dead >> slot & 1 else tokens[slot] & CODE
                tally.total += ladder.values[card]  # S7.3, S7.5, S7.6
                goats |= wide(card == GOAT) << slot
                ways *= ladder.tricks + 1 if card == GOAT else 1
            count = _fill_shortlist(scorer, row.cards, goats, shortlist)
            tally.may_combo = count > 0
            if count and ways * max(count, _FEW_PLACINGS) > _MOST_WAYS * _FEW_PLACINGS:
                tally.bonus, left_out = _LEFT_OUT, True
            elif count and goats:
                _read_best(scorer, row, goats, ways, shortlist[:count], tally)
            elif count:
                tally.bonus = _stacked_bonus(scorer, row, shortlist[:count])
                tally.total += tally.bonus  # S7.4
    return left_out


@helper
def _signature(ladder: Record, cards: Array) -> int:
    bits = pair = 0
    for slot in range(SLOTS):
        bits |= wide(ladder.tricks <= cards[slot] != GOAT) << NO_TRICK_SHIFT + slot  # S7.1, S7.3
        for other in range(slot + 1, SLOTS):
            bits |= wide(ladder.relations[cards[slot], cards[other]]) << pair
            pair += PAIR_BITS
    return bits


@helper
def _meets(scorer: Scorer, placing: Record, cards: Array) -> bool:
    """What a signature cannot tell of a placing (S8.7, S8.8). A G.O.A.T. meets any term."""
    rungs = scorer.ladder[0].rungs
    for tag in range(placing.first_tag, placing.last_tag + 1):
        met = True
        for at in range(placing.size):
            term = placing.terms[at]
            card = cards[term.slot]
            met &= scorer.sets[term.tricks, card] & scorer.sets[tag, card]
            if term.above != ITSELF and card != GOAT and cards[term.letter] != GOAT:
                met &= rungs[card] == rungs[cards[term.letter]] + term.above
        if met:
            return True
    return False


@helper
def _fill_shortlist(scorer: Scorer, cards: Array, goats: int, shortlist: Array) -> int:
    """Lists the placings that some stand-ins might meet, and says how many there are."""
    bits, possible, count = _signature(scorer.ladder[0], cards), 0, 0
    for at in range(len(scorer.forbidden)):  # most rows stop at this loop, which runs in vector registers
        possible += scorer.forbidden[at] & bits == 0
    for at in range(len(scorer.forbidden) if possible else 0):
        placing = scorer.placings[at]
        if not scorer.forbidden[at] & bits and placing.slots & ~goats and _meets(scorer, placing, cards):  # S8.4
            shortlist[count], count = at, count + 1
    return count


@helper
def _read_best(scorer: Scorer, row: Record, goats: int, ways: int, shortlist: Array, tally: Record) -> None:
    """Each G.O.A.T. stands in for each trick, or for none (S8.4). Readings that S8.5 leaves level score alike.

    The first G.O.A.T. chooses last. While it is open, the bonus is the most that its choices could give.
    """
    ladder, fewest, first = scorer.ladder[0], SLOTS + 1, ones((goats & -goats) - 1)
    for way in range(ways // (ladder.tricks + 1) - 1, -1, -1):
        total = stand_ins = 0
        for slot in range(SLOTS):
            if goats >> slot & 1 and slot != first:
                way, row.cards[slot] = divmod(way, ladder.tricks + 1)
                stand_ins += row.cards[slot] < ladder.tricks
            total += ladder.values[row.cards[slot]] * (slot != first)  # S7.5
        row.cards[first] = GOAT
        most = _stacked_bonus(scorer, row, shortlist)
        for choice in range(ladder.tricks if most >= tally.bonus else -1, -1, -1):
            row.cards[first], used, cards = choice, stand_ins + (choice < ladder.tricks), total + ladder.values[choice]
            if (most, -used, cards + most) > (tally.bonus, -fewest, tally.total):
                bonus = _stacked_bonus(scorer, row, shortlist)
                if (bonus, -used, cards + bonus) > (tally.bonus, -fewest, tally.total):  # S7.4, S8.5
                    tally.bonus, fewest, tally.total = bonus, used, cards + bonus


@helper
def _stacked_bonus(scorer: Scorer, row: Record, shortlist: Array) -> int:
    """The most that combos pay together, if no two claim the same slot (S8.3)."""
    bits, best, paid = _signature(scorer.ladder[0], row.cards), row.bonus_within, -1
    best[:] = 0
    for at in shortlist:
        placing = scorer.placings[at]
        adds = placing.bonus > best[placing.claims] if placing.claims else placing.combo != paid  # S8.9
        if not scorer.forbidden[at] & bits and adds and _meets(scorer, placing, row.cards):
            paid = placing.combo
            slots = wide(placing.claims)
            while slots <= EVERY_SLOT:  # each set that holds the claims
                best[slots] = max(wide(best[slots]), best[slots ^ placing.claims] + placing.bonus)
                slots = slots + 1 | placing.claims
    return wide(best[EVERY_SLOT])
