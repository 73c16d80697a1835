"""Each ratio that is reported, and the point at which the guard fails: about half its speed, or its target."""

from typing import NamedTuple

from .environments import WORKLOADS as ENVIRONMENTS
from .imports import import_timer
from .peers import BASELINE, PEERS
from .timing import Timer, compare, timer
from .workloads import WORKLOADS

SPEEDS = {BASELINE: "baseline speeds", "find_chain": "`find_chain` speeds"}
UNITS = SPEEDS | {
    "empty call": "empty calls",
    "combo step": "Combo steps",
    "sk8combo step": "SK8COMBO steps",
    "import attrs": "imports of attrs",
}


class Measure(NamedTuple):
    """Against one of `SPEEDS` the ratio is a speed, so higher is better. Against anything else it is a cost."""

    title: str
    work: str
    against: str
    guard: float

    @property
    def unit(self) -> str:
        return UNITS[self.against]

    @property
    def bound(self) -> str:
        return f"{'at least' if self.against in SPEEDS else 'at most'} {self.guard:g}"

    def take(self, pairs: int) -> float:
        cost = compare(timer_of(self.work), timer_of(self.against), pairs).cost
        return 1 / cost if self.against in SPEEDS else cost

    def allows(self, ratio: float) -> bool:
        return ratio >= self.guard if self.against in SPEEDS else ratio <= self.guard


def timer_of(name: str) -> Timer:
    return (
        import_timer(name.split()[1])
        if name.startswith("import ")
        else timer((PEERS | WORKLOADS | ENVIRONMENTS)[name]())
    )


MEASURES = [
    Measure("Combo step, 2 players", "combo step", BASELINE, 0.27),
    Measure("SK8COMBO step, 3 players", "sk8combo step", BASELINE, 0.15),
    Measure("Chain check, lines from play", "chain check", "empty call", 15),
    Measure("Chain check, 18 cards", "chain check of 18", "empty call", 16),
    Measure("`has_chain`, lines from play", "has_chain", "find_chain", 4),
    Measure("Combo `view`", "combo view", "combo step", 5),
    Measure("Combo `view`, the first of a round", "combo cold view", "combo step", 15),
    Measure("Combo `sample_state`", "combo sample", "combo step", 24),
    Measure("SK8COMBO `view`", "sk8combo view", "sk8combo step", 4),
    Measure("SK8COMBO `view`, the first of a round", "sk8combo cold view", "sk8combo step", 14),
    Measure("SK8COMBO `sample_state`", "sk8combo sample", "sk8combo step", 42),
    Measure("`simulate`, a match of three quick bots at SK8COMBO", "sk8combo simulation", "sk8combo step", 1900),
    Measure("`score_row`, House rows", "house row", "sk8combo step", 2.5),
    Measure("`score_row`, a large edition's worst row, scored again", "worst row", "sk8combo step", 320),
    Measure("Combo PettingZoo step, with `last()`", "combo environment", "combo step", 25),
    Measure("SK8COMBO PettingZoo step, with `last()`", "sk8combo environment", "sk8combo step", 25),
    Measure("`import cardrules.combo`", "import cardrules.combo", "import attrs", 3),
]
