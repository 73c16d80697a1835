"""Write `specs/vectors/*.json` afresh from the model: `make vectors`."""

import json
from collections.abc import Iterator
from pathlib import Path

from tools.vectors.lean import SPECS, Model, running_model
from tools.vectors.matches import random_match
from tools.vectors.sights import REQUIRED, sights


def path(game: str) -> Path:
    return SPECS / "vectors" / f"{game}.json"


def pool(model: Model, game: str) -> Iterator[tuple[dict, set[str], int]]:
    """Short matches with their sights and size: 500, and then more until they show everything required."""
    missing = set(REQUIRED[game])
    for seed in range(10_000):
        if seed >= 500 and not missing:
            return
        transcript = random_match(model, game, seed, longest=60, watched=0.05)
        shown = sights(transcript)
        missing -= shown
        yield transcript, shown, len(json.dumps(transcript))
    raise RuntimeError(f"no match of {game} shows {sorted(missing)}")


def choose(model: Model, game: str) -> list[dict]:
    """A few short matches that show everything required: again and again, the one that adds most for its size."""
    candidates = list(pool(model, game))
    chosen, missing = [], set(REQUIRED[game])
    while missing:
        transcript, shown, _ = max(candidates, key=lambda candidate: len(candidate[1] & missing) / candidate[2])
        chosen.append(transcript)
        missing -= shown
    return chosen


def match_text(transcript: dict) -> str:
    """JSON with a line for each step, so that a change shows in a diff."""
    head = "".join(f'"{key}": {json.dumps(transcript[key])},\n ' for key in ("setup", "state", "legal"))
    steps = ",\n".join(f"  {json.dumps(step)}" for step in transcript["steps"])
    return f'{{{head}"steps": [\n{steps}\n]}}'


def file_text(transcripts: list[dict]) -> str:
    matches = ",\n".join(map(match_text, transcripts))
    return f'{{"format": 1, "matches": [\n{matches}\n]}}\n'


if __name__ == "__main__":
    with running_model() as running:
        for name in REQUIRED:
            path(name).write_text(file_text(choose(running, name)), encoding="utf-8")
