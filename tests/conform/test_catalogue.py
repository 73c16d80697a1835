"""Each rule has a wrong port or a reason for having none. `make conform` runs the ports."""

import re

import pytest

from cardrules._core.rulebook import numbered_rules
from cardrules.conformance.blame import deciding_rules
from tools.vectors.lean import SPECS
from tools.vectors.wrong_ports import catalogue, source

each_game = pytest.mark.parametrize("game", ["combo", "sk8combo"])


@each_game
def test_each_rule_has_a_wrong_port_or_a_reason_and_not_both(game):
    broken = {wrong["rule"] for wrong in catalogue(game)["wrong"]}
    assert sorted([*broken, *catalogue(game)["no_port"]]) == sorted(numbered_rules(game))


@each_game
def test_each_rule_that_turns_a_reading_down_has_a_port_that_plays_it_or_a_reason(game):
    sections = re.findall(
        r"^### (\S+) (.*?)(?=^#)", (SPECS / f"{game}.md").read_text("utf-8"), re.MULTILINE | re.DOTALL
    )
    played = {wrong["rule"] for wrong in catalogue(game)["wrong"] if wrong.get("turned_down")}
    assert played | set(catalogue(game)["unplayable"]) == {rule for rule, text in sections if "*Turned down:*" in text}


@each_game
def test_each_wrong_port_is_a_different_edit_of_the_plain_one(game):
    texts = [source(game, wrong["edits"]) for wrong in catalogue(game)["wrong"]]
    assert len({source(game, []), *texts}) == len(texts) + 1


def test_the_rules_to_check_are_real_and_the_runner_reads_each_row():
    page = (SPECS / "vectors/README.md").read_text("utf-8").partition("## Which rules to check")[2]
    rows = re.findall(r"^\| `(\w+)` \|(.*)\|(.*)\|$", page, re.MULTILINE)
    assert {"shuffle", "move", "scores", "view"} < {key for key, *_ in rows}
    for key, *cells in rows:
        of_combo, of_sk8combo = (cell.replace(",", " ").split() for cell in cells)
        assert set(of_combo) <= set(numbered_rules("combo"))
        assert set(of_sk8combo) <= set(numbered_rules("sk8combo"))
        assert deciding_rules(key) == of_combo + of_sk8combo
    assert deciding_rules("0") == []
