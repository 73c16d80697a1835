"""What is said of one move."""

from typing import Generic

import attrs

from ..protocol import A


@attrs.frozen
class Advice(Generic[A]):
    """One legal action, with how good it looks and why."""

    action: A
    """The action."""
    score: float
    """Higher is better. It compares the actions of one view, and means nothing beside another view's."""
    reason: str
    """A sentence for the player to move, which tells nothing that the view does not."""

    def __str__(self) -> str:
        return f"{self.action}: {self.reason}"


def percent(chance: float) -> str:
    """An estimate, which never claims to be certain."""
    return f"{min(max(chance, 0.01), 0.99):.0%}"
