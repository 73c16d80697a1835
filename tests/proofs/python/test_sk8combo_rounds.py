"""SK8COMBO's own settlement of the drop and end of the match are sections 9 and 10, for 2 to 6 players.

What each row is worth, and what its best combo counts in a tie, are any whole numbers. `max` has a stand-in.
`end_round` is proved to make the right use of the other functions, which are then unknown.
"""

from functools import partial
from itertools import product
from types import SimpleNamespace

import pytest

from cardrules.sk8combo import rounds
from cardrules.sk8combo._fast.sieve import Tally
from cardrules.sk8combo.phases import TURN_START
from cardrules.sk8combo.state import Match, State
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

    def check(caller, options, lands, wanted):
        landed, points = rounds.settle(rows, caller, options)
        must(landed is None if caller is None else same(landed, lands), "whether the drop lands")
        must(every(same(*pair) for pair in zip(points, wanted, strict=True)), "the points")

    for caller, compares in product([None, *range(players)], ["total", "cards"]):
        lands, wanted = None, [row.total for row in rows]  # S9.1
        if caller is not None:
            own, worth = rows[caller], [row.total if compares == "total" else row.total - row.bonus for row in rows]
            leads = every(worth[caller] > worth[seat] for seat in range(players) if seat != caller)  # S9.4, S9.6
            lands = every([leads, negated(every([NEEDS_COMBO, own.bonus == 0]))])  # S9.7
            penalty = choose(KEEPS_BONUS, own.bonus - 10, -10)  # S9.3, S9.5
            wanted[caller] = choose(lands, own.total + own.total, penalty)  # S9.2
        options = SimpleNamespace(
            drop_compares=compares, drop_needs_combo=NEEDS_COMBO, failed_drop_keeps_bonus=KEEPS_BONUS
        )
        prove(partial(check, caller, options, lands, wanted))


def prove_the_end(players):
    before, points = ([whole(f"{name}{seat}") for seat in range(players)] for name in ("score", "points"))
    scores = [score + more for score, more in zip(before, points, strict=True)]  # S10.1
    options = SimpleNamespace(target=TARGET, all_past_target_tie=ALL_TIE, _tables=None)
    reached = some(score >= TARGET for score in scores)
    level = [  # S10.2, S10.5
        choose(every([ALL_TIE, reached]), score >= TARGET, every(score >= other for other in scores))
        for score in scores
    ]
    combos = [whole(f"combo{seat}") for seat in range(players)]
    beaten = [some(every([level[rival], combos[rival] > combo]) for rival in range(players)) for combo in combos]
    wins = [every([level[seat], negated(beaten[seat])]) for seat in range(players)]  # S10.3

    def check_the_end(limit):
        ends = rounds.ends_match(
            rounds.add_points(before, points), FINISHED, SimpleNamespace(target=TARGET, round_limit=limit)
        )
        must(same(ends, some([reached, limit is not None and limit == FINISHED])), "whether it ends")  # S10.2, S10.4

    def check_the_seats(found, belongs):
        assert list(found) == [seat for seat in range(players) if seat in found]
        must(every(belongs[seat] if seat in found else negated(belongs[seat]) for seat in range(players)), found)

    for limit in (None, LIMIT):
        prove(partial(check_the_end, limit))
    prove(lambda: check_the_seats(rounds.contenders(scores, options), level))
    prove(lambda: check_the_seats(rounds.match_winners(scores, None, options), wins))


def prove_the_use_of_them(players):
    before, points = (tuple(whole(f"{name}{seat}") for seat in range(players)) for name in ("score", "points"))
    scores = [score + more for score, more in zip(before, points, strict=True)]  # S10.1
    dealer, ends, landed, winners = whole("dealer"), truth("ends"), truth("landed"), (whole("winner"),)
    options = SimpleNamespace(dealer_rotates=truth("rotates"), _tables=None)
    rows = tuple(whole(f"row{seat}") for seat in range(players))

    def are_the_scores(given):
        return every(same(*pair) for pair in zip(given, scores, strict=True))

    def settle(tallies, caller, given):
        must(tallies == [("tally", row) for row in rows] and given is options, "what is settled")
        return (landed, caller), points

    def ends_match(given_scores, finished, given):
        must(every([are_the_scores(given_scores), finished == FINISHED, given is options]), "what may end the match")
        return ends

    def match_winners(given_scores, last, given):
        must(every([are_the_scores(given_scores), last.points is points, given is options]), "what picks the winners")
        return winners

    def check(caller):
        match = Match(players, options, None, FINISHED, dealer, before)
        after = rounds.end_round(State(match, TURN_START, whole("mover"), rows, (), (), whole("turns"), caller))
        must(after._match.last == (rows, caller, (landed, caller), points), "the last round")
        must(every([are_the_scores(after.scores), same(after.is_over, ends), after.to_act is None]), "the end")
        if after.is_over:
            must(every([after.winners is winners, after.round == FINISHED]), "the winners")
        else:
            next_dealer = choose(options.dealer_rotates, choose(dealer == players - 1, 0, dealer + 1), dealer)  # S3.8
            must(every([after.round == FINISHED + 1, after.dealer == next_dealer]), "the next round")  # S3.1
            must((after.phase, after.caller, after.turns) == ("deal", None, 0), "the next round")

    with pytest.MonkeyPatch.context() as patch:
        for stand_in in (settle, ends_match, match_winners):
            patch.setattr(rounds, stand_in.__name__, stand_in)
        patch.setattr(rounds, "sieve_of", lambda tables: SimpleNamespace(tally=lambda row: ("tally", row)))
        for turning_up in ("turned_up", "known_to_all"):
            patch.setattr(rounds, turning_up, lambda rows: rows)
        for caller in (None, *range(players)):
            prove(partial(check, caller), dealer >= 0, dealer < players)


@every_table
def test_the_settlement_of_the_drop(players):
    prove_the_drop(players)


@every_table
def test_the_end_of_the_match_and_its_winners(players):
    prove_the_end(players)


@every_table
def test_the_end_of_a_round_makes_the_right_use_of_them(players):
    prove_the_use_of_them(players)


@pytest.mark.parametrize(
    ("proof", "function", "old", "new"),
    [
        (prove_the_drop, "_drop_lands", "count(best) == 1", "count(best) < 3"),
        (prove_the_drop, "callers_points", "row.bonus + PENALTY", "row.bonus"),
        (prove_the_drop, "settle", "row.total - row.bonus", "row.total + row.bonus"),
        (prove_the_end, "ends_match", ">= options.target", "> options.target"),
        (prove_the_end, "contenders", "min(max(scores), options.target)", "options.target"),
        (prove_the_end, "match_winners", "len(tied) > 1", "len(tied) == 2"),
        (prove_the_use_of_them, "end_round", "ends_match(scores", "ends_match(match.scores"),
        (prove_the_use_of_them, "end_round", "match_winners(scores", "match_winners(last.points"),
        (prove_the_use_of_them, "score_rows", "settle(tallies, caller", "settle(tallies, None"),
    ],
)
def test_a_planted_fault_is_disproved(monkeypatch, proof, function, old, new):
    plant(monkeypatch, rounds, function, old, new)
    with pytest.raises(Disproved):
        proof(3)
