"""Faults that the theorems must stop. `make planted` builds a copy of the model with each one in turn."""

import re
import shutil
from typing import NamedTuple

import pytest

from tools.vectors.lean import PROJECT, lake


class Fault(NamedTuple):
    """With `right` changed to `wrong` in a definition's file, the build must fail in this theorem of this module."""

    file: str
    right: str
    wrong: str
    module: str
    theorem: str


FAULTS = {
    "a view without recall shows every remembered card": Fault(
        "Sk8/Spec/Seat/View.lean",
        "  m.state.phase = .over || m.peek.any",
        "  true || m.state.phase = .over || m.peek.any",
        "Sk8.Thm.Secrecy.Recall",
        "Fresh.rows",
    ),
    "a view has its scores reversed": Fault(
        "Sk8/Spec/Seat/View.lean",
        "scores := s.scores",
        "scores := s.scores.reverse",
        "Sk8.Thm.Secrecy.Recall",
        "view_is_public",
    ),
    "a view names the wrong winners": Fault(
        "Sk8/Spec/Seat/View.lean",
        "winners := s.winners",
        "winners := s.winners.map (nextSeat s.players)",
        "Sk8.Thm.Secrecy.Recall",
        "view_is_public",
    ),
    "the end of SK8COMBO names the wrong winners": Fault(
        "Sk8/Spec/Seat/Events.lean",
        ".matchEnded after.winners",
        ".matchEnded (after.winners.map (nextSeat after.players))",
        "Sk8.Thm.Secrecy.Events",
        "outcome_is_true",
    ),
    "the end of Combo names the wrong winner": Fault(
        "Combo/Spec/Seat.lean",
        ".matchEnded winner after.scores",
        ".matchEnded (nextSeat after.players winner) after.scores",
        "Combo.Thm.Secrecy.Truth",
        "events_are_true",
    ),
    "a wild fills only the top lane": Fault(
        "Combo/Spec/Chain.lean",
        "| wild, _, _ => true",
        "| wild, lane, _ => lane matches .top",
        "Combo.Thm.Chains",
        "shows_iff",
    ),
    "the lowest trick is worth 0": Fault(
        "Sk8/Spec/Edition.lean",
        "(·.rung)).getD 1",
        "(·.rung)).getD 0",
        "Sk8.Thm.Values",
        "trick_value",
    ),
}


def failing_theorems(fault: Fault, source: str, output: str) -> set[str]:
    """The theorems of the fault's module in which Lean reports an error."""
    lines = re.findall(rf"^error: {re.escape(fault.module.replace('.', '/'))}\.lean:(\d+):", output, re.MULTILINE)
    up_to_each = ["\n".join(source.split("\n")[: int(line)]) for line in lines]
    return {re.findall(r"^theorem (\S+)", text, re.MULTILINE)[-1] for text in up_to_each}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_a_theorem_stops_the_fault(fault, tmp_path):
    lake("build", "--wfail", f"+{fault.module}")
    copy = shutil.copytree(PROJECT, tmp_path / "lean", ignore=shutil.ignore_patterns("bin"))
    planted = copy / fault.file
    planted.write_text(planted.read_text(encoding="utf-8").replace(fault.right, fault.wrong), encoding="utf-8")
    with pytest.raises(RuntimeError) as failure:
        lake("build", f"+{fault.module}", project=copy)
    source = (copy / f"{fault.module.replace('.', '/')}.lean").read_text(encoding="utf-8")
    assert fault.theorem in failing_theorems(fault, source, str(failure.value)), failure.value
