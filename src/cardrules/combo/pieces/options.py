"""The options of a match of Combo."""

from typing import Literal

import attrs

from ..._core.fields import check_fields


@attrs.frozen
class Options:
    """How a match is played. The defaults are the printed game."""

    chains_cross_lanes: bool = True
    """Whether a chain may change lane (C7.5)."""
    rounds_to_win: int = 3
    """How many rounds a player must win to win the match (C9.3)."""
    next_starter: Literal["clockwise", "winner", "same"] = "clockwise"
    """Who starts the next round: the next seat, the round's winner or the same seat (C8.4, C8.5, C8.8)."""
    stall_limit: int | None = None
    """If set, a round is void after this many turns in a row with no card played (C8.7)."""

    __attrs_post_init__ = check_fields


DEFAULT = Options()
