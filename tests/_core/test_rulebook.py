"""`cardrules.rule`."""

import re
from pathlib import Path

import pytest

import cardrules

ROOT = Path(__file__).parents[2]


def test_every_rule_that_the_source_cites_has_a_title_and_a_plain_statement():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("src/cardrules/**/*.py"))
    cited = set(re.findall(r"\b[CS]\d+\.\d+\b", source))
    assert len(cited) > 80
    for rule in map(cardrules.rule, cited):
        assert rule.id in cited
        assert rule.title
        assert re.fullmatch(r"[A-Z].{20,}[.:\"]", rule.text), rule
        assert not re.search(r"[*\[\]]", re.sub("`.*?`", "", rule.text)), rule


def test_a_rule_is_its_heading_and_first_paragraph():
    page = (ROOT / "specs" / "combo.md").read_text("utf-8")
    title, statement = page.partition("### C7.5 ")[2].split("\n\n")[:2]
    assert cardrules.rule(" c7.5 ") == cardrules.Rule("C7.5", title, " ".join(statement.replace("**", "").split()))


def test_a_rule_keeps_what_the_rulebook_says_and_not_what_was_turned_down():
    text = cardrules.rule("C7.3").text
    assert "same symbol. The rulebook (Cards and Chains 7; Examples 3) has grey lines" in text
    assert text.endswith("We infer the lanes from that.")


@pytest.mark.parametrize("id", ["X5.1", "", None, ["S5.1"]])
def test_an_unknown_id_is_refused(id):
    with pytest.raises(cardrules.InvalidArgument, match="there is no rule"):
        cardrules.rule(id)
