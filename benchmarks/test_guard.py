"""The short run that CI makes: it fails when a ratio falls to about half of what was reached."""

from cardrules import combo
from cardrules.combo import rules
from cardrules.combo._fast import lines

from . import batches, growth, scoring, tables
from .measures import MEASURES


def holds(measure, pairs):
    ratio = measure.take(pairs)
    print(f"{measure.title}: {ratio:.3g} {measure.unit}, {measure.bound}")
    return measure.allows(ratio)


def too_slow(measures):
    """A busy machine can spoil one run, so what fails is measured once more, for longer."""
    return [measure.work for measure in measures if not (holds(measure, 15) or holds(measure, 45))]


def test_no_ratio_has_halved():
    assert too_slow(MEASURES) == []


def test_the_guard_stops_a_naive_chain_checker(monkeypatch):
    def naive(line, cross_lanes):
        return combo.find_chain(lines.unpack_line(line), cross_lanes=cross_lanes)

    monkeypatch.setattr(rules, "holds_chain", naive)
    monkeypatch.setattr(lines, "holds_chain", naive)
    affected = ["combo step", "chain check", "has_chain"]
    assert too_slow([measure for measure in MEASURES if measure.work in affected]) == affected


def test_an_aid_card_of_loose_combos_is_quick():
    assert scoring.slow_aid_card() < 700_000 or scoring.slow_aid_card() < 700_000


def test_a_sheets_cost_grows_no_faster_than_its_lines():
    assert growth.ruled_sheet() < 15 or growth.ruled_sheet() < 15


def test_a_table_costs_as_little_late_as_early():
    assert tables.too_costly() == [] or tables.too_costly(pairs=27) == []


def test_no_batch_has_lost_half_its_speed():
    assert batches.too_slow() == []
