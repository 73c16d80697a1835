"""The functions that 0.1.0's pickles of OpenSpiel games and states name."""

from .openspiel.game import _restored_game, _restored_state  # noqa: F401
