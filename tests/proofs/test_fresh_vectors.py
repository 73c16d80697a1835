"""The committed vectors are what the model says today, and still show everything."""

import json

import pytest

from tools.vectors import write as vectors
from tools.vectors.matches import played_again
from tools.vectors.sights import REQUIRED, sights


@pytest.mark.parametrize("game", REQUIRED)
def test_the_vectors_are_not_stale(model, game):
    matches = json.loads(vectors.path(game).read_text(encoding="utf-8"))["matches"]
    for transcript in matches:
        assert played_again(model, transcript) == transcript, "run `make vectors`"
    assert REQUIRED[game].difference(*map(sights, matches)) == set(), "run `make vectors`"
