"""Records and tables with names, a take-back and a resignation. SK8COMBO's table went on from a record."""

import json
from pathlib import Path

import pytest

from cardrules import records, tables

FOLDER = Path(__file__).parent / "format-3"


@pytest.mark.parametrize("game", ["combo", "sk8combo"])
def test_a_table_and_its_record_open_whole(game):
    table = tables.loads((FOLDER / f"{game}-table.json").read_bytes())
    record = records.loads((FOLDER / f"{game}-record.json").read_bytes())
    events = table.update(0, recall=True)["events"]
    assert json.loads((FOLDER / "expected.json").read_bytes())[game] == {
        "moves": table.moves,
        "round": table.state.round,
        "scores": [*record.replay().scores],
        "winners": [*table.winners],
        "entries": [[each["move"], each["type"]] for each in events if each["type"] in ("taken_back", "resigned")],
    }
    assert (record, record.names, record.result.resigned) == (table.record(), ("Łukasz", "007", "p1"), 1)
