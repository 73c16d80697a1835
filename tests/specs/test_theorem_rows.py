"""Every rule is in some theorem's row in specs/theorems, or has a stated reason there. `make prove` checks the rows."""

import re

import pytest

from tools.spec.pages import RULE_ID, SPECS, all_rules
from tools.spec.trace import cited

MOST_WITH_ONLY_A_REASON = 6
THEOREM_ROW = re.compile(r"^\| `((?:Combo|Sk8)\.\S+)` \| .+ \| ?(.*?) \|$", re.MULTILINE)
REASON_ROW = re.compile(rf"^\| ({RULE_ID.pattern}) \| [^|]*\w[^|]* \|$", re.MULTILINE)
ID_OR_RANGE = re.compile(r"([CS]\d+)\.\d+( to \1\.\d+)?")


def faults(rules, pages):
    proved = set()
    for theorem, cell in THEOREM_ROW.findall(pages):
        for item in filter(None, cell.split(", ")):
            if ID_OR_RANGE.fullmatch(item) and item[0] == theorem[0]:
                proved |= cited(item)
            else:
                yield f"{theorem} lists {item!r}, which is not a rule of its game or a range within one section"
    excused = set(REASON_ROW.findall(pages))
    yield from (f"{rule} has neither a theorem nor a reason" for rule in rules if rule not in proved | excused)
    yield from (f"{rule} has a theorem, so it needs no reason" for rule in sorted(proved & excused))
    if len(excused) > MOST_WITH_ONLY_A_REASON:
        yield f"{len(excused)} rules have only a reason"


@pytest.fixture(scope="module")
def rules():
    return [rule.id for rule in all_rules()]


@pytest.fixture(scope="module")
def pages():
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted((SPECS / "theorems").glob("*.md")))


def test_every_rule_has_a_theorem_or_a_reason(rules, pages):
    assert list(faults(rules, pages)) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("| C5.2 |", "| |", "C5.2 has neither a theorem nor a reason"),
        ("| C5.2 |", "| sections 4 to 6 |", "C5.2 has neither a theorem nor a reason"),
        ("| C5.2 |", "| C5.2 to C6.1 |", "C5.2 has neither a theorem nor a reason"),
        ("`Combo.rotation_accepted_iff`", "`Sk8.progress`", "C5.2 has neither a theorem nor a reason"),
        ("| S12.1 |", "| S12.1 | |\n", "S12.1 has neither a theorem nor a reason"),
        ("| S12.1 |", "| C5.2 | It is plain. |\n| S12.1 |", "C5.2 has a theorem, so it needs no reason"),
        (
            "| S12.1 |",
            "".join(f"| S4.{n} | It is hard. |\n" for n in range(1, 6)) + "| S12.1 |",
            "7 rules have only a reason",
        ),
    ],
)
def test_a_planted_fault_is_found(rules, pages, old, new, fault):
    assert fault in faults(rules, pages.replace(old, new))
