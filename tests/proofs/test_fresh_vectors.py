"""The committed vectors and move counts are what the model says today."""

import pytest

from cardrules.conformance.comparing import Comparison
from tools.vectors import counts, files


@pytest.mark.parametrize("game", ["combo", "sk8combo"])
def test_the_vectors_are_not_stale(model, game):
    comparison = Comparison(model)
    for vector in files.load(game):
        assert comparison.first_mismatch(files.exchanges_of(vector)) is None, "run `make vectors`"
    assert not comparison.not_compared


def test_the_model_and_the_library_count_the_published_sequences():
    assert counts.by_model() == counts.load(), "run `make vectors`"
    for entry in counts.load():
        assert counts.by_library(entry, len(entry["counts"])) == entry["counts"]
