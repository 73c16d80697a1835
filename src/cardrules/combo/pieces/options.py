"""The options of a match of Combo."""

from typing import Literal

import attrs

from ..._core.fields import is_choice, is_flag, is_whole, is_whole_or_none, plain_int, plain_int_or_none


@attrs.frozen
class Options:
    """How a match is played. The defaults are the printed game."""

    chains_cross_lanes: bool = attrs.field(default=True, validator=is_flag)
    """Whether a chain may change lane (C7.5)."""
    rounds_to_win: int = attrs.field(default=3, converter=plain_int, validator=is_whole(1))
    """How many rounds a player must win to win the match (C9.3)."""
    next_starter: Literal["clockwise", "winner", "same"] = attrs.field(default="clockwise", validator=is_choice)
    """Who starts the next round: the next seat, the round's winner or the same seat (C8.4, C8.5, C8.8)."""
    stall_limit: int | None = attrs.field(default=None, converter=plain_int_or_none, validator=is_whole_or_none(1))
    """If set, a round is void after this many turns in a row with no card played (C8.7)."""


DEFAULT = Options()
