"""The exact rules of Combo and SK8COMBO: `from cardrules import combo, sk8combo`."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._core.reasons import Reason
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

if TYPE_CHECKING:
    from ._core.drawing import svg
    from ._core.rulebook import Rule, rule
    from .tables.schemas import schema
else:  # these are imported when they are first used, so that importing a game stays quick
    _HOMES = {
        "Rule": "._core.rulebook",
        "rule": "._core.rulebook",
        "schema": ".tables.schemas",
        "svg": "._core.drawing",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)
