"""What a bot is, what every bot needs, and the two simplest."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, TypeAlias

from .. import combo, sk8combo
from .._core.checks import instance, require
from .._core.wording import seat_name, viewer_name
from ..errors import InvalidArgument
from ..protocol import GameState, GameView, Ruleset, ruleset
from ..sk8combo.lookahead import build_view
from ._combo import quick as quick_combo
from ._sk8combo import quick as quick_sk8combo

Bot: TypeAlias = Callable[[Any, Random], Any]
"""Takes the mover's view and a source of chance, and returns one of `view.legal_actions`."""


def actions_of(view: GameView, rng: Random) -> tuple[Any, ...]:
    """The actions that a bot has to choose from, once its arguments are checked."""
    if not (hasattr(view, "seat") and hasattr(view, "legal_actions")):
        raise InvalidArgument(f"a bot takes a view, not {type(view).__name__}")
    instance("rng", rng, Random)
    if not view.legal_actions:
        require(not view.is_over, "there is no move to choose: the match is over")
        require(view.to_act is not None, "there is no move to choose: a shuffle is due")
        raise InvalidArgument(f"{seat_name(view.to_act)} is to move, and this is the view of {viewer_name(view.seat)}")
    return view.legal_actions


def random_bot(view: GameView, rng: Random) -> Any:
    """Any legal action, each as likely as the next."""
    actions = actions_of(view, rng)
    return rng.choice(actions)


def quick_bot(view: GameView, rng: Random) -> Any:
    """A sensible action, by rules of thumb. It has none for other people's games, and plays those at random."""
    actions = actions_of(view, rng)
    if isinstance(view, combo.View):
        return quick_combo.winning_move(view) or quick_combo.careful_move(view, rng)
    if isinstance(view, sk8combo.View):
        return quick_sk8combo.choose(view)
    return rng.choice(actions)


def view_maker(bot: Bot, rules: Ruleset, recall: bool = True) -> Callable[[Any, Any], GameView]:
    """How to make this bot's view from a state and a seat. The quick bot never reads `memory`, so none is made."""
    return build_view if bot is quick_bot and rules is sk8combo and recall else partial(rules.view, recall=recall)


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
