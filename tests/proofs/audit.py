"""Judging the proofs against the pages that list them. `python -m tests.proofs.audit PAGE MODULE…` judges one page."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.vectors.lean import PROJECT, lake

LIBRARIES = ("Combo", "Sk8")
STANDARD_AXIOMS = {"propext", "Classical.choice", "Quot.sound"}

_NAME = rf"`((?:{'|'.join(LIBRARIES)})\.(?!lean`)[^`\s]+)`"


def every_module(project: Path) -> list[str]:
    """Every file of both libraries, whether or not anything imports it."""
    files = [file for name in LIBRARIES for file in (project / f"{name}.lean", *(project / name).rglob("*.lean"))]
    return [".".join(file.relative_to(project).with_suffix("").parts) for file in files]


def declarations(project: Path, modules: list[str]) -> dict[str, dict]:
    """Build the modules, and give what `Audit.lean` says of each declaration in them, by its name."""
    lake("build", "--wfail", *(f"+{module}" for module in modules), project=project)
    output = lake("env", "lean", "--run", "Audit.lean", *modules, project=project)
    return {found["name"]: found for found in map(json.loads, output.splitlines())}


def listed_theorems(page: str) -> list[str]:
    """A page lists a theorem by its full name, in backticks, in the first column of a table."""
    return [name for cell in re.findall(r"^\|([^|\n]*)\|", page, re.MULTILINE) for name in re.findall(_NAME, cell)]


def _example_faults(name: str, audited: dict[str, dict]) -> Iterator[str]:
    needs = audited[name]["needs"]
    if needs and f"{name}.met" not in audited:
        yield f"{name} has premises, and no {name}.met"
    for example in filter(re.compile(rf"{re.escape(name)}\.met\d*").fullmatch, audited):
        if audited[example]["applies"] != name:
            yield f"{example} does not apply {name}"
        elif audited[example]["given"] < needs:
            yield f"{example} leaves a premise of {name} open"


def faults(audited: dict[str, dict], page: str) -> Iterator[str]:
    for name, found in audited.items():
        yield from (f"{name} rests on {axiom}" for axiom in found["axioms"] if axiom not in STANDARD_AXIOMS)
    yield from (f"{name} does not exist" for name in sorted(set(re.findall(_NAME, page)) - set(audited)))
    for name in filter(audited.__contains__, listed_theorems(page)):
        if audited[name]["theorem"]:
            yield from _example_faults(name, audited)
        else:
            yield f"{name} is not a theorem"


if __name__ == "__main__":
    judged = declarations(PROJECT, sys.argv[2:] or every_module(PROJECT))
    sys.exit("\n".join(faults(judged, Path(sys.argv[1]).read_text(encoding="utf-8"))) or 0)
