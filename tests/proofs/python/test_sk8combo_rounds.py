"""SK8COMBO's own settlement of the drop and end of the match are sections 9 and 10, for 2 to 6 players.

What each row is worth, and what its best combo counts in a tie, are any whole numbers. `max` has a stand-in.
"""

from itertools import product
from types import SimpleNamespace

import pytest

from cardrules.sk8combo import rounds
from cardrules.sk8combo._fast.sieve import Tally
from tests.proofs.python.symbolic import (
    Disproved,
    choose,
    every,
    highest,
    must,
    negated,
    plant,
    prove,
    same,
    some,
    truth,
    whole,
)

NEEDS_COMBO, KEEPS_BONUS, ALL_TIE = truth("needs_combo"), truth("keeps_bonus"), truth("all_tie")
TARGET, FINISHED, LIMIT = whole("target"), whole("finished"), whole("limit")
every_table = pytest.mark.parametrize("players", range(2, 7))


@pytest.fixture(autouse=True)
def stand_ins(monkeypatch):
    monkeypatch.setattr(rounds, "max", highest, raising=False)
    monkeypatch.setattr(rounds, "round_result", lambda last, tables: last)
    monkeypatch.setattr(rounds, "best_combo", lambda last, seat, options: whole(f"combo{seat}"))


def prove_the_drop(players):
    rows = [Tally(whole(f"total{seat}"), whole(f"bonus{seat}")) for seat in range(players)]

    def check(caller, compares):
        options = SimpleNamespace(
            drop_compares=compares, drop_needs_combo=NEEDS_COMBO, failed_drop_keeps_bonus=KEEPS_BONUS
        )
        landed, points = rounds.settle(rows, caller, options)
        rivals = [seat for seat in range(players) if seat != caller]
        assert (len(points), landed is None) == (players, caller is None)
        must(every(points[seat] == rows[seat].total for seat in rivals), "S9.1")
        if caller is not None:
            own, worth = rows[caller], [row.total if compares == "total" else row.total - row.bonus for row in rows]
            no_combo = every([NEEDS_COMBO, own.bonus == 0])  # S9.7
            lands = every([negated(no_combo), *(worth[caller] > worth[seat] for seat in rivals)])  # S9.4, S9.6
            must(same(landed, lands), "whether the drop lands")
            penalty = choose(KEEPS_BONUS, own.bonus - 10, -10)  # S9.3, S9.5
            must(same(points[caller], choose(lands, own.total + own.total, penalty)), "the caller's points")  # S9.2

    for caller, compares in product([None, *range(players)], ["total", "cards"]):
        prove(lambda caller=caller, compares=compares: check(caller, compares))


def prove_the_end(players):
    before, points = ([whole(f"{name}{seat}") for seat in range(players)] for name in ("score", "points"))
    scores = [score + more for score, more in zip(before, points, strict=True)]  # S10.1
    options = SimpleNamespace(target=TARGET, all_past_target_tie=ALL_TIE, _tables=None)
    reached = some(score >= TARGET for score in scores)
    level = [  # S10.2, S10.5
        choose(every([ALL_TIE, reached]), score >= TARGET, every(score >= other for other in scores))
        for score in scores
    ]

    def check_the_end(limit):
        ends = rounds.ends_match(
            rounds.add_points(before, points), FINISHED, SimpleNamespace(target=TARGET, round_limit=limit)
        )
        must(same(ends, some([reached, limit is not None and limit == FINISHED])), "whether it ends")  # S10.2, S10.4

    def check_the_winners():
        tied, winners = rounds.contenders(scores, options), rounds.match_winners(scores, None, options)
        assert list(winners) == sorted(set(winners))
        for seat in range(players):
            must(same(seat in tied, level[seat]), "the contenders")
            beaten = some(
                every([level[rival], whole(f"combo{rival}") > whole(f"combo{seat}")]) for rival in range(players)
            )
            must(same(seat in winners, every([level[seat], negated(beaten)])), "the winners")  # S10.3

    for limit in (None, LIMIT):
        prove(lambda limit=limit: check_the_end(limit))
    prove(check_the_winners)


@every_table
def test_the_settlement_of_the_drop(players):
    prove_the_drop(players)


@every_table
def test_the_end_of_the_match_and_its_winners(players):
    prove_the_end(players)


@pytest.mark.parametrize(
    ("proof", "function", "old", "new"),
    [
        (prove_the_drop, "_drop_lands", "count(best) == 1", "count(best) < 3"),
        (prove_the_drop, "callers_points", "row.bonus + PENALTY", "row.bonus"),
        (prove_the_drop, "settle", "row.total - row.bonus", "row.total + row.bonus"),
        (prove_the_end, "ends_match", ">= options.target", "> options.target"),
        (prove_the_end, "contenders", "min(max(scores), options.target)", "options.target"),
        (prove_the_end, "match_winners", "len(tied) > 1", "len(tied) == 2"),
    ],
)
def test_a_planted_fault_is_disproved(monkeypatch, proof, function, old, new):
    plant(monkeypatch, rounds, function, old, new)
    with pytest.raises(Disproved):
        proof(3)
