"""The tables of docs/performance.md, from one run: python -m benchmarks.report."""

import platform
from collections.abc import Iterable

from cardrules import combo, sk8combo

from . import growth
from .measures import MEASURES, timed
from .peers import BASELINE, PEERS

GROWTH = {
    "A step at move 100,000, over one at move 100": (growth.late_step, ".2f"),
    "Bytes added by a million steps": (growth.memory_growth, ","),
    "Bytes for each state that is kept": (growth.bytes_per_state, ".0f"),
    "Reading and replaying a record ten times as long": (growth.long_record, ".1f"),
}


def show(header: list[str], rows: Iterable[list[str]]) -> None:
    print()
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")


def main() -> None:
    times = timed(MEASURES, rounds=15, seconds=0.1, peers=PEERS)
    print(f"{platform.python_implementation()} {platform.python_version()} on {platform.machine()}")
    show(
        ["measure", "µs", "ratio", "in", "guard"],
        ([m.title, f"{times[m.work] * 1e6:,.2f}", f"{m.ratio(times):.3g}", m.unit, m.bound] for m in MEASURES),
    )
    show(
        ["peer", "steps a second", "baseline speeds"],
        ([peer, f"{1 / times[peer]:,.0f}", f"{times[BASELINE] / times[peer]:.3f}"] for peer in PEERS),
    )
    show(
        ["measure", "Combo", "SK8COMBO"],
        ([title, *(format(of(game), form) for game in (combo, sk8combo))] for title, (of, form) in GROWTH.items()),
    )


if __name__ == "__main__":
    main()
