"""The points of a round, and the winners of a match. The plain twin is `sk8combo.rounds`."""

import numpy as np

from ..._core import limits
from ...sk8combo.pieces.cards import PENALTY
from .._shared.compiler import Array, Record, helper, inlined, merged, record
from .._shared.ledger import NOBODY
from .._shared.primitives import wide
from .placings import Scorer
from .readings import TALLY, tally_row

RESULT = record(points=(np.int64, limits.PLAYERS), best_combo=(np.int64, limits.PLAYERS), rows=(TALLY, limits.PLAYERS))


@helper
def score_round(rules: Record, scorer: Scorer, caller: int, seats: Array, result: Record) -> None:
    for seat in range(rules.players):
        row = result.rows[seat]
        tally_row(scorer, seats[seat].row, row)
        result.points[seat] = row.total  # S9.1
        result.best_combo[seat] = row.top_with_cards if rules.cards_break_ties else row.top  # S10.3, S10.6
    if caller == NOBODY:
        return
    row = result.rows[caller]
    if _drop_lands(rules, caller, result):
        result.points[caller] = 2 * row.total  # S9.2
    elif rules.failed_drop_keeps_bonus:
        result.points[caller], result.best_combo[caller] = row.bonus + PENALTY, row.top  # S9.5, S10.6
    else:
        result.points[caller], result.best_combo[caller] = PENALTY, 0  # S9.3, S10.3


@inlined
def _compared(rules: Record, row: Record) -> int:
    return int(row.total - row.bonus if rules.drop_compares_cards else row.total)  # S9.4, S9.6


@merged
def _drop_lands(rules: Record, caller: int, result: Record) -> bool:
    own, as_high = _compared(rules, result.rows[caller]), 0
    for seat in range(rules.players):
        as_high += _compared(rules, result.rows[seat]) >= own
    return as_high == 1 and not (rules.drop_needs_combo and result.rows[caller].bonus == 0)  # S9.2, S9.3, S9.7


@merged
def match_winners(rules: Record, game: Record, seats: Array, result: Record) -> int:
    """A bit for each seat that has won, once the round's points are added. It is 0 if the match goes on."""
    highest = seats[0].score
    for seat in range(rules.players):
        highest = max(highest, seats[seat].score)
    if highest < rules.target and game.round != rules.round_limit:  # S10.2, S10.4
        return 0
    enough, winners, best = min(highest, rules.target) if rules.all_past_target_tie else highest, 0, 0  # S10.5
    for seat in range(rules.players):
        if seats[seat].score >= enough:  # S10.2
            if not winners or result.best_combo[seat] > best:  # S10.3
                winners, best = 0, result.best_combo[seat]
            winners |= wide(result.best_combo[seat] == best) << seat
    return winners
