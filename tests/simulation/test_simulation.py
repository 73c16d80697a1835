import json
import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from threading import Event

import attrs
import pytest
from distributed import Client, LocalCluster
from distributed.cfexecutor import ClientExecutor

from cardrules import InvalidArgument, bots, combo, sk8combo
from cardrules.shuffle import derived_seed
from cardrules.simulation import running, simulate
from cardrules.simulation.intervals import wilson

OPTIONS = sk8combo.Options(round_limit=3, turn_limit=20)


def skate(**keywords):
    return simulate("sk8combo", 3, matches=14, options=OPTIONS, seed=5, **keywords)


def test_the_figures_are_those_of_the_matches():
    seeds = [derived_seed(b"match %d" % number, 5) for number in range(14)]
    outcomes = [bots.play_match(sk8combo.new_game(3, seed=seed, options=OPTIONS), seed=seed) for seed in seeds]
    rounds, report = [result for outcome in outcomes for result in outcome.rounds], skate()
    shares = [sum((seat in each.winners) / len(each.winners) for each in outcomes) / 14 for seat in range(3)]
    assert [seat.win_rate for seat in report.seats] == pytest.approx(shares)
    assert all(seat.low < seat.win_rate < seat.high for seat in report.seats)
    assert report.moves.mean == pytest.approx(sum(len(each.actions) for each in outcomes) / 14)
    drops = Counter(result.landed for result in rounds)
    called = drops[True] + drops[False]
    assert attrs.astuple(report.drops) == (called, drops[True], drops[True] / called, drops[None])
    made = Counter(each.name for result in rounds for reading in result.readings for each in reading.combos)
    assert {each.name: each.rate for each in report.combos if each.rows} == {
        name: count / (3 * len(rounds)) for name, count in made.items()
    }
    assert json.loads(json.dumps(attrs.asdict(report)))["finished"] == 14


def test_the_interval_is_wilsons():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_threads_and_processes_give_the_same_figures_and_show_progress():
    for executor in (ThreadPoolExecutor(3), ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))):
        done = []
        with executor:
            assert skate(executor=executor, progress=done.append) == skate()
        assert done == list(range(1, 15))


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    local = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path_factory.mktemp("dask"))}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster) as client:
        yield client


def test_a_local_dask_cluster_gives_the_same_figures(dask):
    assert skate(executor=dask.get_executor()) == skate()


def test_on_dask_an_equal_call_plays_its_own_matches(dask, tmp_path):
    """The second call is made while Dask still holds the first one's result, and its bot has changed since."""
    name, reports, held = tmp_path / "bot.txt", [], []

    def named_in_a_file(view, rng):
        return bots.bot(name.read_text())(view, rng)

    def run(executor):
        return simulate("combo", 2, matches=3, bots=[named_in_a_file, "quick"], max_moves=150, executor=executor)

    class Holding:
        def map(self, *arguments, **keywords):
            held.append(dask.map(*arguments, **keywords))
            return held[-1]

        def __getattr__(self, name):
            return getattr(dask, name)

    for bot in ("quick", "random"):
        name.write_text(bot)
        reports.append(run(ClientExecutor(Holding())))
        assert reports[-1] == run(None)
    assert reports[0] != reports[1]


def test_tasks_of_several_matches_give_the_same_figures(monkeypatch):
    monkeypatch.setattr(running, "MOST_TASKS", 3)
    with ThreadPoolExecutor(2) as pool:
        assert skate(executor=pool) == skate()


def test_after_an_error_no_match_is_left_waiting_on_the_executor():
    begun, may_go_on = [], Event()

    def bot(view, rng):
        begun.append(view)
        assert len(begun) == 1 or may_go_on.wait(60)
        return view.legal_actions[0]

    with ThreadPoolExecutor(1) as pool:
        with pytest.raises(ZeroDivisionError) as _kept_with_its_frames:
            simulate("combo", 2, matches=50, bots=bot, max_moves=1, executor=pool, progress=lambda done: 1 / 0)
        may_go_on.set()
    assert len(begun) <= 2


def test_experts_alone_at_combo_are_refused_at_once():
    with pytest.raises(InvalidArgument, match="experts alone never win a round of Combo"):
        simulate("combo", 2, matches=100, bots="expert")


def test_matches_that_are_cut_off_are_won_by_nobody():
    report = simulate(combo, 2, matches=3, options=combo.Options(stall_limit=1), bots="random", max_moves=12)
    assert (report.finished, report.cut_off, report.moves, report.drops) == (0, 3, None, None)
    assert [seat.win_rate for seat in report.seats] == [0, 0]
    assert report.void_rounds > 0


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"matches": 0}, "matches must be"),
        ({"options": OPTIONS}, "options must be of type combo.Options"),
        ({"executor": 2}, "executor must be"),
        ({"progress": True}, "progress must be a function"),
    ],
)
def test_a_bad_argument_is_named(keywords, message):
    with pytest.raises(InvalidArgument, match=message):
        simulate("combo", 2, **{"matches": 1} | keywords)


def test_a_bot_that_cannot_reach_a_process_is_refused():
    with ProcessPoolExecutor(1) as pool, pytest.raises(InvalidArgument, match="must be picklable"):
        simulate("combo", 2, matches=1, bots=lambda view, rng: view.legal_actions[0], executor=pool)
