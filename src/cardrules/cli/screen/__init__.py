"""Putting each game on the screen."""

from ...protocol import ruleset
from .combo import ComboPresenter
from .console import Screen
from .presenter import Presenter
from .sk8combo import Sk8comboPresenter

_PRESENTERS = {"combo": ComboPresenter, "sk8combo": Sk8comboPresenter}


def presenter_for(game: str, options: object, screen: Screen) -> Presenter:
    """A variant has its base game's."""
    rules = ruleset(game)
    return _PRESENTERS.get(getattr(rules, "base", rules).name, Presenter)(rules, options, screen)
