"""The short run that CI makes: it fails when a ratio falls to about half of what was reached."""

from cardrules import combo
from cardrules.combo import _packed, rules

from .measures import MEASURES, timed


def too_slow(measures):
    """A busy machine can spoil one run, so what fails is measured once more, for longer."""
    for rounds in (5, 15):
        times = timed(measures, rounds, seconds=0.04)
        for measure in measures:
            print(f"{measure.title}: {measure.ratio(times):.3g} {measure.unit}, {measure.bound}")
        measures = [measure for measure in measures if not measure.holds(times)]
    return [measure.work for measure in measures]


def test_no_ratio_has_halved():
    assert too_slow(MEASURES) == []


def test_the_guard_stops_a_naive_chain_checker(monkeypatch):
    def naive(line, cross_lanes):
        return combo.has_chain(_packed.unpack_line(line), cross_lanes=cross_lanes)

    monkeypatch.setattr(rules, "chain_bits", naive)
    affected = ["combo step", "chain check"]
    assert too_slow([measure for measure in MEASURES if measure.work in affected]) == affected
