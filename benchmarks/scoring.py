"""The slowest row of the hardest editions, each scored for the first time: python -m benchmarks.scoring."""

import gc
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import attrs

from cardrules import sk8combo
from cardrules.aid_card.study import study

from .large_edition import editions_at_the_limit, hard_rows, large_edition
from .timing import compare, timer
from .workloads import steps

_copies = count()


def first_time(row: tuple[str, ...], edition: sk8combo.Edition) -> float:
    """The seconds for this row, in a copy of the edition that has built its tables and remembers no other row."""
    fresh = attrs.evolve(edition, name=f"Copy {next(_copies)}")
    sk8combo.score_row(["wipeout"] * 5, fresh)
    gc.disable()
    start = time.process_time()
    sk8combo.score_row(row, fresh)
    seconds = time.process_time() - start
    gc.enable()
    return seconds


def slow_aid_card() -> float:
    """The steps that it takes to study a small edition whose loose combos can each be made in very many ways."""
    edition = sk8combo.load_edition(Path(__file__).with_name("slow-aid-card.toml"))
    return compare(timer(lambda: len([*study(edition)]) // len(edition.combos)), timer(steps(sk8combo), 0.3), 1).cost


def rows() -> Iterator[list[str]]:
    step = timer(steps(sk8combo))
    for stacking in ("best", "disjoint"):
        edition = large_edition(stacking)
        slowest = sorted(hard_rows(), key=lambda row: first_time(row, edition))[-5:]
        cost = max(compare(lambda: first_time(row, edition), step, 9).cost for row in slowest)  # noqa: B023
        yield [f"40 tricks, 30 shapes and 4 G.O.A.T.s, under `{stacking}`", f"{cost:.0f} steps"]
    for edition in editions_at_the_limit():
        goats = edition.specials.goat
        seconds = max(first_time(row, edition) for row in hard_rows(goats) if row.count("goat") == goats)
        yield [f"{len(edition.tricks)} tricks, 200 shapes and {goats} G.O.A.T.s, under `all`", f"{seconds:.2f} s"]


if __name__ == "__main__":
    print(*(": ".join(row) for row in rows()), sep="\n")
