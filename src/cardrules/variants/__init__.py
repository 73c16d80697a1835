"""House rules for Combo and SK8COMBO: forbid some moves, or adjust the totals, and get a whole `Ruleset`."""

from .house_rules import Adjust, Forbid
from .ruleset import Variant, variant
from .values import Adjusted

__all__ = ["Adjust", "Adjusted", "Forbid", "Variant", "variant"]
__dir__ = __all__.copy
