"""The files of specs/vectors, to and from the requests and answers that the runner compares."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from cardrules import sk8combo
from cardrules._io.codec import structure
from cardrules.conformance.library import GAMES, State
from cardrules.conformance.process import Answer, Request
from tools.vectors.lean import SPECS


def path(name: str) -> Path:
    return SPECS / "vectors" / f"{name}.json"


def load(game: str) -> list[dict]:
    return json.loads(path(game).read_text(encoding="utf-8"))["matches"]


def save(game: str, vectors: list[dict]) -> None:
    """Each step has a line, so that a change shows in a diff."""
    matches = []
    for vector in vectors:
        head = "".join(f'"{key}": {json.dumps(value)},\n ' for key, value in vector.items() if key != "steps")
        steps = ",\n".join(f"  {json.dumps(step)}" for step in vector["steps"])
        matches.append(f'{{{head}"steps": [\n{steps}\n]}}')
    path(game).write_text('{"format": 1, "matches": [\n' + ",\n".join(matches) + "\n]}\n", "utf-8", newline="\n")


def vector_of(number: int, exchanges: Iterable[tuple[Request, Answer]]) -> dict:
    (setup, start), *rest = exchanges
    state, steps = start["state"], []
    for request, answer in rest:
        if "refused" in answer:
            steps.append({"action": request, "refused": answer["refused"]})
        elif "state" in answer:
            steps.append({"action": request, "changes": changes(state, answer["state"]), "legal": answer["legal"]})
            state = answer["state"]
        else:
            bare = changes(answer["view"], answer["without_recall"])
            steps[-1].setdefault("seen", []).append(answer | {"without_recall": bare})
    return {"number": number, "setup": setup, **start, "steps": steps}


def exchanges_of(vector: dict) -> Iterator[tuple[Request, Answer]]:
    state = vector["state"]
    yield vector["setup"], {"state": state, "legal": vector["legal"]}
    for step in vector["steps"]:
        if "refused" in step:
            yield step["action"], {"refused": step["refused"]}
            continue
        state = state | step["changes"]
        yield step["action"], {"state": state, "legal": step["legal"]}
        for seen in step.get("seen", ()):
            yield {"seat": seen["view"]["seat"]}, seen | {"without_recall": seen["view"] | seen["without_recall"]}


def start_of(setup: dict) -> State:
    """The library's new match for a set-up."""
    rules, options = GAMES[setup["game"]], dict(setup["options"])
    if edition := options.get("edition"):
        tricks = [{key: value for key, value in trick.items() if key != "id"} for trick in edition["tricks"]]
        options["edition"] = structure(edition | {"tricks": tricks}, sk8combo.Edition)
    return rules.new_game(
        setup["players"], first=setup["first"], options=rules.Options(**options), manual_shuffles=True
    )


def changes(old: dict, new: dict) -> dict:
    return {key: value for key, value in new.items() if value != old[key]}
