"""Each rule has a wrong port or a reason for having none. `make conform` runs the ports."""

import re

import pytest

from cardrules._core.rulebook import numbered_rules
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
