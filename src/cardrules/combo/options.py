"""The options of a match of Combo."""

from typing import Literal

import attrs

from .._checks import choice, flag, limit, settle, whole


@attrs.frozen
class Options:
    """How a match is played. The defaults are the printed game."""

    chains_cross_lanes: bool = True  # C7.5
    rounds_to_win: int = 3  # C9.3
    next_starter: Literal["clockwise", "winner"] = "clockwise"  # C8.5
    stall_limit: int | None = None  # C8.7

    def __attrs_post_init__(self) -> None:
        flag("chains_cross_lanes", self.chains_cross_lanes)
        choice("next_starter", self.next_starter, ("clockwise", "winner"))
        settle(
            self,
            rounds_to_win=whole("rounds_to_win", self.rounds_to_win, 1),
            stall_limit=limit("stall_limit", self.stall_limit),
        )


DEFAULT = Options()
