"""The one late binding. A game's formats import its values, so the values find them by name."""

from importlib import import_module
from types import ModuleType
from typing import Literal

GAMES = ("combo", "sk8combo")
Format = Literal["edition_file", "faces", "pictures", "storage"]


def game_of(kind: type) -> str | None:
    """The built-in game that defines this class, or one of its bases."""
    for base in kind.__mro__:
        package, _, inside = base.__module__.partition(".")
        if package == "cardrules" and (game := inside.partition(".")[0]) in GAMES:
            return game
    return None


def companion(kind: type, name: Format) -> ModuleType | None:
    """That module of the game to which the class belongs."""
    game = game_of(kind)
    return None if game is None else format_of(game, name)


def format_of(game: str, name: Format) -> ModuleType:
    return import_module(f"cardrules.{game}.formats.{name}")


class Drawable:
    """A value of a built-in game that draws itself in a notebook."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        pictures = companion(type(self), "pictures")
        assert pictures is not None
        return str(pictures.draw(self))
