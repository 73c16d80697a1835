"""The tables of docs/performance.md, from one run: python -m benchmarks.report."""

import platform
from collections.abc import Iterable

from cardrules import combo, sk8combo

from . import growth, scoring, tables
from .measures import MEASURES, Measure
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


def cells(measure: Measure, *after: str) -> list[str]:
    return [measure.title, f"{measure.take(pairs=100):.3g}", *after]


def main() -> None:
    print(f"{platform.python_implementation()} {platform.python_version()} on {platform.machine()}")
    show(["measure", "ratio", "in", "guard"], (cells(each, each.unit, each.bound) for each in MEASURES))
    show(["peer", "baseline speeds"], (cells(Measure(peer, peer, BASELINE, 0)) for peer in PEERS))
    show(
        ["measure", "Combo", "SK8COMBO"],
        ([title, *(format(of(game), form) for game in (combo, sk8combo))] for title, (of, form) in GROWTH.items()),
    )
    show(["edition", "its slowest row"], scoring.rows())
    print(f"\nThe slow aid card: {scoring.slow_aid_card():,.0f} steps")
    print(f"A score sheet whose lines are ten times as long: {growth.ruled_sheet():.1f} times the time")
    show(["tables", "Combo", "SK8COMBO", "guard"], tables.rows())


if __name__ == "__main__":
    main()
