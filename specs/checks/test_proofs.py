"""The gate: every proof is finished, rests on Lean's standard axioms alone, and is there if the guide lists it."""

import json
import re
import shutil
from pathlib import Path

import pytest

from specs.checks.lean import PROJECT, SPECS, lake

LIBRARIES = ("Combo", "Sk8")
STANDARD_AXIOMS = {"propext", "Classical.choice", "Quot.sound"}


def declarations(project: Path) -> list[dict]:
    """Build both libraries, and audit every file of them, whether or not anything imports it."""
    lake("build", "--wfail", *LIBRARIES, project=project)
    files = [file for name in LIBRARIES for file in (project / f"{name}.lean", *(project / name).rglob("*.lean"))]
    modules = [".".join(file.relative_to(project).with_suffix("").parts) for file in files]
    output = lake("env", "lean", "--run", "Audit.lean", *modules, project=project)
    return [json.loads(line) for line in output.splitlines()]


def listed_theorems(guide: str) -> set[str]:
    """The guide writes each theorem's full name in backticks, and no other name with a library in front."""
    return set(re.findall(rf"`((?:{'|'.join(LIBRARIES)})\.(?!lean`)[^`\s]+)`", guide))


def faults(audited: list[dict], guide: str) -> list[str]:
    theorems = {found["name"] for found in audited if found["theorem"]}
    return [
        f"{found['name']} rests on {axiom}"
        for found in audited
        for axiom in found["axioms"]
        if axiom not in STANDARD_AXIOMS
    ] + [f"{name} is not a theorem" for name in sorted(listed_theorems(guide) - theorems)]


def test_the_proofs_are_whole():
    guide = (SPECS / "README.md").read_text(encoding="utf-8")
    assert {name.split(".")[0] for name in listed_theorems(guide)} == set(LIBRARIES)
    assert faults(declarations(PROJECT), guide) == []


def scratch_project(folder: Path, source: str) -> Path:
    """The real lakefile and audit, around one file that nothing imports."""
    for name in ("lakefile.toml", "lake-manifest.json", "lean-toolchain", "Audit.lean"):
        shutil.copy(PROJECT / name, folder)
    for library in LIBRARIES:
        (folder / library).mkdir()
        (folder / f"{library}.lean").touch()
    (folder / "Sk8" / "Stray.lean").write_text(source, encoding="utf-8")
    return folder


def test_the_gate_stops_a_sorry(tmp_path):
    with pytest.raises(RuntimeError, match=r"declaration uses .sorry"):
        declarations(scratch_project(tmp_path, "example : False := sorry"))


def test_the_gate_stops_what_the_build_lets_through(tmp_path):
    source = """
axiom wish : False
theorem Sk8.wished : 1 = 2 := wish.elim
theorem Sk8.native : 2 + 2 = 4 := by native_decide
set_option warn.sorry false in
theorem Sk8.hushed : False := sorry
def Sk8.defined := 1
theorem Sk8.honest : 1 = 1 := rfl
"""
    found = faults(declarations(scratch_project(tmp_path, source)), "`Sk8.honest`, `Sk8.defined`, `Combo.absent`")
    assert {
        "Sk8.wished rests on wish",
        "Sk8.hushed rests on sorryAx",
        "Sk8.defined is not a theorem",
        "Combo.absent is not a theorem",
    } <= set(found)
    assert any(fault.startswith("Sk8.native rests on") for fault in found)
    assert not any("honest" in fault for fault in found)
