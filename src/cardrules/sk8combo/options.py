"""The options of a match of SK8COMBO."""

import attrs

from .._checks import flag, instance, limit, settle, whole
from .edition import Edition
from .house import HOUSE


@attrs.frozen(cache_hash=True)
class Options:
    """How a match is played. The defaults are the printed game, with the House edition's tables."""

    edition: Edition = HOUSE  # S1.1
    target: int | None = None  # S10.1: left out, it becomes the edition's
    dealer_rotates: bool = True  # S3.8
    failed_drop_keeps_bonus: bool = False  # S9.5
    turn_limit: int | None = None  # S6.6
    round_limit: int | None = None  # S10.4

    def __attrs_post_init__(self) -> None:
        instance("edition", self.edition, Edition)
        flag("dealer_rotates", self.dealer_rotates)
        flag("failed_drop_keeps_bonus", self.failed_drop_keeps_bonus)
        settle(
            self,
            target=self.edition.target if self.target is None else whole("target", self.target, 1),
            turn_limit=limit("turn_limit", self.turn_limit),
            round_limit=limit("round_limit", self.round_limit),
        )

    def _ends_match(self, scores: tuple[int, ...], finished_rounds: int) -> bool:
        return max(scores) >= (self.target or 0) or finished_rounds == self.round_limit  # S10.2, S10.4


DEFAULT = Options()
