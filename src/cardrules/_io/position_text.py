"""The `key: value` lines in which a position is written."""

import re
from collections.abc import Sequence

from .._core import limits
from .._core.checks import whole
from .._core.wording import nearest, quoted
from ..errors import InvalidArgument, ParseError
from . import words as typed


class PositionText(dict[str, tuple[str, str]]):
    """The lines of one position, by key. In `seat_keys`, `{}` stands for any seat, as in `{} knows`."""

    def __init__(self, text: str, keys: Sequence[str], seat_keys: Sequence[str]) -> None:
        of_seat = {form.format(f"p{n}"): n for n in range(1, limits.PLAYERS + 1) for form in seat_keys}
        for number, line in enumerate(typed.tidy(text, "position").strip().splitlines(), 1):
            written, colon, value = line.partition("#")[0].partition(":")
            key = " ".join(re.split(r"[\s_-]+", written.strip().lower()))
            where = f"position, line {number}"
            if not key and not colon:
                continue
            if not colon:
                raise ParseError(where, f"expected 'key: value', not {quoted(line.strip())}")
            if key not in keys and key not in of_seat:
                raise ParseError(where, f"unknown key {quoted(key)}; {nearest(key, [*keys, *of_seat])}")
            if key in self:
                raise ParseError(where, f"{key!r} is given twice")
            self[key] = value.strip(), where
        self._seats = max((of_seat[key] for key in self if key in of_seat), default=0)

    def line(self, key: str) -> tuple[str, str]:
        """The text of a value, empty if it is left out, and its place for messages."""
        return self.get(key, ("", "position"))

    def number(self, key: str, default: int) -> int:
        text, where = self.line(key)
        return typed.integer(text, key, where) if key in self else default

    def players(self, counts: range) -> int:
        """The `players` line, or else the fewest that the other lines allow."""
        named = [typed.seat(*self.line(key)) + 1 for key in ("to act", "starter", "dealer", "caller") if key in self]
        fewest = max(counts[0], self._seats, len(self.scores(0)), *named)
        if fewest > counts[-1]:
            raise InvalidArgument(f"the position speaks of {fewest} players, and at most {counts[-1]} can play")
        players = whole("players", self.number("players", fewest), counts[0], counts[-1])
        if players < fewest:
            raise ParseError(self.line("players")[1], f"the other lines speak of {fewest} players")
        return players

    def seat(self, key: str, default: int) -> int:
        return typed.seat(*self.line(key)) if key in self else default

    def scores(self, players: int) -> tuple[int, ...]:
        text, where = self.line("scores")
        if "scores" not in self:
            return (0,) * players
        if re.search(r"[0-9],[0-9]{3}(?![0-9])", text):
            raise ParseError(where, "a comma here could part scores or thousands; write them like '1200 50'")
        return tuple(typed.integer(word, "a score", where) for word in typed.words(text))
