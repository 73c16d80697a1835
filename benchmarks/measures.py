"""Each ratio that is reported, and the point at which the guard fails: about half the speed that was reached."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from .imports import import_times
from .peers import BASELINE, PEERS
from .timing import best_times
from .workloads import WORKLOADS

UNITS = {
    BASELINE: "baseline speeds",
    "empty call": "empty calls",
    "combo step": "Combo steps",
    "sk8combo step": "SK8COMBO steps",
    "import attrs": "imports of attrs",
}


class Measure(NamedTuple):
    """Against the baseline the ratio is a speed, so higher is better. Against anything else it is a cost."""

    title: str
    work: str
    against: str
    guard: float

    @property
    def unit(self) -> str:
        return UNITS[self.against]

    @property
    def bound(self) -> str:
        return f"{'at least' if self.against == BASELINE else 'at most'} {self.guard:g}"

    def ratio(self, times: Mapping[str, float]) -> float:
        cost = times[self.work] / times[self.against]
        return 1 / cost if self.against == BASELINE else cost

    def holds(self, times: Mapping[str, float]) -> bool:
        return self.ratio(times) >= self.guard if self.against == BASELINE else self.ratio(times) <= self.guard


MEASURES = [
    Measure("Combo step, 2 players", "combo step", BASELINE, 0.3),
    Measure("SK8COMBO step, 3 players", "sk8combo step", BASELINE, 0.18),
    Measure("Combo batch step, 4,096 games", "batch step", BASELINE, 7),
    Measure("The same, with the mover's observation", "observed batch step", BASELINE, 3),
    Measure("Chain check, lines from play", "chain check", "empty call", 15),
    Measure("Chain check, 18 cards", "chain check of 18", "empty call", 16),
    Measure("Combo `view`", "combo view", "combo step", 6),
    Measure("Combo `view`, the first of a round", "combo cold view", "combo step", 14),
    Measure("Combo `sample_state`", "combo sample", "combo step", 24),
    Measure("SK8COMBO `view`", "sk8combo view", "sk8combo step", 13),
    Measure("SK8COMBO `view`, the first of a round", "sk8combo cold view", "sk8combo step", 26),
    Measure("SK8COMBO `sample_state`", "sk8combo sample", "sk8combo step", 40),
    Measure("`score_row`, House rows", "house row", "sk8combo step", 4),
    Measure("`score_row`, the large edition's worst row", "worst row", "sk8combo step", 550),
    Measure("`import cardrules.combo`", "import cardrules.combo", "import attrs", 3),
]


def timed(measures: Sequence[Measure], rounds: int, seconds: float, peers: Iterable[str] = ()) -> dict[str, float]:
    """The time of one operation of all that these measures compare."""
    names = {*peers, *(name for measure in measures for name in (measure.work, measure.against))}
    works = {name: set_up() for name, set_up in (PEERS | WORKLOADS).items() if name in names}
    return best_times(works, rounds, seconds) | (import_times(rounds) if "import attrs" in names else {})
