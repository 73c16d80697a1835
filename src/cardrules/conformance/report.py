"""What a run found, for a person and as JSON."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from .._core import limits
from .._core.rulebook import rule
from .._core.wording import listed, plural
from .comparing import Mismatch

_WIDEST = 2_000  # characters of one value


@attrs.frozen
class Report:
    """`not_compared` counts each thing that the port left out. `rules` are those to blame, likeliest first."""

    game: str
    seed: int
    matches: int
    answers: int
    not_compared: Mapping[str, int]
    mismatch: Mismatch | None
    rules: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return self.mismatch is None

    def to_data(self) -> dict[str, Any]:
        data: dict[str, Any] = {"passed": self.passed} | attrs.asdict(self, recurse=False)
        data["seed"] = self.seed if abs(self.seed) <= limits.STORED_NUMBER else str(self.seed)  # JavaScript rounds it
        if found := data.pop("mismatch"):
            data |= {"setup": found.requests[0], "moves": found.moves, "request": found.requests[-1]}
            data |= {"key": found.key, "expected": found.expected, "got": found.got}
        return data

    def __str__(self) -> str:
        verdict = "agrees with" if self.passed else "breaks"
        run = f"{self.answers:,} compared, in {plural(self.matches, 'match')}"
        lines = [f"The port {verdict} the rules of {self.game}. Answers: {run}, from seed {self.seed}."]
        if self.mismatch:
            lines += [*_described(self.mismatch), "", "The rules to check, likeliest first:"]
            lines += [f"  {rule(id)}" for id in self.rules]
        if self.not_compared:
            lines += ["", "Not compared:"]
            lines += [f"  {what} ({plural(times, 'time')})" for what, times in sorted(self.not_compared.items())]
        return "\n".join(lines)


def _described(found: Mismatch) -> Iterator[str]:
    yield from ("", f"Set-up: {json.dumps(found.requests[0])}")
    yield from (f"{number:>4}. {move}" for number, move in enumerate(found.moves, 1))
    last, (_, expected, got) = found.requests[-1], found.difference
    request = f"move {len(found.moves)}" if isinstance(last, str) else json.dumps(last)
    yield from ("", f"In the answer to {request if found.moves else 'the set-up'}, {found.key} differs.")
    if found.key == "legal":
        right, given = Counter(map(_shown, expected)), Counter(map(_shown, got))
        yield f"  missing: {listed(list(right - given)) or 'nothing'}"
        yield f"  surplus: {listed(list(given - right)[:20]) or 'nothing'}"
    else:
        yield from (f"  expected: {_shown(expected)}", f"  got:      {_shown(got)}")


def _shown(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= _WIDEST else f"{text[:_WIDEST]}..."
