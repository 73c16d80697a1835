"""The exact rules of Combo and SK8COMBO: `from cardrules import combo, sk8combo`."""

from .errors import CardRulesError, IllegalAction, InvalidArgument, ParseError, WrongResult
from .protocol import GameState, GameView, Ruleset, ruleset
from .shuffle import Shuffle, shuffled

__version__ = "0.1.0"

__all__ = [
    "CardRulesError",
    "GameState",
    "GameView",
    "IllegalAction",
    "InvalidArgument",
    "ParseError",
    "Ruleset",
    "Shuffle",
    "WrongResult",
    "__version__",
    "ruleset",
    "shuffled",
]
