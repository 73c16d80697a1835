"""Files as editors save them, and the limits on all three kinds."""

import json
import pickle
import subprocess
import sys
import unicodedata
from importlib.resources import files
from pathlib import Path

import attrs
import pytest

from cardrules import InvalidArgument, ParseError, combo, records, snapshots
from cardrules import sk8combo as sk8
from cardrules._core import limits

EDITION = (files("cardrules.sk8combo") / "house-edition.toml").read_text().replace("Heelflip", "H\u00e9el\u2013\u30d5")
GAME = sk8.new_game(2, seed=1, options=sk8.Options(edition=sk8.parse_edition(EDITION)))
RECORD = records.dumps(records.Record.from_game(GAME, sk8.legal_actions(GAME)[:1]))
SNAPSHOT = json.dumps(json.loads(snapshots.dumps(GAME)), indent=2, ensure_ascii=False)
KINDS = [(sk8.parse_edition, EDITION), (records.loads, RECORD), (snapshots.loads, SNAPSHOT)]
every_kind = pytest.mark.parametrize(("read", "text"), KINDS, ids=["edition", "record", "snapshot"])


@every_kind
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\r\n", "\r", " \n\n"])
def test_encodings_and_line_ends_change_nothing(read, text, encoding, newline):
    assert read((newline + text.replace("\n", newline)).encode(encoding)) == read(text)


@every_kind
def test_a_byte_order_mark_left_in_text_changes_nothing(read, text):
    assert read("\ufeff" + text) == read(text)


@pytest.mark.parametrize(("read", "text"), KINDS[1:], ids=["record", "snapshot"])
def test_the_order_of_keys_changes_nothing(read, text):
    assert read(json.dumps(json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs))))) == read(text)


@every_kind
def test_what_cannot_be_read_says_why(read, text):
    for spoilt, message in [
        (text.replace("\u30d5", "").encode("cp1252"), r"line \d+: this is not UTF-8 text; save the file as UTF-8"),
        (text.replace('"House"', "\u201cHouse\u201d"), r"line \d+, column \d+: .* left double quotation mark"),
        (text[: text.index("Laser")], "this is not (JSON|TOML)"),
        (" \n", "it is empty"),
        (None, "expected text or bytes, not NoneType"),
    ]:
        with pytest.raises(ParseError, match=message):
            read(spoilt)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 1, "format": 1}', "the key 'format' is given twice"),
        ('{"format": 1,}', "this is not JSON"),
        ("[]", "expected keys and values"),
        ('{"format": NaN}', "expected a whole number"),
        ('{"format": 1e999}', "expected a whole number"),
    ],
)
def test_odd_json(text, message):
    with pytest.raises(ParseError, match=message):
        records.loads(text)


def stored(name):
    text = (Path(__file__).parents[1] / "compat" / "format-1" / name).read_text("utf-8")
    return text if name.endswith(".toml") else json.dumps(json.loads(text), ensure_ascii=False)


@pytest.mark.parametrize(
    ("read", "name"),
    [
        (records.loads, "sk8combo-record.json"),
        (sk8.parse_edition, "edition.toml"),
        *((snapshots.loads, f"sk8combo-{kind}.json") for kind in ("state-effect", "view", "events")),
    ],
)
def test_text_that_only_looks_different_changes_nothing(read, name):
    text = stored(name)
    assert unicodedata.normalize("NFD", text) != text
    changed = unicodedata.normalize("NFD", text).replace("Kept for", "Kept\N{NO-BREAK SPACE} for")
    for word in ("disjoint", "sk8combo"):
        changed = changed.replace(word, chr(ord(word[0]) + 0xFEE0) + word[1:])  # a full-width letter
    assert read(changed) == read(text)


def test_a_snapshots_cards_may_be_typed_as_names():
    text = stored("sk8combo-state-effect.json")
    typed = text.replace('"tre-flip"', '" Tre Flip"').replace('"ollie"', '"OLLIE"')
    assert snapshots.loads(typed) == snapshots.loads(text)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("sk8combo-state-effect", '["switch-up"]', '["swich-up"]', "state, pile, item 1: .* did you mean 'switch-up'"),
        ("sk8combo-state-effect", '"wipeout", "tre', '"wipout", "tre', "state, rows: 'wipout'"),
        ("combo-view", "rotate 1", "rotat 1", "view, legal_actions, action 'rotat 1': .* did you mean 'rotate'"),
        ("combo-view", '{"format"', '// mine\n{"format"', "line 1, column 1: .*\\n  // mine"),
        ("combo-view", '{"format"', '```json\n{"format"', "line 1, column 1: .*\\n  ```json"),
    ],
)
def test_a_slip_in_a_snapshot_is_told_with_its_place(name, old, new, message):
    with pytest.raises(ParseError, match=message):
        snapshots.loads(stored(f"{name}.json").replace(old, new))


