"""The trace check, on the project and on a tiny project with one fault planted at a time."""

import pytest

from tools.spec.pages import ROOT
from tools.spec.trace import cited, citing_tests, faults, texts_under

EXAMPLE = "*Example:* One card is no chain.\n\n```combo\njudge H\nthen chain: none\n```"
SOUND = {
    "specs/combo.md": f"## 1. Cards\n\n### C1.1 Deck\n\n**Printed** (Setup). Cards.\n\n{EXAMPLE}\n",
    "specs/sk8combo.md": (
        "## 1. Cards\n\n### S1.1 Deck\n\n**Ruling.** Cards.\n\n*Turned down:* dice.\n\n"
        "## 2. Who sees what\n\n### S11.1 Hands\n\n**House.** Secret.\n"
    ),
    "src/rules.py": "# C1.1, S1.1, S11.1\n",
    "specs/lean/Game/Spec/Rules.lean": "-- C1.1, S1.1, S11.1\n",
    "tests/test_rules.py": 'def test_s1_1_deck():\n    pass\n\n\ndef test_hands():\n    """S11.1."""\n',
    "docs/guide.md": "See C1.1.\n",
}


def test_every_rule_is_marked_tested_coded_and_modelled_and_every_cited_id_exists():
    assert list(faults(texts_under(ROOT))) == []


def test_the_tiny_project_is_sound():
    assert list(faults(SOUND)) == []


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("specs/combo.md", "**Printed** (Setup). ", "", "C1.1 has no mark"),
        ("specs/combo.md", " (Setup)", "", "C1.1 has no mark"),
        ("specs/combo.md", EXAMPLE, "", "C1.1 has no test"),
        ("specs/combo.md", "*Example:* One card is no chain.", "", "C1.1 has an example without its sentence"),
        ("specs/combo.md", "```\n", "```\n\n```combo\n```\n", "C1.1 has an example without its sentence"),
        ("specs/combo.md", "## 1.", "### S11.1 Twin\n\n**House.** Again.\n\n## 1.", "S11.1 is not an id of its own"),
        ("specs/sk8combo.md", "*Turned down:* dice.", "", "S1.1 has no turned-down reading"),
        ("tests/test_rules.py", "s1_1", "s1_11", "S1.1 has no test"),
        ("tests/test_rules.py", "test_hands", "helper", "S11.1 has no test"),
        ("tests/test_rules.py", '"""S11.1."""', 'assert error.rule == "S11.1"', "S11.1 has no test"),
        ("tests/test_rules.py", "s1_1", "s1_1_s9_9", "tests/test_rules.py cites S9.9, which does not exist"),
        ("src/rules.py", "S1.1", "", "S1.1 is not cited by the code"),
        ("src/rules.py", "#", "# C1.10", "src/rules.py cites C1.10, which does not exist"),
        ("specs/lean/Game/Spec/Rules.lean", "C1.1", "", "C1.1 is not cited by the model"),
        ("docs/guide.md", "C1.1", "C2.1", "docs/guide.md cites C2.1, which does not exist"),
    ],
)
def test_a_planted_fault_is_found(name, old, new, fault):
    assert fault in faults(SOUND | {name: SOUND[name].replace(old, new)})


def test_a_range_is_read_whole():
    whole = {"S9.1", "S9.2", "S9.3", "S9.4"}
    assert cited("# S9.1 to S9.4") == cited("[S9.1] to\n[S9.4]") == whole
    assert [ids for _, ids in citing_tests("def test_s9_1_to_s9_4_the_drop(): pass")] == [whole]
    assert cited("from S9.1 to S10.4") == {"S9.1", "S10.4"}


def test_a_test_of_the_test_kit_is_no_test_of_a_rule():
    moved = SOUND | {"tests/test_rules.py": "", "tests/testing/test_run.py": SOUND["tests/test_rules.py"]}
    assert list(faults(moved)) == ["S1.1 has no test", "S11.1 has no test"]


def test_the_conformance_runner_is_not_the_code_of_a_rule():
    moved = SOUND | {"src/rules.py": "# C1.1, S1.1", "src/cardrules/conformance/blame.py": "# S11.1"}
    assert list(faults(moved)) == ["S11.1 is not cited by the code"]


def test_the_check_reads_every_kind_of_file_but_its_own(tmp_path):
    read = {*SOUND, "README.md"}
    for name in (*read, "tests/specs/test_trace.py", "specs/lean/.lake/Copy.lean", "web/site/build/copy.md"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert set(texts_under(tmp_path)) == read
