"""The speeds of batches: python -m benchmarks.batches. With `cores`, only the gain from more than one core."""

import os
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import count, cycle
from statistics import median
from typing import Any, NamedTuple

import numba
import numpy as np

from cardrules.batch import combo, sk8combo
from cardrules.batch._shared.reading import counted_playouts

from .peers import BASELINE, PEERS
from .timing import Work, compare, timer

GAMES, LARGE = 4096, 2**17
PLAYERS = {combo: 2, sk8combo: 3}


def in_play(many: Any, size: int = GAMES, moves: int = 300) -> Any:
    """A batch whose games are spread over every stage of a round."""
    batch, rng = many.new_games(size, PLAYERS[many], seed=0), np.random.default_rng(0)
    for _ in range(moves):
        batch = many.step(batch, many.random_actions(batch, rng)).batch
    return batch


def steps(many: Any, *, observed: bool = False, start: Any = None) -> Work:
    """A step picks a legal action at random, applies it, restarts the matches that end, and gives the mask."""
    batch, rng = start or in_play(many), np.random.default_rng(1)

    def work() -> int:
        nonlocal batch
        result = many.step(batch, many.random_actions(batch, rng))
        batch = result.batch
        _ = result.mask, observed and result.observation  # each is worked out when it is read
        return len(batch)

    return work


def playouts(many: Any, *, start: Any = None) -> Work:
    """One from each game. The starts take turns, so that the processor cannot learn them."""
    batch, seeds = start or in_play(many), count()
    starts = cycle([batch, batch[::-1]])
    return lambda: counted_playouts(next(starts), 1, next(seeds), 1000)[1]


class Measure(NamedTuple):
    title: str
    work: Callable[..., Work]
    guards: tuple[float, float]  # for Combo and SK8COMBO: about half of the speed that was reached


MEASURES = [
    Measure("A step, with the mask", steps, (8, 5)),
    Measure("The same, with the mover's observation", partial(steps, observed=True), (4.5, 2.2)),
    Measure("A move of `playouts`", playouts, (30, 15)),
]
WORKLOADS = {  # for benchmarks.against
    f"{many.__name__.rpartition('.')[2]} batch {name}": partial(measure.work, many)
    for many in PLAYERS
    for name, measure in zip(("step", "observation", "playout"), MEASURES, strict=True)
}


def speed(work: Work, pairs: int) -> float:
    """In baseline speeds."""
    return 1 / compare(timer(work), timer(PEERS[BASELINE]()), pairs).cost


def bytes_per_game(many: Any) -> float:
    return sum(array.nbytes for array in in_play(many, moves=0)._arrays) / GAMES


def on_one_core(run: Callable[[], Any]) -> Any:
    threads, numba.config.NUMBA_NUM_THREADS = numba.config.NUMBA_NUM_THREADS, 1
    try:
        return run()
    finally:
        numba.config.NUMBA_NUM_THREADS = threads


def gain_from_cores(work: Work, pairs: int) -> float:
    """This one needs the wall clock, and so a machine with nothing else to do."""

    def seconds_each() -> float:
        start = time.perf_counter()
        operations = work()
        return (time.perf_counter() - start) / operations

    return median(on_one_core(seconds_each) / seconds_each() for _ in range(pairs))


def rows(pairs: int = 100) -> list[list[str]]:
    """For the report: each title, the figures of Combo and SK8COMBO, and the guards."""
    table = []
    for title, work, guards in MEASURES:
        speeds = [on_one_core(partial(speed, work(many), pairs)) for many in PLAYERS]
        table.append([title, *(f"{each:.3g}" for each in speeds), "at least {:g} and {:g}".format(*guards)])
    return [*table, ["Bytes for each game", *(f"{bytes_per_game(many):.0f}" for many in PLAYERS), ""]]


def core_rows(pairs: int = 30) -> list[list[str]]:
    starts = {many: in_play(many)[np.arange(LARGE) % GAMES] for many in PLAYERS}
    return [
        [title, *(f"{gain_from_cores(work(many, start=start), pairs):.2f}" for many, start in starts.items())]
        for title, work, _ in MEASURES
    ]


def too_slow() -> list[str]:
    """For the guard. A busy machine can spoil one run, so what fails is measured once more, for longer."""
    return [
        f"{many.__name__}: {title}"
        for title, work, guards in MEASURES
        for many, guard in zip(PLAYERS, guards, strict=True)
        if all(on_one_core(partial(speed, work(many), pairs)) < guard for pairs in (15, 45))
    ]


if __name__ == "__main__":
    if cores := sys.argv[1:] == ["cores"]:
        print(f"{numba.config.NUMBA_NUM_THREADS} cores over one, at a load of {os.getloadavg()[0]:.1f}")
    for row in core_rows() if cores else rows():
        print(f"| {' | '.join(row)} |")
