from xml.etree import ElementTree

from cardrules.simulation.plots import Scale, bar, histogram


def test_a_bar_runs_from_zero_and_its_whisker_spans_the_interval():
    scale = Scale.over([None, -2, 6])
    zero, box, whisker, *_ = ElementTree.fromstring(bar(scale, -1, -2, 2))
    assert (zero.get("x1"), box.get("x"), box.get("width")) == ("25.00%", "12.50%", "12.50%")
    assert (whisker.get("x1"), whisker.get("x2")) == ("0.00%", "50.00%")
    assert Scale.over([0, None]).at(0) == 0


def test_a_histogram_loses_nothing_and_keeps_losses_apart():
    boxes = ElementTree.fromstring(histogram([(-1, 2), (0, 1), (4, 3), (99, 1)], "points")).findall("rect")
    shown = {box.findtext("title"): float(box.get("height")) for box in boxes if float(box.get("height"))}
    assert shown == {"-5 to -1: 2": 85, "0 to 4: 4": 170, "95 to 99: 1": 42.5}
