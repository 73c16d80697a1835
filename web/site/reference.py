"""The API reference: a page for each public module, which autodoc fills from the docstrings."""

import ast
import inspect
import re
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import get_args

INDEX = "reference/index"


def public_modules(root: Path) -> list[str]:
    """Those that list some names in `__all__`, and have no private part in their own name."""
    names = []
    for path in (root / "src").rglob("*.py"):
        name = ".".join(path.relative_to(root / "src").with_suffix("").parts).removesuffix(".__init__")
        listed = "._" not in name and re.search(r"^__all__\b", path.read_text(encoding="utf-8"), re.MULTILINE)
        if listed and import_module(name).__all__:
            names.append(name)
    return sorted(names)


def write(root: Path, stage: Path) -> None:
    (stage / INDEX).parent.mkdir(parents=True)
    names, notes = public_modules(root), _notes_on_constants(root)
    indexed: set[type] = set()
    for name in names:
        (stage / INDEX).with_name(f"{name}.rst").write_text(_module_page(name, notes, indexed), encoding="utf-8")
    rows = [f"| [{name}]({name}.rst) | {_summary(import_module(name))} |" for name in names]
    lines = ["# Every module", "", "These pages are made from the docstrings.", "", "| module | what it is |"]
    lines += ["| --- | --- |", *rows, "", "```{toctree}", ":hidden:", *names, "```", ""]
    (stage / f"{INDEX}.md").write_text("\n".join(lines), encoding="utf-8")


def _summary(module) -> str:
    return " ".join((module.__doc__ or "").partition("\n\n")[0].split())


def _module_page(name: str, notes: dict[tuple[str, str], str], indexed: set[type]) -> str:
    module = import_module(name)
    parts = [f"{name}\n{'=' * len(name)}", f".. automodule:: {name}"]
    for member in sorted(module.__all__, key=lambda member: (member[0].isupper(), member.lower())):
        value = getattr(module, member)
        if inspect.isclass(value):
            # A class that several modules offer is indexed under the first.
            unindexed = "\n   :no-index:" if value in indexed else ""
            indexed.add(value)
            parts.append(f".. autoclass:: {member}\n   :members:\n   :undoc-members:{unindexed}")
        elif inspect.isroutine(value):
            parts.append(f".. autofunction:: {member}")
        elif not inspect.ismodule(value):
            found = [note for (home, key), note in notes.items() if key == member and f"{home}.".startswith(f"{name}.")]
            text = " ".join(found[0].split()).replace("`", "``") if found else _in_short(value)
            parts.append(f".. py:data:: {member}\n\n   {text}")
    return "\n\n".join(parts) + "\n"


def _in_short(value) -> str:
    """What to say of a constant that has no docstring."""
    if (kinds := get_args(value) or value) and isinstance(kinds, tuple) and all(map(inspect.isclass, kinds)):
        return f"{'One of' if get_args(value) else 'The classes'} {', '.join(f'``{k.__name__}``' for k in kinds)}."
    return f"``{value!r}``"


def _notes_on_constants(root: Path) -> dict[tuple[str, str], str]:
    """The string below each assignment, by module and name. Autodoc misses those of names that a package imports."""
    notes = {}
    for path in sorted((root / "src").rglob("*.py")):
        home = ".".join(path.relative_to(root / "src").with_suffix("").parts)
        body = ast.parse(path.read_text(encoding="utf-8")).body
        for first, second in pairwise(body):
            match first, second:
                case (
                    ast.AnnAssign(target=ast.Name(key)) | ast.Assign(targets=[ast.Name(key)]),
                    ast.Expr(ast.Constant(str(note))),
                ):
                    notes[home, key] = note
    return notes
