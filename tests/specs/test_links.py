"""Each rule id on a page is a link that leads to its rule, and the contents are complete."""

import re

import pytest

from tools.spec.links import linked
from tools.spec.pages import GAMES, PAGES, all_rules, page, rules_in

DRAFT = """## Contents

## 1. Cards

### C1.1 The deck

See C1.1, [S5.1] and `C9.1`.

```combo
refuse draw (C3.2)
```

[C1.1]: #an-old-title
"""

LINKED = """## Contents

- [1. Cards](#1-cards)
  - [C1.1] The deck

## 1. Cards

### C1.1 The deck

See [C1.1], [S5.1] and `C9.1`.

```combo
refuse draw (C3.2)
```

[C1.1]: #c11-the-deck
[S5.1]: sk8combo.md#s51-option-drop-in
"""


@pytest.mark.parametrize("name", PAGES)
def test_each_id_is_a_link_and_the_contents_are_up_to_date(name):
    assert page(name) == linked(name, page(name), all_rules()), "run `python -m tools.spec.links`"


def test_a_bare_id_a_stale_link_and_empty_contents_are_mended():
    assert linked("combo", DRAFT, rules_in(f'{DRAFT}### S5.1 Option: "Drop in!"\n')) == LINKED


def test_an_id_with_no_rule_is_refused():
    with pytest.raises(AssertionError, match=r"cites S5\.1, which does not exist"):
        linked("combo", DRAFT, rules_in(DRAFT))


@pytest.mark.parametrize("game", GAMES.values())
def test_a_game_opens_with_how_to_play_its_contents_and_twenty_disputes_that_each_cite_a_rule(game):
    _, *sections = re.split(r"^## ", page(game), flags=re.MULTILINE)
    assert [section.partition("\n")[0] for section in sections[:3]] == ["How to play", "Contents", "Twenty disputes"]
    _, *disputes = re.split(r"^\d+\. ", sections[2], flags=re.MULTILINE)
    assert len(disputes) == 20
    assert [dispute for dispute in disputes if not re.search(r"\[[CS]\d+\.\d+\]", dispute)] == []
