"""`make solve-sample`: a few deals solved and checked, and each check shown to fail on a planted fault."""

import json
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from math import comb

import pytest

from cardrules import combo
from cardrules.analysis.engine import Engine
from tools.solver import backward, checker, deals, run
from tools.solver.settle import Job, Result, defence, forced_win

both_readings = pytest.mark.parametrize("cross_lanes", [True, False], ids=["cross", "one-lane"])
NO_WILD, ONE_WILD, TWO_WILDS = "C CD CS CT D S SD ST TD", "C CD CS CT D H HD HS W", "C CD CS D H HT T W W"
THREE_WILDS = "C CD H HD S T W W W"
EASY = [Job(NO_WILD, True), Job(NO_WILD, False), Job(TWO_WILDS, True)]


def test_the_classes_cover_every_deal():
    classes = deals.classes()
    assert (len(classes), sum(classes.values())) == (340, comb(18, 9))


@pytest.mark.parametrize("seat", [0, 1])
def test_a_deal_gives_the_seat_its_hand(seat):
    state = deals.dealt(TWO_WILDS, seat, False)
    assert " ".join(combo.view(state, seat).hand) == TWO_WILDS
    assert (state.to_act, state.line, state.options.chains_cross_lanes) == (0, (), False)


def test_a_few_deals_are_draws_and_their_defences_hold(tmp_path):
    hands = (NO_WILD, ONE_WILD, TWO_WILDS, THREE_WILDS)
    jobs = [Job(hand, cross_lanes) for hand in hands for cross_lanes in (True, False)]
    with ProcessPoolExecutor(1) as executor:
        results = run.solve(jobs, executor, tmp_path / "journal", 2_000)
    assert [(result.job, result.wins) for result in results] == [(job, []) for job in jobs]
    assert [result.checked is not None for result in results] == [True] * 6 + [False] * 2
    assert run.summary(results, deals.classes())[-1] == "No hand that was searched forces a win."


def test_a_run_goes_on_from_its_journal(tmp_path):
    def newly_done(jobs, check_up_to):
        done = []
        with ThreadPoolExecutor(2) as executor:
            run.solve(jobs, executor, journal, check_up_to, lambda count, total, result: done.append(result.job))
        return set(done)

    journal = tmp_path / "journal"
    assert newly_done(EASY[:2], 0) == set(EASY[:2])
    journal.write_text(journal.read_text() + '\n{"code": "cut sh')
    assert newly_done(EASY, 0) == {EASY[2]}
    assert newly_done(EASY, 0) == set()
    assert newly_done(EASY, 10) == set(EASY[:2])  # these are now to be checked too
    journal.write_text(journal.read_text().replace(json.dumps(run.fingerprint()), '"other code"'))
    assert newly_done(EASY, 0) == set(EASY)


@pytest.mark.parametrize("mover", ["p1", "p2"])
def test_a_win_would_be_shown(mover):
    state = combo.position(f"line: W W W\np1: only C CD CT D H HC HT T\nto act: {mover}", seed=0)
    line = forced_win(Engine(True, compiled=True), state, 1)
    assert line.startswith("p2 wins: ")
    for move in line.removeprefix("p2 wins: ").split(", "):
        state = combo.apply(state, combo.parse_action(state, move))
    assert state.scores == (0, 1)
    said = run.summary([Result(NO_WILD, True, [line], 1, None, 0.0)], {NO_WILD: 1})
    assert said[-2:] == [f"  WIN with {NO_WILD}: {line}", "Some deals are wins."]


def test_the_checker_refutes_a_defence_that_never_looks():
    with pytest.raises(checker.Refuted, match="wins in"):
        checker.check(deals.dealt(ONE_WILD, 0, True), 0, lambda state: combo.legal_actions(state)[0], set())


def test_the_checker_refutes_a_lost_position():
    engine, state = Engine(True, compiled=True), combo.position("line: W W W\np1: only C CD CT D H HC HT T", seed=0)
    with pytest.raises(checker.Refuted, match="no defence"):
        checker.check(state, 1, lambda state: defence(engine, state), set())


def test_what_is_out_of_reach_stays_so_in_every_line():
    assert checker.check_reach() > 100_000


@pytest.mark.parametrize(
    "wrong",
    [
        lambda pattern, held: checker.in_reach(pattern, held) and held > 0,
        lambda pattern, held: checker.in_reach(pattern, held) and "x" in pattern,
    ],
    ids=["forgets switches", "forgets the hand"],
)
def test_a_wrong_cut_off_is_refuted(wrong):
    with pytest.raises(checker.Refuted):
        checker.check_reach(8, wrong)


@both_readings
@pytest.mark.parametrize("deck", ["W W W H HC C S", "W W H HC HS T D"])
def test_the_search_agrees_with_a_backward_analysis(deck, cross_lanes):
    counts = backward.compare(deck, cross_lanes)
    print(f"{counts.total():,} positions")
    assert set(counts) >= set(range(-3, 4))


def test_the_backward_analysis_refutes_a_search_of_the_other_lane_reading(monkeypatch):
    monkeypatch.setattr(backward, "Engine", lambda cross_lanes, compiled: Engine(not cross_lanes, compiled))
    with pytest.raises(AssertionError, match="has the value"):
        backward.compare("W W H HC HS T", True)
