"""Putting requests to a port, and finding the first answer that is wrong."""

import json
from collections import Counter
from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple

from .._core.wording import quoted
from .process import Answer, BrokenPort, Port, Request


class Difference(NamedTuple):
    path: tuple[str | int, ...]
    expected: Any
    got: Any

    @property
    def key(self) -> str:
        return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.path)[1:]


class Mismatch(NamedTuple):
    """A wrong answer, which came `at` so many requests after the set-up."""

    at: int
    expected: Answer
    got: Answer
    difference: Difference


class Comparison:
    """It keeps count of what was compared, and of what the port left out."""

    def __init__(self, port: Port) -> None:
        self.port = port
        self.matches = self.answers = 0
        self.not_compared: Counter[str] = Counter()

    def first_mismatch(self, exchanges: Iterable[tuple[Request, Answer]]) -> Mismatch | None:
        """Play one match. Its first request is the set-up."""
        for at, (request, expected) in enumerate(exchanges):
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
            if difference := self._judge(expected, got):
                return Mismatch(at, expected, got, difference)
        return None

    def _judge(self, expected: Answer, got: Answer) -> Difference | None:
        if ("refused" in expected) != ("refused" in got):
            return Difference(("refused",), expected.get("refused", "no refusal"), got.get("refused", "no refusal"))
        if "refused" in got and got["refused"] is None:
            self.not_compared["the rule of a refusal"] += 1
            return None
        return self._difference((), expected, got)

    def _difference(self, path: tuple[str | int, ...], expected: Any, got: Any) -> Difference | None:
        if isinstance(expected, dict) and isinstance(got, dict):
            for key in sorted(expected.keys() ^ got.keys()):
                name = ".".join([*(part for part in path if isinstance(part, str)), key])
                note = f"{name}, which is left out" if key in expected else f"{quoted(name)}, which is unknown"
                self.not_compared[note] += 1
            unequal = [
                (key, value, got[key]) for key, value in expected.items() if key in got and not _same(value, got[key])
            ]
        elif isinstance(got, list) and path[-1] in ("legal", "legal_actions"):
            return None if expected == sorted(got, key=str) else Difference(path, expected, got)
        elif isinstance(got, list) and _is_nested(expected) and len(expected) == len(got):
            unequal = list(zip(count(), expected, got))
        else:
            return None if _same(expected, got) else Difference(path, expected, got)
        return next(filter(None, (self._difference((*path, key), *pair) for key, *pair in unequal)), None)


def _same(expected: object, got: object) -> bool:
    """To Python alone, true is 1. So an object is never passed whole, and a list of numbers is searched."""
    if expected != got or isinstance(got, dict):
        return False
    return bool not in map(type, got) if isinstance(got, list) else isinstance(expected, bool) == isinstance(got, bool)


def _is_nested(items: object) -> bool:
    return isinstance(items, list) and any(isinstance(item, list | dict) for item in items)


def _checked(answer: Answer, request: Request) -> Answer:
    """The least that a port must say."""
    if "error" in answer:
        raise BrokenPort(f"the port answered with the error {json.dumps(answer['error'])[:1000]}")
    if isinstance(request, str) and "unsupported" in answer:
        raise BrokenPort("the port answered 'unsupported' to an action, which it must accept or refuse")
    if "unsupported" in answer or (isinstance(request, str) and "refused" in answer):
        return answer
    if isinstance(request, dict) and "seat" in request:
        return answer
    if not isinstance(answer.get("state"), dict) or not isinstance(answer.get("legal"), list):
        raise BrokenPort("the port's answer must have the object 'state' and the list 'legal'")
    for key in ("to_act", "scores", "winners"):
        if key not in answer["state"]:
            raise BrokenPort(f"the port's state lacks the key {key!r}, which may not be left out")
    return answer
