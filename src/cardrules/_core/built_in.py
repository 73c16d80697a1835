"""The built-in games, found by name. A game's formats import its values, so its values cannot import them."""

from importlib import import_module
from types import ModuleType
from typing import Literal

GAMES = ("combo", "sk8combo")


def game_of(kind: type) -> str | None:
    """The built-in game that defines this class, or one of its bases."""
    for base in kind.__mro__:
        package, _, inside = base.__module__.partition(".")
        if package == "cardrules" and (game := inside.partition(".")[0]) in GAMES:
            return game
    return None


def format_module(kind: type, name: Literal["edition_file", "faces", "pictures", "storage"]) -> ModuleType | None:
    """That module of `formats/`, in the built-in game to which the class belongs."""
    game = game_of(kind)
    return None if game is None else import_module(f"cardrules.{game}.formats.{name}")


class Drawable:
    """A value of a built-in game that draws itself in a notebook."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        pictures = format_module(type(self), "pictures")
        assert pictures is not None
        return str(pictures.draw(self))
