"""What a run found, for a person and as JSON."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from .._core import limits
from .._core.rulebook import rule
from .._core.wording import listed, plural
from .comparing import Difference
from .process import Answer, Request

_WIDEST = 2_000  # characters of one value


@attrs.frozen
class Disagreement:
    """A short match whose last `request` gets the wrong answer. `rules` are the ids to blame, likeliest first."""

    setup: dict[str, Any]
    moves: tuple[str, ...]
    request: Request
    difference: Difference
    expected: Answer
    got: Answer
    rules: tuple[str, ...]


@attrs.frozen
class Report:
    """`not_compared` counts each thing that the port left out."""

    game: str
    seed: int
    matches: int
    answers: int
    not_compared: Mapping[str, int]
    disagreement: Disagreement | None

    @property
    def passed(self) -> bool:
        return self.disagreement is None

    def to_data(self) -> dict[str, Any]:
        data: dict[str, Any] = {"passed": self.passed} | attrs.asdict(self, recurse=False)
        data["seed"] = self.seed if abs(self.seed) <= limits.STORED_NUMBER else str(self.seed)  # JavaScript rounds it
        if found := data.pop("disagreement"):
            data |= attrs.asdict(found, recurse=False)
            data["key"] = data.pop("difference").key
        return data

    def __str__(self) -> str:
        run = f"{self.answers:,} answers in {self.matches:,} {'match' if self.matches == 1 else 'matches'}"
        verdict = (
            f"agrees with the rules of {self.game} on" if self.passed else f"breaks the rules of {self.game}, after"
        )
        lines = [
            f"The port {verdict} {run}, from seed {self.seed}.",
            *(_told(self.disagreement) if self.disagreement else ()),
        ]
        if self.not_compared:
            lines += ["", "Not compared:"]
            lines += [f"  {what} ({plural(times, 'time')})" for what, times in sorted(self.not_compared.items())]
        return "\n".join(lines)


def _told(found: Disagreement) -> Iterator[str]:
    yield from ("", f"Set-up: {json.dumps(found.setup)}")
    yield from (f"{number:>4}. {move}" for number, move in enumerate(found.moves, 1))
    request = f"move {len(found.moves)}" if isinstance(found.request, str) else json.dumps(found.request)
    (_, expected, got), key = found.difference, found.difference.key
    yield from ("", f"In the answer to {request if found.moves else 'the set-up'}, {key} differs.")
    if key == "legal":
        right, given = Counter(map(_shown, expected)), Counter(map(_shown, got))
        yield f"  missing: {listed(list(right - given)) or 'nothing'}"
        yield f"  surplus: {listed(list(given - right)[:20]) or 'nothing'}"
    else:
        yield from (f"  expected: {_shown(expected)}", f"  got:      {_shown(got)}")
    yield from ("", "The rules to check, likeliest first:", *(f"  {rule(id)}" for id in found.rules))


def _shown(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= _WIDEST else f"{text[:_WIDEST]}..."
