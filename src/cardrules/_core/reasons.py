"""What `explain` and `explain_move` give, in either game."""

from collections.abc import Sequence

import attrs

from .checks import require
from .text import isolated
from .wording import seat_name


@attrs.frozen
class Reason:
    """One step in the working of a verdict."""

    rule: str
    """The id of the rule that this step applies, which `cardrules.rule` knows."""
    text: str
    """A sentence with this case's cards and numbers."""
    option: str | None = None
    """If another reading of the rulebook would change the verdict, that change as `--option` takes it."""

    def __str__(self) -> str:
        return f"{self.text} ({self.rule})"


def seat_names(names: Sequence[str] | None, players: int) -> list[str]:
    """What a sentence calls each seat."""
    if names is None:
        return [seat_name(seat) for seat in range(players)]
    is_list = isinstance(names, Sequence) and not isinstance(names, str) and all(isinstance(n, str) for n in names)
    require(is_list and len(names) >= players, "names must be a list with a name for each seat")
    return [isolated(name) for name in names]


def option_text(key: str, value: object) -> str:
    return f"{key}={str(value).lower()}"
