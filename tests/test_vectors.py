"""The library replays the vectors that the Lean model wrote. No Lean is needed."""

import copy
import json
from pathlib import Path

import pytest

from tests.transcripts import replay

VECTORS = Path(__file__).resolve().parents[1] / "specs" / "vectors"
MATCHES = {
    game: json.loads((VECTORS / f"{game}.json").read_text(encoding="utf-8"))["matches"]
    for game in ("combo", "sk8combo")
}


@pytest.mark.parametrize(("game", "number"), [(game, n) for game in MATCHES for n in range(len(MATCHES[game]))])
def test_the_library_does_what_the_model_did(game, number):
    replay(MATCHES[game][number])


@pytest.mark.parametrize("game", MATCHES)
@pytest.mark.parametrize(("key", "wrong"), [("refused", "no rule"), ("legal", ["pass"]), ("changes", {"round": 0})])
def test_a_difference_is_noticed(game, key, wrong):
    transcript = copy.deepcopy(next(match for match in MATCHES[game] if any(key in step for step in match["steps"])))
    [*_, last] = (step for step in transcript["steps"] if key in step)
    last[key] = wrong
    with pytest.raises(AssertionError, match="step"):
        replay(transcript)
