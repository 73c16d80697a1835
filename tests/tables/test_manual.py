"""docs/fields.md lists each event and action with its fields."""

import re
from pathlib import Path
from typing import get_args

import attrs
import pytest

from cardrules import combo, sk8combo, tables, variants
from cardrules._core.wording import type_name

PAGE = (Path(__file__).parents[2] / "docs" / "fields.md").read_text("utf-8")
KINDS = {
    "Combo events": combo.event_types,
    "Combo actions": get_args(combo.Action),
    "SK8COMBO events": sk8combo.event_types,
    "SK8COMBO actions": get_args(sk8combo.Action),
    "Other events": (tables.TakenBack, tables.Resigned, variants.Adjusted),
}


@pytest.mark.parametrize("what", KINDS)
def test_the_manual_lists_every_kind_with_its_fields(what):
    listed = re.findall(r"`(.*?)`", PAGE.partition(f"**{what}:**")[2].partition(".\n")[0])
    assert listed == [f"{type_name(kind)}({', '.join(attrs.fields_dict(kind))})" for kind in KINDS[what]]
