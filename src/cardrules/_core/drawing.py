"""`cardrules.svg`: which game's pictures draw a value."""

from importlib import import_module
from typing import Any

from ..errors import InvalidArgument
from .built_in import Drawable
from .checks import require


def svg(value: object, *, edition: object = None) -> str:
    """The picture of a state, a view, a round's result, a line, a row or a single card, as SVG text.

    A SK8COMBO card is its id, and a row is a sequence of ids or its `RowScore`. Ids are read in `edition`, which is
    the House edition if it is left out. A state's picture shows every secret, and a view's only what that seat knows.
    """
    if isinstance(value, Drawable):
        require(edition is None, f"an edition goes with a card or a row of SK8COMBO, not with a {type(value).__name__}")
        return value._repr_svg_()
    cards: Any = [value] if isinstance(value, str) else value
    if not (isinstance(cards, tuple | list) and all(card is None or isinstance(card, str) for card in cards)):
        kind = type(value).__name__
        raise InvalidArgument(f"svg draws a state, view, result, line, row or card of a built-in game, not {kind}")
    game = "combo" if edition is None and all(map(_is_of_combo, cards)) else "sk8combo"
    pictures = import_module(f"cardrules.{game}.formats.pictures")
    return str(pictures.draw(value) if edition is None else pictures.draw(value, edition))


def _is_of_combo(card: str | None) -> bool:
    """Combo writes a card as one or two capitals, and a SK8COMBO id has none."""
    return card is not None and len(card) <= 2 and card.isupper()
