"""The runner and the vectors catch every wrong port, and pass the right ones: `make conform`."""

from statistics import median

import pytest

from cardrules import testing
from cardrules.conformance.comparing import Comparison
from cardrules.conformance.matches import MATCHES
from cardrules.conformance.runner import compare
from tools.vectors import files
from tools.vectors.lean import SPECS
from tools.vectors.wrong_ports import catalogue, default_match, port

THIRD = MATCHES // 3


@pytest.mark.parametrize("game", ["combo", "sk8combo"])
def test_the_vectors_and_the_runner_each_pass_the_right_port_and_catch_every_wrong_one(game):
    """To save time, the run leaves out the thirds before the first in which a vector catches the port."""
    vectors = [(vector["number"] // THIRD, list(files.exchanges_of(vector))) for vector in files.load(game)]
    vectors.sort(key=lambda vector: (vector[0], len(vector[1])))

    def third_that_catches(edits):
        comparison = Comparison(port(game, edits))
        return next((third for third, exchanges in vectors if comparison.first_mismatch(exchanges)), None)

    right = compare(port(game, []), (default_match(game, number) for number in range(MATCHES)), seed=0)
    assert (right.passed, right.not_compared, third_that_catches([])) == (True, {}, None), str(right)
    lengths, blamed = [], []
    for wrong in catalogue(game)["wrong"]:
        third = third_that_catches(wrong["edits"])
        assert third is not None, f"the vectors miss: {wrong['fault']}"
        matches = (default_match(game, number) for number in (0, *range(max(third * THIRD, 1), MATCHES)))
        report = compare(port(game, wrong["edits"]), matches, seed=0)
        assert report.mismatch, f"the runner misses: {wrong['fault']}"
        lengths.append(len(report.mismatch.moves))
        blamed.append(wrong["rule"] in report.rules[:5])
    print(f"{game}: {len(lengths)} caught, {sum(blamed)} blamed in five, a median of {median(lengths)} moves")
    assert sum(blamed) >= 0.8 * len(blamed)
    assert median(lengths) <= 25


def test_the_javascript_port_passes():
    report = testing.conform("combo", ["node", SPECS.parent / "examples" / "port.mjs"])
    assert report.matches == MATCHES
    assert [what.partition(",")[0] for what in report.not_compared] == ["what a seat sees"]
