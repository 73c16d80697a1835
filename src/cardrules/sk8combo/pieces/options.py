"""The options of a match of SK8COMBO."""

from typing import Any, Literal

import attrs

from ..._core.fields import check_fields
from .codes import Tables, tables_of
from .edition import HOUSE, Edition


class _EditionsTarget(int):
    """A target that was left out. `attrs.evolve` passes it on, and it is then left out again."""

    __slots__ = ()


class _WithTables:
    """Every move reads the edition's tables. They are kept in a plain slot, as a cached property is much slower."""

    __slots__ = ("_tables",)
    _tables: Tables


@attrs.frozen(cache_hash=True)
class Options(_WithTables):
    """How a match is played. The defaults are the printed game, with the House edition's tables."""

    edition: Edition = HOUSE
    """The deck and the combo table (S1.1)."""
    target: int | None = None
    """The score that ends the match. Left out, it is the edition's (S10.1)."""
    dealer_rotates: bool = True
    """Whether the deal passes to the next seat after each round (S3.8)."""
    failed_drop_keeps_bonus: bool = False
    """Whether a caller who fails still scores the row's bonus (S9.5)."""
    turn_limit: int | None = None
    """If set, a round with no caller ends after this many turns (S6.6)."""
    round_limit: int | None = None
    """If set, the match ends after this many rounds at most (S10.4)."""
    drop_compares: Literal["total", "cards"] = "total"
    """Whether the drop is decided by each row's `total`, or by its `cards` without the bonus (S9.6)."""
    drop_needs_combo: bool = False
    """Whether a caller with no bonus fails, however high the row (S9.7)."""
    all_past_target_tie: bool = False
    """Whether all who have reached the target count as tied (S10.5)."""
    tie_break: Literal["bonus", "bonus_and_cards"] = "bonus"
    """Whether a combo counts in a tie as its `bonus`, or as its `bonus_and_cards` (S10.6)."""

    def __attrs_post_init__(self) -> None:
        is_left_out = self.target is None or type(self.target) is _EditionsTarget
        check_fields(self)
        if is_left_out:
            object.__setattr__(self, "target", _EditionsTarget(self.edition.target))
        object.__setattr__(self, "_tables", tables_of(self.edition))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), attrs.astuple(self, recurse=False)


DEFAULT = Options()
