"""The points of a round, and the winners of a match. The plain twin is `sk8combo.rounds`."""

from ..._core.compiler import helper, kernel
from ...sk8combo.pieces.cards import PENALTY
from .._shared.engine import Arrays, Setup
from .._shared.ledger import NOBODY
from .._shared.primitives import Array, Record, wide
from .readings import tally_rows


def score_rounds(setup: Setup, part: Arrays, ended: Array) -> Array:
    """For each of these games and each seat, a tally with its points."""
    tallies = tally_rows(setup.scorer, part.seats, ended)
    _settle(setup.tables, part.games, ended, tallies)
    return tallies


@kernel
def _settle(tables: Array, games: Array, ended: Array, tallies: Array) -> None:
    rules = tables[0]
    for each, at in enumerate(ended):
        rows, caller, as_high = tallies[each], games[at].caller, 0
        for row in rows:
            row.points = row.total  # S9.1
            row.best_combo = row.top_with_cards if rules.cards_break_ties else row.top  # S10.3, S10.6
            as_high += _compared(rules, row) >= _compared(rules, rows[caller])
        if caller == NOBODY:
            continue
        own = rows[caller]
        if as_high == 1 and not (rules.drop_needs_combo and own.bonus == 0):  # S9.2, S9.7
            own.points = 2 * own.total
        elif rules.failed_drop_keeps_bonus:
            own.points, own.best_combo = own.bonus + PENALTY, own.top  # S9.5, S10.6
        else:
            own.points, own.best_combo = PENALTY, 0  # S9.3, S10.3


@helper
def _compared(rules: Record, row: Record) -> int:
    return int(row.total - row.bonus if rules.drop_compares_cards else row.total)  # S9.4, S9.6


@helper
def match_winners(rules: Record, game: Record, seats: Array, rows: Array) -> int:
    """A bit for each seat that has won, once the round's points are added. It is 0 if the match goes on."""
    highest = seats[0].score
    for seat in range(rules.players):
        highest = max(highest, seats[seat].score)
    if highest < rules.target and game.round != rules.round_limit:  # S10.2, S10.4
        return 0
    enough, winners, best = min(highest, rules.target) if rules.all_past_target_tie else highest, 0, 0  # S10.5
    for seat in range(rules.players):
        if seats[seat].score >= enough:  # S10.2
            if not winners or rows[seat].best_combo > best:  # S10.3
                winners, best = 0, rows[seat].best_combo
            winners |= wide(rows[seat].best_combo == best) << seat
    return winners
