"""`analyse` and `Search`, plain and compiled, against a plain search and against stored positions."""

import copy
import json
import pickle
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

import pytest

from cardrules import combo
from cardrules.analysis import Search, analyse, engine, kernel
from cardrules.errors import IllegalAction, InvalidArgument
from examples.house_rules import strict
from tests.analysis import plain
from tests.analysis.plain import movers_view
from tests.batch.interrupts import ctrl_c_soon
from tools.solver import backward

STORED = json.loads((Path(__file__).parent / "combo-positions.json").read_text())  # from a separate program
both_searches = pytest.mark.parametrize("compiled", [False, True], ids=["plain", "compiled"])
both_readings = pytest.mark.parametrize("cross_lanes", [True, False], ids=["cross", "one-lane"])
ONE_MOVE = combo.position("line: H HC W HT\np1: HS", seed=0)


def values(view, turns, compiled):
    search = Search(view, compiled=compiled)
    return {action: search.move_value(action, turns=turns) for action in view.legal_actions}


@both_searches
def test_the_stored_positions_have_their_values(compiled):
    for stored in STORED:
        view = movers_view(combo.position(stored["position"], seed=0))
        assert {str(move): value for move, value in values(view, 3, compiled).items() if value} == stored["moves"]
        assert Search(view, compiled=compiled).value() == stored["value"]


def test_analyse_ranks_the_quickest_win_then_a_draw_then_the_slowest_loss():
    order = [1, 2, 3, 0, -3, -2, -1]
    for stored in STORED:
        view = movers_view(combo.position(stored["position"], seed=0))
        analysis = analyse(view)
        assert tuple(analysis.moves) == view.legal_actions
        assert analysis.value == stored["value"]
        assert list(analysis.ranked) == sorted(view.legal_actions, key=lambda move: order.index(analysis.moves[move]))


@cache
def plain_answers(cross_lanes):
    options = combo.Options(chains_cross_lanes=cross_lanes)
    cases = [(plain.position(cards, cards, cross_lanes), 1) for cards in range(14)]
    lost = combo.position(STORED[0]["position"], options=options, seed=0)
    cases += [(lost, 2), (combo.apply(lost, combo.Switch(0, 1)), 2)]
    return [
        (state, turns, {action: plain.move_value(state, action, turns) for action in combo.legal_actions(state)})
        for state, turns in cases
    ]


@both_searches
@both_readings
def test_every_move_has_the_value_that_a_plain_search_gives(cross_lanes, compiled):
    seen = set()
    for state, turns, expected in plain_answers(cross_lanes):
        assert values(movers_view(state), turns, compiled) == expected, state.line
        seen.update(expected.values())
    assert seen == {-2, -1, 0, 1, 2}


@both_readings
def test_a_bots_questions_agree_with_analyse(cross_lanes):
    for seed in range(8):
        state = plain.position(seed, 3 + seed, cross_lanes)
        analysis, search = analyse(movers_view(state), turns=2), Search(movers_view(state))
        assert search.actions == combo.legal_actions(state)
        assert search.value(turns=2) == analysis.value
        assert search.wins_in(turns=2) == max(analysis.value, 0)
        assert search.losing_moves(turns=2) == tuple(move for move, value in analysis.moves.items() if value < 0)
        move = analysis.ranked[-1]
        assert search.after(move).value(turns=2) == analyse(movers_view(combo.apply(state, move)), turns=2).value


def test_best_play_ends_in_a_chain_just_when_the_value_says():
    for stored in STORED:
        start = combo.position(stored["position"], seed=0)
        analysis = analyse(movers_view(start))
        assert analysis.best_play()[0] == analysis.ranked[0]
        for value, action in {value: action for action, value in analysis.moves.items()}.items():
            state, line = start, analysis.best_play(action)
            assert line[0] == action
            assert len(line) == (2 * value - 1 if value > 0 else -2 * value or 1)
            for move in line:
                assert state.scores == start.scores
                state = combo.apply(state, move)
            assert state.scores[start.to_act] == (value > 0)
            assert state.scores[1 - start.to_act] == (value < 0)


@both_searches
@both_readings
def test_a_search_to_the_end_agrees_with_a_backward_analysis_of_six_cards(cross_lanes, compiled):
    counts = backward.compare("W W W H HC S", cross_lanes, compiled, every=5)
    assert set(counts) == set(range(-4, 5))


def test_to_the_end_keeps_what_three_turns_found():
    for stored in STORED[:7] + STORED[13:22]:
        view = movers_view(combo.position(stored["position"], seed=0))
        exact = analyse(view, turns=None)
        assert exact.turns is None
        assert {str(move): value for move, value in exact.moves.items() if 0 < abs(value) <= 3} == stored["moves"]


