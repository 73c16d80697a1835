"""`score_row`, and the tally that `apply` uses, against brute force on every row of the House edition."""

from cardrules import sk8combo
from cardrules.sk8combo._fast.sieve import Sieve, Tally
from cardrules.sk8combo.judging.scoring import plain_score
from cardrules.sk8combo.lookahead import row_tally
from tests.proofs.house_rows import KINDS, Reading, all_rows


def test_every_house_row_is_scored_as_brute_force_reads_it():
    assert set(KINDS) == set(sk8combo.HOUSE.cards)
    tally = row_tally(sk8combo.HOUSE)
    rows = 0
    for row, expected in all_rows():
        score = sk8combo.score_row(row)
        combos = [(combo.name, combo.slots) for combo in score.combos]
        slots = [(slot.value, slot.dead, slot.stands_for) for slot in score.slots]
        assert Reading(score.total, score.bonus, combos, slots) == expected, row
        assert tally(row) == (expected.total, expected.bonus), row
        assert rows % 199 or plain_score(row, sk8combo.HOUSE) == score, row  # it is too slow to try on them all
        rows += 1
    assert rows == 16**5


def test_apply_scores_with_that_tally(monkeypatch):
    monkeypatch.setattr(Sieve, "tally", lambda sieve, row: Tally(1234, 0))
    state = sk8combo.new_game(2, seed=0, options=sk8combo.Options(turn_limit=1))
    while state.last_round is None:
        state = sk8combo.apply(state, sk8combo.legal_actions(state)[0])
    assert state.scores == (1234, 1234)
