"""A table as a file."""

import json

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import InvalidArgument, ParseError, combo, records, snapshots, tables
from tests.oracles.games import both_games
from tests.tables.helpers import SHORT, after, new_table, with_take_back


@both_games
@pytest.mark.parametrize("skipped", [0, 7])
def test_a_table_comes_back_whole(rules, skipped):
    table = after(rules, tables.Table.start(after(rules, new_table(rules), skipped).state), 80)
    text = tables.dumps(table)
    for source in (text, text.encode("utf-16"), b"\xef\xbb\xbf" + json.dumps(json.loads(text), indent=1).encode()):
        assert tables.loads(source) == table
    for recall in (True, False):
        assert tables.loads(text).update(1, recall=recall) == table.update(1, recall=recall)


TABLE = after(combo, new_table(combo, options=SHORT), 10**4)
STORED = json.loads(tables.dumps(TABLE))
START, MOVES = STORED["table"]["start"], STORED["table"]["moves"]


def spoilt(**changes):
    return json.dumps(STORED | {"table": STORED["table"] | changes})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "table: it is empty"),
        (None, "table: expected text or bytes"),
        (json.dumps(STORED)[:-9], "table, line 1, column .*: this is not JSON"),
        (" " * 2**23 + "{}", "larger than the limit of 8,388,608 bytes"),
        (json.dumps(STORED | {"format": 99}), "format 99.*upgrade cardrules"),
        (json.dumps(STORED | {"extra": 1}), "unknown key 'extra'"),
        (snapshots.dumps(TABLE.state), "this is a snapshot, which cardrules.snapshots reads"),
        (records.dumps(TABLE.record()), "this is a record, which cardrules.records reads"),
        (spoilt(moves="draw"), "table, moves: expected a list"),
        (spoilt(moves=[""] * 250_001), "limit of 250,000 moves"),
        (spoilt(moves=[MOVES[0], 3]), "table, move 2: expected text in quotes, not 3"),
        (spoilt(moves=["pley H left"]), "table, move 1, action 'pley H left': .*did you mean 'play'"),
        (spoilt(moves=["rotate 1"]), r"table, move 1: .*\(rule C3.5\)"),
        (spoilt(moves=[*MOVES, MOVES[0]]), f"table, move {len(MOVES) + 1}: The match is over"),
        (spoilt(moves=[{"take_back": "p1"}]), "table, move 1: p1 has no move to take back"),
        (spoilt(moves=[{"take_back": "p9"}]), "table, move 1.*p9"),
        (spoilt(moves=[{"resing": "p1"}]), "table, move 1: .*did you mean 'resign'"),
        (spoilt(moves=[{}]), "table, move 1: expected one take-back or resignation"),
        (spoilt(moves=[{"resign": "p1"}] * 2), "table, move 2: expected one take-back or resignation"),
        (spoilt(moves=[MOVES[0], "shuffle H"]), "table, move 1: No shuffle is due"),
        (spoilt(names=["Ann"]), "one name for each of 3 players"),
        (spoilt(seed=7), "table, seed: expected a whole number in quotes"),
        (spoilt(start=None), "table, start: expected keys and values"),
        (spoilt(start=START | {"game": "chess"}), "table, start, game: there is no game 'chess'"),
        (spoilt(start=START | {"state": START["state"] | {"aside": ["W"]}}), "table, start, state: .*rule C1.1"),
        (spoilt(start=START | {"state": START["state"] | {"seed": None}}), "table, start: .*manual shuffles"),
        (spoilt(start=json.loads(snapshots.dumps(combo.view(TABLE.state, 0)))), "table, start: .*not from View"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_refused_with_its_place_and_cause(text, message):
    with pytest.raises(ParseError, match=message):
        tables.loads(text)


@settings(max_examples=60)
@given(st.data(), st.sampled_from(["", "0", "-", "null", "[]", "{}", '"', ",", "1e999", "NaN", "\\ud800", "9" * 30]))
def test_a_damaged_file_is_a_sound_table_or_a_parse_error(data, patch):
    text = json.dumps(STORED | {"table": {"start": START, "moves": MOVES[:8]}})
    at = data.draw(st.integers(0, len(text)))
    try:
        table = tables.loads(text[:at] + patch + text[at + data.draw(st.integers(0, 4)) :])
    except ParseError:
        return
    assert tables.loads(tables.dumps(table)) == table


@both_games
def test_names_take_backs_a_resignation_and_a_records_shuffles_are_kept(rules):
    record = attrs.evolve(after(rules, new_table(rules, players=2), 150).record(), names=("Ann", "Bo"))
    table = with_take_back(rules, tables.Table.from_record(record, seed=2**100)).resign(1)
    assert tables.loads(text := tables.dumps(table)) == table
    assert tables.loads(text).update(0, recall=True) == table.update(0, recall=True)
    assert json.loads(text)["format"] == 3
    assert json.loads(text)["table"]["moves"][-1] == {"resign": "p2"}


def test_only_a_table_is_written():
    with pytest.raises(InvalidArgument, match=r"table must be of type Table, not combo\.State"):
        tables.dumps(TABLE.state)
