"""Matches played by the model alone, written down as the transcripts of `specs/vectors/README.md`."""

from collections.abc import Iterator
from random import Random

from specs.checks.chance import TABLES
from specs.checks.lean import Model


class Recorder:
    """Puts actions to the model and writes down its answers."""

    def __init__(self, model: Model, setup: dict) -> None:
        self._model = model
        answer = model.ask(setup)
        self.state, self.legal = answer["state"], sorted(answer["legal"])
        self.transcript = {"setup": setup, "state": self.state, "legal": self.legal, "steps": []}

    def offer(self, action: str | dict) -> None:
        step = {"action": action} if isinstance(action, str) else dict(action)
        answer = self._model.ask(action)
        if "refused" in answer:
            step["refused"] = answer["refused"]
        else:
            step["changes"] = {key: value for key, value in answer["state"].items() if value != self.state[key]}
            step["legal"] = sorted(answer["legal"])
            self.state, self.legal = answer["state"], step["legal"]
        self.transcript["steps"].append(step)


def random_match(model: Model, game: str, seed: int, longest: int) -> dict:
    """A match with stray actions mixed in, until a little after its end or for `longest` steps."""
    rng = Random(f"{game} {seed}")
    table = TABLES[game](rng)
    match = Recorder(model, table.setup)
    for _ in range(longest):
        if match.state["phase"] == "over":
            match.offer(table.stray(match.state))
            if rng.random() < 0.5:
                break
        elif rng.random() < 0.25:
            match.offer(table.stray(match.state))
        elif match.legal:
            match.offer(table.move(match.legal))
        else:
            match.offer(table.shuffle(match.state["to_shuffle"]))
    return match.transcript


def played_again(model: Model, transcript: dict) -> dict:
    """What the model says today to the same set-up and actions."""
    match = Recorder(model, transcript["setup"])
    for step in transcript["steps"]:
        match.offer(step["action"] if "action" in step else {"backwards": step["backwards"]})
    return match.transcript


def accepted_steps(transcript: dict) -> Iterator[tuple[dict, str, dict]]:
    """Each accepted action, with the whole state before and after it."""
    before = transcript["state"]
    for step in transcript["steps"]:
        if "changes" in step:
            after = before | step["changes"]
            yield before, step.get("action") or step["backwards"], after
            before = after
