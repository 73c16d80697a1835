"""A scene is what the page draws: an update, with the cards' pictures."""

from typing import Any

from .kits import Data, kit


def scene(state: Any, update: Data, *, reveal: bool = False) -> Data:
    """With `reveal`, it also has each seat's true cards: its hand in Combo, and its row in SK8COMBO."""
    secrets = (state.hands if state.game == "combo" else state.rows) if reveal else None
    return {"game": state.game, "update": update, "kit": kit(state.game, state.options), "secrets": secrets}
