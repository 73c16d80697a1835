"""The model and the library, step by step through the same random matches."""

from collections import Counter
from itertools import count

import pytest

from tests.transcripts import replay
from tools.vectors.matches import random_match
from tools.vectors.sights import REQUIRED, sights

STEPS = 200_000  # accepted actions for each game; the refused ones come on top
WATCHED = 0.05  # the share of them at which events and views are compared too


@pytest.mark.parametrize("game", REQUIRED)
def test_the_library_does_what_the_model_does(model, game):
    counts, seen = Counter(), set()
    for seed in count():
        transcript = random_match(model, game, seed, longest=400, watched=WATCHED)
        try:
            replay(transcript)
        except Exception as error:
            error.add_note(f"in random_match(model, {game!r}, {seed}, longest=400, watched={WATCHED})")
            raise
        seen |= sights(transcript)
        counts.update(key for step in transcript["steps"] for key in step)
        if counts["changes"] >= STEPS:
            break
    print(f"{game}: {seed + 1} matches agree, in {counts['changes']} accepted actions and {counts['refused']} refused")
    print(f"{game}: events and views agree after {counts['seen']} of them")
    assert REQUIRED[game] - seen == set()
