"""Any ruleset as an OpenSpiel game. Importing this registers `cardrules_combo` and `cardrules_sk8combo`."""

from typing import Any

from ..._core.built_in import GAMES
from ..._core.checks import flag, require, whole
from ..._core.extras import needs
from ...protocol import Ruleset, checked_players, find_rules
from .._setup import build_options
from .parameters import LARGEST, from_options

with needs("openspiel"):
    import pyspiel  # type: ignore[import-not-found]

    from .game import MAX_GAME_LENGTH, Game, game_type

__all__ = ["load_game", "register"]
__dir__ = __all__.copy

_registered: dict[str, Ruleset] = {}


def register(game: str | Ruleset) -> str:
    """Make a ruleset known to `pyspiel.load_game`, and return its name there: `cardrules_` and its own."""
    rules = find_rules(game)
    name = f"cardrules_{rules.name}"
    if name not in _registered:
        pyspiel.register_game(game_type(rules, rules.Options()), type(name, (Game,), {"rules": rules}))
        _registered[name] = rules
    require(_registered[name] == rules, f"another ruleset is already registered as {name}")
    return name


def load_game(
    game: str | Ruleset,
    players: int = 2,
    *,
    first: int = 0,
    max_game_length: int = MAX_GAME_LENGTH,
    observe_events: bool | None = None,
    **options: Any,
) -> Any:
    """As `pyspiel.load_game`, with the options as Python values, which may be `None`, an edition or a path.

    The observation tensor also holds what has just happened, if the game has `event_features` and `observe_events`
    is not `False`.
    """
    rules = find_rules(game)
    checked = build_options(rules, options, "players", "first", "max_game_length", "observe_events")
    players = checked_players(rules, checked, players)
    parameters = {
        "players": players,
        "first": whole("first", first, 0, players - 1),
        "max_game_length": whole("max_game_length", max_game_length, 1, LARGEST),
    }
    if observe_events is not None:
        parameters["observe_events"] = flag("observe_events", observe_events)
    return pyspiel.load_game(register(rules), parameters | from_options(rules, checked))


for _name in GAMES:
    register(_name)
