"""Each game's presenter, by the game's name."""

from .combo import ComboPresenter
from .presenter import Presenter
from .sk8combo import Sk8comboPresenter

_PRESENTERS = {"combo": ComboPresenter, "sk8combo": Sk8comboPresenter}


def presenter_for(game: str) -> Presenter:
    return _PRESENTERS.get(game, Presenter)(game)
