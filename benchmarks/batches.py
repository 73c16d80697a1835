"""The speeds of batches, each on one core: python -m benchmarks.batches."""

from collections.abc import Callable
from functools import cache, partial
from itertools import count, cycle
from typing import Any, NamedTuple

import numpy as np
from attrs import evolve

from cardrules.batch import combo, sk8combo
from cardrules.sk8combo import HOUSE, Options

from .peers import BASELINE, PEERS
from .timing import Work, compare, timer

GAMES = 4096  # too few for a step to use a second core
PLAYERS = {combo: 2, sk8combo: 3}
FOUR_GOATS = Options(edition=evolve(HOUSE, specials=evolve(HOUSE.specials, goat=4)))  # the most work for the scorer


@cache
def in_play(many: Any, **setup: Any) -> Any:
    """A batch whose games are spread over every stage of a round."""
    batch, rng = many.new_games(GAMES, PLAYERS[many], seed=0, **setup), np.random.default_rng(0)
    for _ in range(300):
        batch = many.step(batch, many.random_actions(batch, rng)).batch
    return batch


def steps(many: Any, *, observed: bool = False, **setup: Any) -> Work:
    """A step picks a legal action at random, applies it, restarts the matches that end, and gives the mask."""
    batch, rng = in_play(many, **setup), np.random.default_rng(1)

    def work() -> int:
        nonlocal batch
        result = many.step(batch, many.random_actions(batch, rng))
        batch = result.batch
        _ = result.mask, observed and result.observation  # each is worked out when it is read
        return len(batch)

    return work


def playouts(many: Any) -> Work:
    """One from each game, in parts that are too small for a second core, and too many for the processor to learn."""
    parts, seeds = cycle([in_play(many)[first::3] for first in range(3)]), count()
    return lambda: len(many.playouts(next(parts), 1, seed=next(seeds)))


def observations(many: Any) -> Work:
    batch = in_play(many)
    return lambda: len(many.observe(batch, batch.to_act))


def zeros(many: Any) -> Work:
    """Only writes as many bytes as the movers' observations have."""
    room = many.observe(in_play(many), 0).view(np.uint8)
    return lambda: room.fill(0) or len(room)


class Measure(NamedTuple):
    title: str
    work: Callable[..., Work]
    guards: tuple[float, float]  # for Combo and SK8COMBO: about half of the speed that was reached


MEASURES = [
    Measure("A step, with the mask", steps, (8, 5)),
    Measure("The same, with the mover's observation", partial(steps, observed=True), (4.5, 2.8)),
    Measure("A playout, to the end of the round", playouts, (0.3, 1.6)),
]
WORKLOADS = {  # for benchmarks.against
    f"{many.__name__.rpartition('.')[2]} batch {name}": partial(measure.work, many)
    for many in PLAYERS
    for name, measure in zip(("step", "observation", "playout"), MEASURES, strict=True)
} | {"sk8combo batch step with four goats": partial(steps, sk8combo, options=FOUR_GOATS)}


def speed(work: Work, pairs: int) -> float:
    """In baseline speeds."""
    return 1 / compare(timer(work), timer(PEERS[BASELINE]()), pairs).cost


def too_slow() -> list[str]:
    """For the guard. A busy machine can spoil one run, so what fails is measured once more, for longer."""
    return [
        f"{many.__name__}: {title}"
        for title, work, guards in MEASURES
        for many, guard in zip(PLAYERS, guards, strict=True)
        if all(speed(work(many), pairs) < guard for pairs in (15, 45))
    ]


def show(title: str, figure: Callable[[Any], float], guard: str = "none") -> None:
    print(f"| {title} | {figure(combo):.3g} | {figure(sk8combo):.3g} | {guard} |", flush=True)


def main(pairs: int = 100) -> None:
    print("| in baseline speeds | Combo, 2 players | SK8COMBO, 3 players | guard |\n| --- | --- | --- | --- |")
    for title, work, guards in MEASURES:
        show(title, lambda many, work=work: speed(work(many), pairs), "at least {:g} and {:g}".format(*guards))
    show("Only the observation", lambda many: speed(observations(many), pairs))
    show("Only writing an observation's bytes", lambda many: speed(zeros(many), pairs))


if __name__ == "__main__":
    main()
