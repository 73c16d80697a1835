"""Putting requests to a port, and finding the first answer that is wrong."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

from .._core.wording import listed, quoted
from .process import Answer, BrokenPort, Port, Request

Path: TypeAlias = tuple[str | int, ...]
Difference: TypeAlias = tuple[Path, Any, Any]  # where in an answer, the right value, and the port's


class Mismatch(NamedTuple):
    """The requests from a set-up on, of which the last got a wrong answer."""

    requests: tuple[Request, ...]
    expected: Answer
    got: Answer
    difference: Difference

    @property
    def moves(self) -> list[str]:
        return [request for request in self.requests if isinstance(request, str)]

    @property
    def key(self) -> str:
        return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.difference[0])[1:]


class Comparison:
    """It keeps count of what was compared, and of what the port left out."""

    def __init__(self, port: Port) -> None:
        self.port = port
        self.matches = self.answers = 0
        self.not_compared: Counter[str] = Counter()

    def first_mismatch(self, exchanges: Iterable[tuple[Request, Answer]]) -> Mismatch | None:
        """Play one match. Its first request is the set-up."""
        requests: list[Request] = []
        for at, (request, expected) in enumerate(exchanges):
            requests.append(request)
            try:
                got = _checked(self.port(request), request)
            except BrokenPort as error:
                raise BrokenPort(f"{error}. The request was {json.dumps(request)}") from None
            if "unsupported" in got:
                what = "what a seat sees" if at else "a set-up"
                self.not_compared[f"{what}, which is unsupported: {quoted(got['unsupported'])}"] += 1
                if at:
                    continue
                return None
            self.matches += at == 0
            self.answers += 1
            if difference := next(self._differences((), expected, got), None):
                return Mismatch(tuple(requests), expected, got, difference)
        return None

    def _differences(self, path: Path, expected: Any, got: Any) -> Iterator[Difference]:
        if not path and ("refused" in expected) != ("refused" in got):
            yield ("refused",), expected.get("refused", "no refusal"), got.get("refused", "no refusal")
        elif path == ("refused",) and got is None:
            self.not_compared["the rule of a refusal"] += 1
        elif isinstance(expected, dict) and isinstance(got, dict):
            for key in expected.keys() ^ got.keys():
                name = ".".join([*(part for part in path if isinstance(part, str)), key])
                note = f"{name}, which is left out" if key in expected else f"{quoted(name)}, which is unknown"
                self.not_compared[note] += 1
            for key, value in expected.items():
                if key in got:
                    yield from self._differences((*path, key), value, got[key])
        elif isinstance(got, list) and path[-1] in ("legal", "legal_actions"):
            if expected != sorted(got, key=str):
                yield path, expected, got
        elif isinstance(got, list) and _is_nested(expected) and len(expected) == len(got):
            for place, value in enumerate(expected):
                yield from self._differences((*path, place), value, got[place])
        elif not _same(expected, got):
            yield path, expected, got


def _same(expected: object, got: object) -> bool:
    """To Python alone, true is 1. So a list of numbers is searched."""
    if expected != got:
        return False
    return bool not in map(type, got) if isinstance(got, list) else isinstance(expected, bool) == isinstance(got, bool)


def _is_nested(items: object) -> bool:
    return isinstance(items, list) and any(isinstance(item, list | dict) for item in items)


def _checked(answer: Answer, request: Request) -> Answer:
    """The least that a port must say."""
    if len(kinds := sorted(answer.keys() & {"error", "events", "refused", "state", "unsupported"})) > 1:
        raise BrokenPort(f"the port's answer has the keys {listed(kinds)}; leave out those that do not apply")
    if "error" in answer:
        raise BrokenPort(f"the port answered with the error {json.dumps(answer['error'])[:1000]}")
    if isinstance(request, str) and "unsupported" in answer:
        raise BrokenPort("the port answered 'unsupported' to an action, which it must accept or refuse")
    if not isinstance(request, str) and "refused" in answer:
        raise BrokenPort("the port answered 'refused' to a request that is not an action; it may answer 'unsupported'")
    if "refused" in answer or "unsupported" in answer or (not isinstance(request, str) and "seat" in request):
        return answer
    if not isinstance(answer.get("state"), dict) or not isinstance(answer.get("legal"), list):
        raise BrokenPort("the port's answer must have the object 'state' and the list 'legal'")
    for key in ("to_act", "scores", "winners"):
        if key not in answer["state"]:
            raise BrokenPort(f"the port's state lacks the key {key!r}, which may not be left out")
    return answer
