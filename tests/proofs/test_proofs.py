"""The gate: every proof is finished and rests on Lean's standard axioms, and every listed theorem has an example."""

import shutil
from pathlib import Path

import pytest

from tests.proofs.audit import LIBRARIES, declarations, every_module, faults, listed_theorems
from tests.proofs.planted_theorems import FAULTS
from tools.vectors.lean import PROJECT, SPECS

PAGES = [SPECS / "theorems" / f"{name}.md" for name in ("combo", "sk8combo", "secrecy")]


def test_the_proofs_are_whole():
    pages = [page.read_text(encoding="utf-8") for page in PAGES]
    assert all(map(listed_theorems, pages))
    text = "\n".join([*pages, (SPECS / "README.md").read_text(encoding="utf-8")])
    assert list(faults(declarations(PROJECT, every_module(PROJECT)), text)) == []


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_make_planted_can_still_plant_its_fault(fault):
    assert (PROJECT / fault.file).read_text(encoding="utf-8").count(fault.right) == 1


def audit_of(folder: Path, source: str) -> dict[str, dict]:
    """The real lakefile and audit, around one file that nothing imports."""
    for name in ("lakefile.toml", "lake-manifest.json", "lean-toolchain", "Audit.lean"):
        shutil.copy(PROJECT / name, folder)
    for library in LIBRARIES:
        (folder / library).mkdir()
        (folder / f"{library}.lean").touch()
    (folder / "Sk8" / "Stray.lean").write_text(source, encoding="utf-8")
    return declarations(folder, every_module(folder))


def table(names: str) -> str:
    return "".join(f"| `Sk8.{name}` | A claim. |\n" for name in names.split())


def test_the_gate_stops_a_sorry(tmp_path):
    with pytest.raises(RuntimeError, match=r"declaration uses .sorry"):
        audit_of(tmp_path, "example : False := sorry")


def test_the_gate_stops_what_the_build_lets_through(tmp_path):
    source = """
axiom wish : False
theorem Sk8.wished : 1 = 2 := wish.elim
theorem Sk8.native : 2 + 2 = 4 := by native_decide
set_option warn.sorry false in
theorem Sk8.hushed : False := sorry
def Sk8.defined := 1
def Sk8.term := 1
theorem Sk8.honest : 1 = 1 := rfl
"""
    found = list(faults(audit_of(tmp_path, source), table("honest defined absent") + "`Sk8.term`, `Combo.gone`"))
    assert {
        "Sk8.wished rests on wish",
        "Sk8.hushed rests on sorryAx",
        "Sk8.defined is not a theorem",
        "Sk8.absent does not exist",
        "Combo.gone does not exist",
    } <= set(found)
    assert any(fault.startswith("Sk8.native rests on") for fault in found)
    assert not any("honest" in fault or "term" in fault for fault in found)


def test_the_gate_ties_each_example_to_all_the_premises(tmp_path):
    names = "sound bare other partly assumed second"
    claim = "(n : Nat) (h : 0 < n) : n < 9 → ∀ k, n + k ≠ 0 := by omega"
    source = "namespace Sk8\n" + "".join(f"theorem {name} {claim}\n" for name in names.split())
    source += """
abbrev sound.met := sound 1 (by decide) (by decide)
theorem sound.met2 : 2 + 3 ≠ 0 := let n := 2; have h : 0 < n := (by decide); sound n h (by decide) 3
abbrev other.met := sound 1 (by decide) (by decide)
abbrev partly.met := partly 9 (by decide)
abbrev assumed.met (h : 0 < 0) := assumed 0 h (by decide)
abbrev second.met := second 1 (by decide) (by decide)
theorem second.met2 : True := trivial
"""
    assert list(faults(audit_of(tmp_path, source), table(names))) == [
        "Sk8.bare has premises, and no Sk8.bare.met",
        "Sk8.other.met does not apply Sk8.other",
        "Sk8.partly.met leaves a premise of Sk8.partly open",
        "Sk8.assumed.met does not apply Sk8.assumed",
        "Sk8.second.met2 does not apply Sk8.second",
    ]
