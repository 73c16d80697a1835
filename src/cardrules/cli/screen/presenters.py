"""Each game's presenter, by the game's name. A variant has its base game's."""

from ...protocol import ruleset
from ...variants import Variant
from .combo import ComboPresenter
from .presenter import Presenter
from .sk8combo import Sk8comboPresenter

_PRESENTERS = {"combo": ComboPresenter, "sk8combo": Sk8comboPresenter}


def presenter_for(game: str) -> Presenter:
    rules = ruleset(game)
    return _PRESENTERS.get(rules.base.name if isinstance(rules, Variant) else game, Presenter)(rules)
