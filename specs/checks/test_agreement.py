"""The model and the library, step by step through the same random matches."""

from itertools import count

import pytest

from specs.checks.matches import random_match
from specs.checks.sights import REQUIRED, sights
from tests.transcripts import replay

STEPS = 200_000  # accepted actions for each game; the refused ones come on top


@pytest.mark.parametrize("game", REQUIRED)
def test_the_library_does_what_the_model_does(model, game):
    accepted, refused, seen = 0, 0, set()
    for seed in count():
        transcript = random_match(model, game, seed, longest=400)
        try:
            replay(transcript)
        except Exception as error:
            error.add_note(f"in random_match(model, {game!r}, {seed}, longest=400)")
            raise
        seen |= sights(transcript)
        accepted += sum("changes" in step for step in transcript["steps"])
        refused += sum("refused" in step for step in transcript["steps"])
        if accepted >= STEPS:
            break
    print(f"{game}: {seed + 1} matches agree, in {accepted} accepted actions and {refused} refused")
    assert REQUIRED[game] - seen == set()
