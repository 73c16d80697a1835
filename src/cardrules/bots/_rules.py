"""Finding the rules that a state or a view belongs to."""

from .._core.checks import require
from ..protocol import BUILT_IN, GameState, GameView, Ruleset, ruleset


def rules_of(position: GameState | GameView, rules: Ruleset | None) -> Ruleset:
    if rules is None:
        require(position.game in BUILT_IN, f"{position.game!r} is not a built-in game, so pass its ruleset as `rules`")
        return ruleset(position.game)
    require(isinstance(rules, Ruleset), f"rules must be a Ruleset, not {type(rules).__name__}")
    require(rules.name == position.game, f"these are the rules of {rules.name}, and the game is {position.game}")
    return rules