PAST_THE_LIMITS = """
import resource, sys
from cardrules import ParseError, combo, records, sk8combo, snapshots
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
RECORD = '{"format": 1, "game": "combo", "players": 2, "moves": [%s]}'
for read, text, message in [
    (records.loads, " " * 2**23 + "{}", "larger than the limit"),
    (records.loads, "[" * 10**6, "nested deeper"),
    (snapshots.loads, '{"a":' * 40 + "1" + "}" * 40, "nested deeper"),
    (records.loads, '{"format": ' + "9" * 10**6 + "}", "number larger than the limit"),
    (records.loads, RECORD.replace("2", str(9 * 10**15 + 1)) % "", "number is larger than the limit"),
    (records.loads, RECORD % ",".join(['"rotate 1"'] * 250_001), "more than the limit of 250,000 moves"),
    (combo.parse_line, "H " * 10**6, "longer than the limit"),
    (sk8combo.parse_row, "ollie " * 50_000, "expected 5 cards"),
    (sk8combo.parse_edition, "#" * 2**18 + "\\na = 1", "larger than the limit"),
    (sk8combo.parse_edition, "a = " + "[" * 10**5, "nested deeper"),
    (sk8combo.parse_edition, "a." * 10**5 + "a = 1", "nested deeper"),
    (sk8combo.parse_edition, "[" + '"a,".' * 40_000 + "a]", "nested deeper"),
    (sk8combo.parse_edition, '\\\\"' * 10**5, "not TOML"),
    (sk8combo.parse_edition, "format = " + "9" * 10**5, "number larger than the limit"),
    (sk8combo.parse_edition, "format = 0x" + "f" * 10**5, "format a huge number"),
    (sk8combo.load_edition, sys.argv[1], "larger than the limit"),
]:
    try:
        read(text)
    except ParseError as error:
        assert message in str(error) and len(str(error)) < 300, str(error)[:300]
        print("refused")
"""


def test_input_past_a_limit_is_refused_within_a_cap_on_memory_and_time(tmp_path):
    with open(tmp_path / "huge.toml", "wb") as file:
        file.truncate(2**31)  # sparse, and larger than the cap
    done = subprocess.run([sys.executable, "-c", PAST_THE_LIMITS, file.name], capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "refused\n" * 16)


def test_a_record_too_long_to_read_back_is_not_written():
    record = records.Record.from_game(combo.new_game(2, seed=1), [])
    with pytest.raises(InvalidArgument, match="limit of 250,000 moves"):
        records.dumps(attrs.evolve(record, moves=(combo.Rotate(0),) * 250_001))
    with pytest.raises(InvalidArgument, match="limit of 8,388,608 bytes"):
        records.dumps(attrs.evolve(record, moves=("x" * 100,) * 100_000))


def test_the_largest_edition_plays_and_saves():
    tricks = tuple(sk8.Trick(f"{number:x<64}", 25) for number in range(limits.TRICKS))
    combos = tuple(sk8.Combo(f"Run {bonus}", run=2, bonus=bonus) for bonus in range(limits.COMBOS))
    edition = sk8.Edition(name="Vast", min_players=2, max_players=20, target=1, tricks=tricks, combos=combos)
    state = start = sk8.new_game(20, seed=1, options=sk8.Options(edition=edition))
    actions = []
    while not state.is_over:
        actions.append(sk8.legal_actions(state)[-1])
        state = sk8.apply(state, actions[-1])
    assert snapshots.loads(snapshots.dumps(state)) == state
    assert records.loads(records.dumps(records.Record.from_game(start, actions))).replay().scores == state.scores


def test_a_worker_that_is_handed_an_edition_needs_no_toml_parser():
    """It is compiled, and a subinterpreter cannot import it."""
    program = "import sys, pickle, cardrules.simulation; pickle.load(sys.stdin.buffer); exit('tomli' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], input=pickle.dumps(GAME)).returncode == 0


def test_the_manual_states_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "formats.md").read_text().partition("## Limits")[2]
    assert [name for name, value in vars(limits).items() if name.isupper() and f" {value:,} " not in page] == []
