"""The exact rules of Combo and SK8COMBO: `from cardrules import combo, sk8combo`."""

from ._core.drawing import svg
from ._core.reasons import Reason
from ._core.rulebook import Rule, rule
from ._core.schemas import schema
from .errors import CardRulesError, IllegalAction, InvalidArgument, ParseError, WrongResult
from .protocol import GameState, GameView, Ruleset, ruleset
from .shuffle import Shuffle, shuffled

__version__ = "0.3.0"

__all__ = [
    "CardRulesError",
    "GameState",
    "GameView",
    "IllegalAction",
    "InvalidArgument",
    "ParseError",
    "Reason",
    "Rule",
    "Ruleset",
    "Shuffle",
    "WrongResult",
    "__version__",
    "rule",
    "ruleset",
    "schema",
    "shuffled",
    "svg",
]
__dir__ = __all__.copy
