import re
from xml.etree import ElementTree

import attrs

from cardrules.simulation import simulate
from cardrules.simulation.page import page
from cardrules.simulation.sections import Line, Section, of_report


def plots(*lines):
    text = page("Title", [], [Section("Table", head=["name"], lines=lines)])
    return [ElementTree.fromstring(plot) for plot in re.findall("<svg.*?</svg>", text)]


def test_a_bar_runs_from_zero_and_its_whisker_spans_the_interval():
    (zero, box, whisker, *_), _ = plots(Line(["a"], -1, -2, 2), Line(["b"], 6))
    assert (zero.get("x1"), box.get("x"), box.get("width")) == ("25.00%", "12.50%", "12.50%")
    assert (whisker.get("x1"), whisker.get("x2")) == ("0.00%", "50.00%")
    assert [len(plot) for plot in plots(Line(["a"], 0), Line(["b"]))] == [2, 1]


def test_the_spread_of_points_loses_nothing_and_keeps_losses_apart():
    report = simulate("sk8combo", 2, matches=1)
    points = attrs.evolve(report.points, lowest=-1, highest=99, counts=((-1, 2), (0, 1), (4, 3), (99, 2)))
    sections = {each.title: each for each in of_report(attrs.evolve(report, points=points), ["quick"] * 2, 10_000)}
    lines = sections["Spread of points"].lines
    assert {line.cells[0]: line.value for line in lines if line.value} == {
        "-10 to -1": 0.25,
        "0 to 9": 0.5,
        "90 to 99": 0.25,
    }
    assert len(lines) == 11
