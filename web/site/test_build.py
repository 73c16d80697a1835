"""The build, on a tiny project: as it is, and with one fault planted at a time."""

import re

import pytest

from web.site.make import build

# MyST still reads an attribute that Sphinx 11 will remove. Any other warning is an error.
pytestmark = pytest.mark.filterwarnings(r"ignore:'myst_parser\..*\.app' is deprecated:PendingDeprecationWarning")

EXAMPLE = "*Example:* One card is no chain.\n\n```combo\njudge H\nthen chain: none\n```\n"
SOUND = {
    "docs/index.md": (
        "# Home\n\n## Rules\n\n- [Combo](../specs/combo.md)\n- [SK8COMBO](../specs/sk8combo.md)\n"
        "- [Theorems](../specs/theorems/combo.md)\n- [Guide](guide.md)\n"
    ),
    "docs/guide.md": "# Guide\n\nSee C1.1, [the deck](../specs/combo.md#c11-deck) and [the code](../src/rules.py).\n",
    "web/table/dist/index.html": "<title>The table</title>",
    "specs/combo.md": f"# Combo\n\n## 1. Cards\n\n### C1.1 Deck\n\n**House.** Cards.\n\n{EXAMPLE}",
    "specs/sk8combo.md": "# SK8COMBO\n",
    "specs/theorems/combo.md": "# Theorems\n\n| a | b | c |\n| - | - | - |\n| `Combo.kept` | All stay. | section 1 |\n",
    "specs/lean/Combo/Spec/Deck.lean": "def other := 0\n\n/-- C1.1 -/\ndef deck := 18\n",
    "specs/lean/Combo/Thm/Kept.lean": "theorem kept : True := trivial\n",
    "src/rules.py": "def other():\n    pass\n\n\ndef deal():\n    return 18  # C1.1\n\n\nWILDS = 3  # C1.1\n",
    "tests/test_rules.py": "",
    "tests/conform/ports/combo.toml": '\n[[wrong]]\nrule = "C1.1"\nfault = "It has <four> wilds."\n',
}


def built(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return build(folder, folder / "out" / "html")


def test_a_rule_links_to_its_code_definition_theorem_and_test_and_its_example_to_the_table(tmp_path):
    assert built(tmp_path, SOUND | {"tests/test_rules.py": "def test_c1_1_deck():\n    pass\n"}) == []
    rules, guide, theorems = (
        (tmp_path / f"out/html/{name}.html").read_text("utf-8")
        for name in ("specs/combo", "docs/guide", "specs/theorems/combo")
    )
    assert '<a class="proof" href="../../source/specs/lean/Combo/Thm/Kept.lean.html#L-1"><code' in theorems
    assert re.findall(r'href="\.\./source/([^"]+)"><code>([^<]+)', rules) == [
        ("src/rules.py.html#L-5", "deal"),
        ("src/rules.py.html#L-9", "WILDS"),
        ("specs/lean/Combo/Spec/Deck.lean.html#L-4", "deck"),
        ("specs/lean/Combo/Thm/Kept.lean.html#L-1", "Combo.kept"),
        ("tests/test_rules.py.html#L-1", "test_c1_1_deck"),
        ("tests/conform/ports/combo.toml.html#L-2", "fault"),
    ]
    assert "It has &lt;four&gt; wilds." in rules
    assert 'href="../table/index.html#position=%7B%22game%22%3A%22combo%22' in rules
    assert 'href="../specs/combo.html#C1.1"' in guide


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("specs/combo.md", EXAMPLE, "", "C1.1 has no test"),
        ("docs/guide.md", "rules.py", "gone.py", "links to src/gone.py, which is not in the project"),
        ("docs/guide.md", "#c11-deck", "#c11-pack", "c11-pack"),
        ("docs/guide.md", "combo.md#c11-deck", "gone.md", "gone"),
        ("docs/guide.md", "C1.1", "C1.2", "broken link to ../specs/combo.html#C1.2"),
        ("docs/guide.md", "See", "![A card](https://example.invalid/card.png)", "card.png from another host"),
        ("docs/index.md", "- [Guide](guide.md)\n", "", "guide.md: WARNING: document isn't included in any toctree"),
    ],
)
def test_a_planted_fault_fails_the_build(name, old, new, fault, tmp_path, capsys):
    faults = built(tmp_path, SOUND | {name: SOUND[name].replace(old, new)})
    assert faults
    assert fault in "\n".join([*faults, capsys.readouterr().err])
