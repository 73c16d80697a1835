"""Files of format 2 open, whole, for ever. Never regenerate or edit format-2/: add a migration instead."""

import hashlib
from pathlib import Path

import pytest

from cardrules import records, ruleset, sk8combo, snapshots, tables

STORED = Path(__file__).parent / "format-2"


def test_the_fixtures_are_as_they_were_released():
    content = b"".join(path.name.encode() + path.read_bytes() for path in sorted(STORED.iterdir()))
    assert hashlib.sha256(content).hexdigest() == "d5d4cdd40d49833497debf2796694eb5a0ac9068896f15287a6bc10c56e31cc0"


@pytest.mark.parametrize(
    ("name", "moves", "scores"), [("combo", 153, (2, 0, 1)), ("park", 50, (134, 127, 97)), ("all", 18, (85, 83, 35))]
)
def test_a_record_gives_its_result_and_passes_through_its_snapshots(name, moves, scores):
    record = records.loads((STORED / f"{name}-record.json").read_bytes())
    states = list(record.states())
    assert (states[-1].scores, states[-1].winners) == (scores, (0,))
    assert snapshots.loads((STORED / f"{name}-state.json").read_bytes()) == states[moves]
    assert snapshots.loads((STORED / f"{name}-view.json").read_bytes()) == ruleset(record.game).view(states[moves], 1)


def test_the_edition_and_the_options():
    assert records.loads((STORED / "park-record.json").read_bytes()).options == sk8combo.Options(
        sk8combo.load_edition(STORED / "edition.toml"),
        target=120,
        drop_compares="cards",
        drop_needs_combo=True,
        all_past_target_tie=True,
        tie_break="bonus_and_cards",
    )


def test_a_stored_table():
    table = tables.loads((STORED / "park-table.json").read_bytes())
    assert (table.moves, table.state.scores, table.state.winners) == (41, (120, 72, 25), (0,))
