"""The worked examples of specs/ are run as they are written, and a wrong or idle one fails."""

import re

import attrs
import pytest

from tools.spec import worked
from tools.spec.pages import Example, all_examples, examples_in

EXAMPLES = all_examples()


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.where)
def test_an_example_holds_wherever_the_unnamed_cards_lie(example):
    for seed in range(8):
        worked.run(example, seed)


def test_every_stated_fact_and_refusal_is_checked():
    """Spoil the end of each one in turn."""
    spoilt = 0
    for example in EXAMPLES:
        for check in re.finditer(r"^(?:then|refuse) .*(?:\n .*)*", example.text, re.MULTILINE):
            for end in re.finditer(r"\)?(?:;|$)", check[0], re.MULTILINE):
                at = check.start() + end.start()
                with pytest.raises(AssertionError, match=re.escape(example.where)):
                    worked.run(attrs.evolve(example, text=f"{example.text[:at]}0{example.text[at:]}"))
                spoilt += 1
    assert spoilt > 2 * len(EXAMPLES)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "'the end' cannot follow 'the start'"),
        ("given line: H C", "'the end' cannot follow 'given'"),
        ("given line: H C\nthen round: 1\nmove p1 switch 1 2", "'the end' cannot follow 'move'"),
        ("judge H\njudge C\nthen chain: none", "'judge' cannot follow 'judge'"),
        ("judge H\nthen chain: none\noption stall_limit = 1", "'the end' cannot follow 'option'"),
        ("judge H\nthen chain: none\nsurely chain: none", "'surely' cannot follow"),
        ("judge H\nthen colour: blue", "not a fact"),
        ("judge H\nthen chain: …", "in fact chain: none"),
        ("judge H\nthen chain", "in fact chain: none"),
        ("option lanes = 2\njudge H\nthen chain: none", "no such option"),
        ("given lime: H C\nthen round: 1", "unknown key"),
        ("given line: H C\nmove p2 switch 1 2\nthen round: 1", "p1 is to act"),
        ("given line: H C\nmove p1 rotate 1\nthen round: 1", "Only a double rotates"),
        ("given line: H C\nrefuse p1 switch 1 2 (C6.1)", "listed as legal"),
        ("given line: H C\nrefuse p1 rotate 1 (C5.1)", "refused by C5.2"),
        ("new 2 players\nrefuse shuffle … (C3.3)", "refused by no rule"),
    ],
)
def test_an_unknown_unchecked_or_wrong_line_fails(text, reason):
    with pytest.raises(AssertionError, match=reason):
        worked.run(Example("combo", "here", text))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("```\njudge H\n```\n", "must be marked"),
        ("  ```combo\n  judge H\n  ```\n", "is not run"),
        ("![A chain](figures/chain.svg)\n", "not the figure of an example"),
    ],
)
def test_a_block_or_an_image_cannot_slip_past(text, reason):
    with pytest.raises(AssertionError, match=reason):
        examples_in(text, "page")
