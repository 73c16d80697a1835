"""The options of a match of SK8COMBO."""

from typing import Any, Literal

import attrs

from ..._core.checks import instance
from ..._core.fields import is_choice, is_flag, is_of_its_type, is_whole, is_whole_or_none, plain_int, plain_int_or_none
from .codes import Tables, tables_of
from .edition import HOUSE, Edition


class _EditionsTarget(int):
    """A target that was left out. `attrs.evolve` passes it on, and it is then left out again."""

    __slots__ = ()


def _target(target: int | None, options: Any) -> int:
    if target is None or type(target) is _EditionsTarget:
        return _EditionsTarget(instance("edition", options.edition, Edition).target)
    return plain_int(target)


class _WithTables:
    """Every move reads the edition's tables. They are kept in a plain slot, as a cached property is much slower."""

    __slots__ = ("_tables",)
    _tables: Tables


@attrs.frozen(cache_hash=True)
class Options(_WithTables):
    """How a match is played. The defaults are the printed game, with the House edition's tables."""

    edition: Edition = attrs.field(default=HOUSE, validator=is_of_its_type)
    """The deck and the combo table (S1.1)."""
    target: int | None = attrs.field(
        default=None,
        converter=attrs.Converter(_target, takes_self=True),  # type: ignore[misc]
        validator=is_whole(1),
    )
    """The score that ends the match. Left out, it is the edition's (S10.1)."""
    dealer_rotates: bool = attrs.field(default=True, validator=is_flag)
    """Whether the deal passes to the next seat after each round (S3.8)."""
    failed_drop_keeps_bonus: bool = attrs.field(default=False, validator=is_flag)
    """Whether a caller who fails still scores the row's bonus (S9.5)."""
    turn_limit: int | None = attrs.field(default=None, converter=plain_int_or_none, validator=is_whole_or_none(1))
    """If set, a round with no caller ends after this many turns (S6.6)."""
    round_limit: int | None = attrs.field(default=None, converter=plain_int_or_none, validator=is_whole_or_none(1))
    """If set, the match ends after this many rounds at most (S10.4)."""
    drop_compares: Literal["total", "cards"] = attrs.field(default="total", validator=is_choice)
    """Whether the drop is decided by each row's `total`, or by its `cards` without the bonus (S9.6)."""
    drop_needs_combo: bool = attrs.field(default=False, validator=is_flag)
    """Whether a caller with no bonus fails, however high the row (S9.7)."""
    all_past_target_tie: bool = attrs.field(default=False, validator=is_flag)
    """Whether all who have reached the target count as tied (S10.5)."""
    tie_break: Literal["bonus", "bonus_and_cards"] = attrs.field(default="bonus", validator=is_choice)
    """Whether a combo counts in a tie as its `bonus`, or as its `bonus_and_cards` (S10.6)."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_tables", tables_of(self.edition))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), attrs.astuple(self, recurse=False)


DEFAULT = Options()
