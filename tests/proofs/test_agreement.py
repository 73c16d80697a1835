"""The model is a port like any other, and leaves nothing out."""

import pytest

from cardrules import testing
from tools.vectors.lean import built_model


@pytest.mark.parametrize("game", ["combo", "sk8combo"])
def test_the_library_does_what_the_model_does(game):
    report = testing.conform(game, [built_model()], matches=720, seed=1)
    print(report)
    assert (report.matches, report.not_compared) == (720, {})
