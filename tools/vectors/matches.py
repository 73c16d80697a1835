"""Matches played by the model alone, written down as the transcripts of `specs/vectors/README.md`."""

from collections.abc import Iterable, Iterator
from random import Random

from tools.vectors.chance import TABLES
from tools.vectors.lean import Model


def changes(old: dict, new: dict) -> dict:
    return {key: value for key, value in new.items() if value != old[key]}


class Recorder:
    """Puts actions to the model and writes down its answers."""

    def __init__(self, model: Model, setup: dict) -> None:
        self._model = model
        answer = model.ask(setup)
        self.state, self.legal = answer["state"], sorted(answer["legal"])
        self.transcript = {"setup": setup, "state": self.state, "legal": self.legal, "steps": []}

    def offer(self, action: str | dict, viewers: Iterable[int | None] = ()) -> None:
        """If the action is accepted, also write down what these viewers then know."""
        step = {"action": action} if isinstance(action, str) else dict(action)
        answer = self._model.ask(action)
        if "refused" in answer:
            step["refused"] = answer["refused"]
        else:
            step["changes"] = changes(self.state, answer["state"])
            step["legal"] = sorted(answer["legal"])
            self.state, self.legal = answer["state"], step["legal"]
            if seen := [self._seen_by(seat) for seat in viewers]:
                step["seen"] = seen
        self.transcript["steps"].append(step)

    def _seen_by(self, seat: int | None) -> dict:
        answer = self._model.ask({"seat": seat})
        for view in (answer["view"], answer["without_recall"]):
            view["legal_actions"].sort()
        return answer | {"without_recall": changes(answer["view"], answer["without_recall"])}


def three_viewers(rng: Random, players: int, mover: int | None) -> list[int | None]:
    """The mover (at a shuffle, any seat), one rival and a spectator."""
    seat = rng.randrange(players) if mover is None else mover
    return [seat, (seat + rng.randrange(1, players)) % players, None]


def random_match(model: Model, game: str, seed: int, longest: int, watched: float) -> dict:
    """A match with stray actions mixed in, until a little after its end or for `longest` steps.

    The share `watched` of the steps also have events and views. Changing it leaves the actions as they are.
    """
    rng, watcher = Random(f"{game} {seed}"), Random(seed)
    table = TABLES[game](rng)
    match = Recorder(model, table.setup)
    for _ in range(longest):
        players, mover = table.setup["players"], match.state["to_act"]
        viewers = three_viewers(watcher, players, mover) if watcher.random() < watched else []
        if match.state["phase"] == "over":
            match.offer(table.stray(match.state))
            if rng.random() < 0.5:
                break
        elif rng.random() < 0.25:
            match.offer(table.stray(match.state))
        elif match.legal:
            match.offer(table.move(match.legal), viewers)
        else:
            match.offer(table.shuffle(match.state["to_shuffle"]), viewers)
    return match.transcript


def played_again(model: Model, transcript: dict) -> dict:
    """What the model says today to the same set-up and actions."""
    match = Recorder(model, transcript["setup"])
    for step in transcript["steps"]:
        viewers = [seen["view"]["seat"] for seen in step.get("seen", ())]
        match.offer(step["action"] if "action" in step else {"backwards": step["backwards"]}, viewers)
    return match.transcript


def accepted_steps(transcript: dict) -> Iterator[tuple[dict, dict, dict]]:
    """Each accepted step, with the whole state before and after it."""
    before = transcript["state"]
    for step in transcript["steps"]:
        if "changes" in step:
            after = before | step["changes"]
            yield before, step, after
            before = after
