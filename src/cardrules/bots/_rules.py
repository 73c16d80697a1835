"""Finding the rules that a state or a view belongs to."""

from .._core.checks import require
from ..errors import InvalidArgument
from ..protocol import GameState, GameView, Ruleset, ruleset


def rules_of(position: GameState | GameView, rules: Ruleset | None) -> Ruleset:
    if rules is None:
        try:
            return ruleset(position.game)
        except InvalidArgument as error:
            how = f"{position.game!r} is not a built-in game, so pass its ruleset as `rules`"
            raise InvalidArgument(f"{how} ({error})") from None
    require(isinstance(rules, Ruleset), f"rules must be a Ruleset, not {type(rules).__name__}")
    require(rules.name == position.game, f"these are the rules of {rules.name}, and the game is {position.game}")
    return rules
