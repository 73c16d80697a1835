"""The two entries of a table that are not moves of its game. Each is also the event that tells everyone of it."""

import attrs

from .._core.wording import seat_name, verdict


@attrs.frozen
class TakenBack:
    """A seat undid its last move, and all after it."""

    seat: int
    """The seat that took its move back."""
    back_to: int
    """The match is again as it was after this move, so the moves between that one and this no longer stand."""

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} takes back their last move, and all after it."


@attrs.frozen
class Resigned:
    """A seat gave up, which ends the match."""

    seat: int
    """The seat that resigned."""
    winners: tuple[int, ...]
    """The highest scorers among the other seats."""

    def __str__(self) -> str:
        return f"{seat_name(self.seat)} resigns. {verdict(self.winners)}"
