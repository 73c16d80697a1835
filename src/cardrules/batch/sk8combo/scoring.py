"""The points of a round, and the winners of a match. The plain twin is `sk8combo.rounds`."""

from ..._core.compiler import helper, kernel
from ...sk8combo.pieces.cards import PENALTY
from .._shared.engine import Arrays, Setup
from .._shared.ledger import NOBODY
from .._shared.primitives import Array, Record, ones, wide
from .readings import tally_rows


def score_rounds(setup: Setup, part: Arrays, ended: Array) -> Array:
    """For each of these games and each seat, a tally with its points."""
    tallies = tally_rows(setup.options._tables, part.seats, ended)
    _settle(setup.tables, part.games, ended, tallies)
    return tallies


@kernel
def _settle(tables: Array, games: Array, ended: Array, tallies: Array) -> None:
    rules = tables[0]
    for each in range(len(ended)):
        caller, as_high = games[ended[each]].caller, 0
        own = tallies[each, caller]
        for seat in range(rules.players):
            row = tallies[each, seat]
            row.points = row.total  # S9.1
            as_high += row.total - own.total >= (row.bonus - own.bonus) * rules.drop_compares_cards  # S9.4, S9.6
        if caller == NOBODY:
            continue
        if as_high == 1 and not (rules.drop_needs_combo and own.bonus == 0):  # S9.2, S9.7
            own.points = 2 * own.total
        elif rules.failed_drop_keeps_bonus:
            own.points = own.bonus + PENALTY  # S9.5
        else:
            own.points, own.may_combo = PENALTY, False  # S9.3, S10.3


@helper
def likely_winners(rules: Record, game: Record, seats: Array, rows: Array) -> tuple[int, bool]:
    """A bit for each winner, or 0 if the match goes on. And whether that is sure, or combos must still be compared."""
    highest = max(seats["score"])
    if highest < rules.target and game.round != rules.round_limit:  # S10.2, S10.4
        return 0, True
    enough = min(highest, rules.target) if rules.all_past_target_tie else highest  # S10.5
    level = with_combos = bonuses = 0
    for seat in range(rules.players):
        if seats[seat].score >= enough:  # S10.2
            level |= 1 << seat
            with_combos |= wide(rows[seat].may_combo) << seat
            bonuses += rows[seat].bonus * rows[seat].may_combo
    if ones(with_combos) == 1 and bonuses and not rules.cards_break_ties:  # S10.6: cards may count below 0
        return with_combos, True  # S10.3
    return level, ones(level) == 1 or not with_combos
