"""docs/fields.md lists each event and action with its fields."""

import re
from pathlib import Path
from typing import get_args

import attrs
import pytest

from cardrules._core.wording import type_name
from tests.oracles.games import both_games

PAGE = (Path(__file__).parents[2] / "docs" / "fields.md").read_text("utf-8")


@both_games
@pytest.mark.parametrize("what", ["Event", "Action"])
def test_the_manual_lists_every_kind_with_its_fields(rules, what):
    rows = re.search(rf"^\| {rules.name} {what} \|.*\n.*\n((?:\|.*\n)+)", PAGE, re.IGNORECASE | re.MULTILINE)[1]
    listed = [re.findall(r"`(\w+)`", "".join(row.split("|")[1:3])) for row in rows.splitlines()]
    assert listed == [[type_name(kind), *attrs.fields_dict(kind)] for kind in get_args(getattr(rules, what))]
