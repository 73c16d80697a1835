"""The public surface, one fact to a line. `python -m tests.compat.surface` prints the lines that are not yet pinned."""

import inspect
from enum import Enum
from importlib import import_module
from pathlib import Path

import attrs
import typer

from cardrules.cli.app import app

PINNED = Path(__file__).with_name("public.txt")
_INSIDE = (
    "combo sk8combo records snapshots tables analysis authoring bots simulation batch.combo batch.sk8combo testing "
    "adapters.pettingzoo adapters.openspiel cli"
)
MODULES = ["cardrules", *(f"cardrules.{name}" for name in _INSIDE.split())]
_NOT_BUILT_BY_USERS = ("State", "Batch", "Env", "Step", "Table", "Analysis")


def _parameters(name, function):
    """A line for each, with its place if it has one, so that a new optional parameter leaves the old lines alone."""
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if each.kind in (each.KEYWORD_ONLY, each.VAR_KEYWORD) else place
        plain = each.default is None or isinstance(each.default, int | str | tuple)
        default = "" if each.default is each.empty else f"={each.default!r}" if plain else "=..."
        yield f"{name}({where}: {str(each).partition(':')[0].partition('=')[0]}{default})"


def _class(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("cardrules")]
    yield from (f"{name} is a {base.__name__}" for base in kind.__mro__[1:] if issubclass(base, Exception))
    if issubclass(kind, Enum):
        yield f"{name} has {' '.join(kind.__members__)}"
    elif (attrs.has(kind) or "__init__" in vars(kind)) and kind.__name__ not in _NOT_BUILT_BY_USERS:
        yield from () if getattr(kind, "_is_protocol", False) else _parameters(name, kind)
    for member in sorted({member for base in ours for member in vars(base) if member[0].islower()}):
        yield f"{name}.{member}"
        if inspect.isfunction(value := getattr(kind, member)) or inspect.ismethod(value):
            yield from _parameters(f"{name}.{member}", value)


def surface():
    for module in map(import_module, MODULES):
        for public in module.__all__:
            name, value = f"{module.__name__}.{public}", getattr(module, public)
            yield name
            if isinstance(value, type):
                yield from _class(name, value)
            elif inspect.isfunction(value):
                yield from _parameters(name, value)
    for name, command in typer.main.get_command(app).commands.items():
        yield from (f"$ cardrules {name} {flag}" for each in command.params for flag in each.opts)


if __name__ == "__main__":
    pinned = set(PINNED.read_text("utf-8").splitlines())
    print(*(line for line in surface() if line not in pinned), sep="\n")
