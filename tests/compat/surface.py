"""What the manual shows of the package, one fact to a line. `python -m tests.compat.surface` pins it."""

import inspect
import re
from enum import Enum
from importlib import import_module
from pathlib import Path

import attrs
import typer

from cardrules.cli.app import app

ROOT = Path(__file__).parents[2]
PINNED = Path(__file__).with_name("public.txt")
_INSIDE = (
    "combo sk8combo records snapshots tables analysis authoring bots simulation batch.combo batch.sk8combo testing "
    "adapters.pettingzoo adapters.openspiel cli variants"
)
MODULES = ["cardrules", *(f"cardrules.{name}" for name in _INSIDE.split())]
_MANUAL = "".join(page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
_CODE = " ".join(re.findall(r"```.*?```|`[^`]+`", _MANUAL, re.DOTALL))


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
    elif attrs.has(kind) and re.search(rf"(?<!class )\b{kind.__name__}\(", _CODE):  # the manual builds one
        yield from _parameters(name, kind)
    members = {*(attrs.fields_dict(kind) if attrs.has(kind) else ()), *(name for base in ours for name in vars(base))}
    for member in sorted(member for member in members if member[0].islower()):
        yield f"{name}.{member}"
        if inspect.isfunction(value := getattr(kind, member, None)) or inspect.ismethod(value):
            yield from _parameters(f"{name}.{member}", value)


def _facts():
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


def surface():
    """The facts whose every name, of a member, parameter or flag, stands in the manual as code."""
    shown = set(re.findall(r"\w+", _CODE)) - {"self"}
    names = {fact: re.findall(r"[A-Za-z_]\w*", re.sub(r"=.*| (is a|has) .*|keyword:", "", fact)) for fact in _facts()}
    return [fact for fact in names if shown.issuperset(names[fact])]


if __name__ == "__main__":
    PINNED.write_text("".join(f"{fact}\n" for fact in surface()), "utf-8")