@pytest.mark.parametrize("compiled", [None, False, True])
def test_a_search_that_runs_long_goes_on_to_the_same_values(compiled, monkeypatch):
    monkeypatch.setattr(engine, "_PATIENCE", 20)
    monkeypatch.setattr(engine.Engine, "__init__", starting_plain(engine.Engine.__init__))
    for stored in STORED[:4]:
        view = movers_view(combo.position(stored["position"], seed=0))
        assert {str(move): value for move, value in values(view, 3, compiled).items() if value} == stored["moves"]


def starting_plain(start):
    """As in a new process, where the compiled search is not loaded yet."""

    def start_plain(self, cross_lanes, compiled):
        start(self, cross_lanes, bool(compiled))
        self._may_compile = compiled is None

    return start_plain


def test_ctrl_c_stops_the_compiled_search_in_the_middle_of_a_question(monkeypatch):
    monkeypatch.setattr(engine, "_PATIENCE", 20)
    view = movers_view(combo.position("line: W W D HT SH TS S TC\np2: only CS H", seed=0))
    search, threads = Search(view, compiled=True).after(combo.Play(combo.Card.C, "left")), threading.active_count()
    before = search.value(turns=4)
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        search._engine.defence(search._position(), 9)  # it takes seconds
    assert (search._engine._moves[kernel.LIMIT], threading.active_count()) == (0, threads)
    assert search.value(turns=4) == before


def test_progress_counts_the_moves():
    view, counts = movers_view(ONE_MOVE), []
    assert analyse(view, turns=1, progress=counts.append) == analyse(view, turns=1)
    assert counts == [*range(1, len(view.legal_actions) + 1)]
    with pytest.raises(InvalidArgument, match="progress must be a function"):
        analyse(view, progress=True)


def test_a_small_question_does_not_load_numba():
    program = (
        "import sys; from cardrules import analysis, combo;"
        "assert analysis.analyse(combo.view(combo.position('line: H C'), 0), turns=1).value == 0;"
        "assert not {'numba', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_lane_reading_is_the_views():
    text, move = "line: HC H SH W\np1: HT", combo.Play(combo.Card.HT, "right")
    one_lane = combo.position(text, options=combo.Options(chains_cross_lanes=False), seed=0)
    assert analyse(movers_view(combo.position(text, seed=0)), turns=1).moves[move] == 1
    assert analyse(movers_view(one_lane), turns=1).moves[move] != 1


def test_an_analysis_is_a_value():
    analysis = analyse(movers_view(ONE_MOVE), turns=1)
    assert {pickle.loads(pickle.dumps(analysis)), copy.deepcopy(analysis)} == {analysis}
    with pytest.raises(TypeError):
        analysis.moves[analysis.ranked[0]] = 0


@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (ONE_MOVE, "must be of type"),
        (strict.view(strict.new_game(2, seed=0), 0), "no house rules can be analysed, and this is strict"),
        (movers_view(combo.new_game(3, seed=0)), "has 3 players"),
        (movers_view(combo.new_game(2, seed=0, options=combo.Options(stall_limit=9))), "stall_limit"),
        (combo.view(ONE_MOVE, 1), "view of the mover"),
        (combo.view(ONE_MOVE, None), "view of the mover"),
        (combo.view(combo.new_game(2, manual_shuffles=True), 0), "shuffle is due"),
    ],
)
def test_a_view_that_cannot_be_analysed_is_refused(view, cause):
    with pytest.raises(InvalidArgument, match=cause):
        analyse(view)


def test_other_bad_arguments_are_refused():
    view, win = movers_view(ONE_MOVE), combo.Play(combo.Card.HS, "right")
    last = combo.position("scores: 2 0\nline: H HC W HT\np1: HS", seed=0)
    for turns in (0, -1, True, 2.0, "3"):
        with pytest.raises(InvalidArgument, match="turns must be"):
            analyse(view, turns=turns)
    with pytest.raises(InvalidArgument, match="match is over"):
        analyse(combo.view(combo.apply(last, win), 0))
    with pytest.raises(InvalidArgument, match="compiled must be"):
        Search(view, compiled="yes")
    with pytest.raises(InvalidArgument, match="wins the round"):
        Search(view).after(win)
    for ask in (Search(view).after, Search(view).move_value, Search(view).best_play):
        with pytest.raises(IllegalAction, match=r"C5\.2"):
            ask(combo.Rotate(0))
