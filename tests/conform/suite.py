"""The runner and the vectors catch every wrong port, and pass the right ones: `make conform`."""

import sys
import time
from statistics import median

import pytest

from cardrules import testing
from cardrules.conformance.comparing import Comparison
from cardrules.conformance.matches import MATCHES
from cardrules.conformance.runner import compare
from tools.vectors import files
from tools.vectors.lean import SPECS
from tools.vectors.wrong_ports import FOLDER, catalogue, default_match, port

each_game = pytest.mark.parametrize("game", ["combo", "sk8combo"])


@each_game
def test_the_runner_catches_each_wrong_port_with_a_report_to_act_on(game):
    lengths, blamed, missed = [], [], []
    for wrong in catalogue(game)["wrong"]:
        matches = (default_match(game, number) for number in range(MATCHES))
        if found := compare(port(game, wrong["edits"]), matches, seed=0).disagreement:
            lengths.append(len(found.moves))
            blamed.append(wrong["rule"] in found.rules[:5])
        else:
            missed.append(f"{wrong['rule']}: {wrong['fault']}")
    print(f"{game}: {len(lengths)} caught, {sum(blamed)} blamed in five, a median of {median(lengths)} moves")
    assert missed == []
    assert sum(blamed) >= 0.8 * len(blamed)
    assert median(lengths) <= 25


@each_game
def test_the_vectors_catch_each_wrong_port_and_pass_the_right_one(game):
    vectors = sorted((list(files.exchanges_of(vector)) for vector in files.load(game)), key=len)

    def is_caught(edits):
        return any(map(Comparison(port(game, edits)).first_mismatch, vectors))

    assert not is_caught([])
    assert [wrong["fault"] for wrong in catalogue(game)["wrong"] if not is_caught(wrong["edits"])] == []


@each_game
def test_the_plain_python_port_passes_in_full(game):
    start = time.monotonic()
    report = testing.conform(game, [sys.executable, FOLDER / f"{game}.py"])
    print(f"{report} That took {time.monotonic() - start:.0f} s.")
    assert (report.matches, report.not_compared) == (MATCHES, {})


def test_the_javascript_port_passes():
    report = testing.conform("combo", ["node", SPECS.parent / "examples" / "port.mjs"])
    assert report.matches == MATCHES
    assert [what.partition(",")[0] for what in report.not_compared] == ["what a seat sees"]
