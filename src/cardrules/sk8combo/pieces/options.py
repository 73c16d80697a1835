"""The options of a match of SK8COMBO."""

from functools import cached_property
from typing import Any, Literal

import attrs

from ..._core.checks import instance
from ..._core.fields import is_choice, is_flag, is_of_its_type, is_whole, is_whole_or_none, plain_int, plain_int_or_none
from ..._core.versions import NEW_KEY
from .codes import Tables, tables_of
from .edition import HOUSE, Edition


def _target(target: int | None, options: Any) -> int:
    """Left out, it is the edition's."""
    return instance("edition", options.edition, Edition).target if target is None else plain_int(target)


@attrs.frozen(cache_hash=True)
class Options:
    """How a match is played. The defaults are the printed game, with the House edition's tables."""

    edition: Edition = attrs.field(default=HOUSE, validator=is_of_its_type)  # S1.1
    target: int | None = attrs.field(  # S10.1
        default=None,
        converter=attrs.Converter(_target, takes_self=True),  # type: ignore[misc]
        validator=is_whole(1),
    )
    dealer_rotates: bool = attrs.field(default=True, validator=is_flag)  # S3.8
    failed_drop_keeps_bonus: bool = attrs.field(default=False, validator=is_flag)  # S9.5
    turn_limit: int | None = attrs.field(  # S6.6
        default=None, converter=plain_int_or_none, validator=is_whole_or_none(1)
    )
    round_limit: int | None = attrs.field(  # S10.4
        default=None, converter=plain_int_or_none, validator=is_whole_or_none(1)
    )
    drop_compares: Literal["total", "cards"] = attrs.field(
        default="total", validator=is_choice, metadata=NEW_KEY
    )  # S9.6
    drop_needs_combo: bool = attrs.field(default=False, validator=is_flag, metadata=NEW_KEY)  # S9.7
    all_past_target_tie: bool = attrs.field(default=False, validator=is_flag, metadata=NEW_KEY)  # S10.5
    tie_break: Literal["bonus", "bonus_and_cards"] = attrs.field(  # S10.6
        default="bonus", validator=is_choice, metadata=NEW_KEY
    )

    @cached_property
    def _tables(self) -> Tables:
        return tables_of(self.edition)


DEFAULT = Options()
