"""Records: written, read and replayed."""

import json
import pickle
from pathlib import Path

import attrs
import pytest

from cardrules import IllegalAction, InvalidArgument, ParseError, WrongResult, combo, records, sk8combo, snapshots
from cardrules.records import Record
from tests.oracles.games import both_games

GAMES = Path(__file__).parent / "games"
COMBO = json.loads((GAMES / "combo-2p.json").read_text())


def changed(**keys):
    return json.dumps({key: value for key, value in (COMBO | keys).items() if value is not ...})


@pytest.mark.parametrize("name", ["combo-2p", "combo-4p-options", "sk8combo-2p", "sk8combo-6p-options"])
def test_games_written_by_another_program_give_their_results(name):
    text = (GAMES / f"{name}.json").read_text()
    record, stated = records.loads(text), json.loads(text)
    end = record.replay()
    assert {"scores": list(end.scores), "winners": [f"p{seat + 1}" for seat in end.winners]} == stated["result"]
    states = list(record.states())
    assert (len(states), states[-1]) == (len(stated["moves"]) + 1, end)
    assert json.loads(records.dumps(record))["moves"] == stated["moves"]
    assert records.loads(records.dumps(record)) == record == Record.from_game(states[0], record.moves)
    assert pickle.loads(pickle.dumps(record)).replay() == end


def test_first_options_and_result_may_be_left_out():
    record = records.loads(changed(first=..., options=..., result=...))
    assert (record.first, record.options, record.result, record.replay().winners) == (0, combo.Options(), None, (1,))


def test_a_bad_move_is_reported_with_its_number_and_rule():
    record = records.loads(changed(moves=[*COMBO["moves"][:2], "rotate 1"]))
    with pytest.raises(IllegalAction, match=r"^move 3: It is p2's first turn.* \(rule C3.5\)$") as error:
        record.replay()
    assert (error.value.move, error.value.rule) == (3, "C3.5")
    with pytest.raises(IllegalAction, match=f"move {len(COMBO['moves']) + 1}: The match is over"):
        records.loads(changed(moves=[*COMBO["moves"], "rotate 1"])).replay()


@pytest.mark.parametrize(
    "keys",
    [
        {"result": {"scores": [1, 3], "winners": ["p2"]}},
        {"result": {"scores": [0, 3], "winners": ["p1"]}},
        {"result": {"scores": [0, 3], "winners": []}},
        {"moves": COMBO["moves"][:-1]},
    ],
)
def test_a_stated_result_is_checked(keys):
    with pytest.raises(WrongResult, match=r"result is scores p1 ., p2 3, won by .*, but its moves give scores p1 0"):
        records.loads(changed(**keys)).replay()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"format": 4, "novelty": 1}, "record: it is in format 4, and this cardrules reads up to format 3"),
        ({"format": True}, "record, format: expected a whole number"),
        ({"format": 0}, "record, format: expected a whole number"),
        ({"format": ..., "Format": 1}, "the key 'format' is missing"),
        ({"game": "kombo"}, "did you mean 'combo'"),
        ({"players": True}, "record, players: expected a whole number, not true"),
        ({"players": "2"}, "write it without quotes"),
        ({"players": 6}, "players must be a whole number from 2 to 5"),
        ({"players": ...}, "the key 'players' is missing"),
        ({"frist": "p1"}, "unknown key 'frist'; did you mean 'first'"),
        ({"first": "p3"}, "record, first: there is no p3 among 2 players"),
        ({"first": 1}, "record, first: '1' is not a seat; seats are written p1"),
        ({"options": {"stall_limt": 3}}, "record, options: unknown key 'stall_limt'; did you mean 'stall_limit'"),
        ({"options": {"stall_limit": True}}, "record, options, stall_limit: expected a whole number, not true"),
        ({"options": {"stall_limit": 0}}, "record, options: stall_limit must be a whole number from 1"),
        ({"options": {"chains_cross_lanes": "false"}}, "expected true or false"),
        ({"options": {"next_starter": "winer"}}, "next_starter: it cannot be 'winer'; did you mean 'winner'"),
        ({"options": []}, "record, options: expected keys and values"),
        ({"moves": "rotate 1"}, "record, moves: expected a list"),
        ({"moves": ["rotate 1", 3]}, "record, move 2: expected text in quotes, not 3"),
        ({"moves": ["rotate 1", "paly H left"]}, "record, move 2, action 'paly H left': .* did you mean 'play'"),
        ({"result": {"scores": [0], "winners": []}}, "one score for each of 2 players"),
        ({"result": {"scores": [0, 3], "winner": ["p2"]}}, "did you mean 'winners'"),
        ({"result": {"scores": [0, 3.5], "winners": []}}, "record, result, scores, item 2: expected a whole number"),
        ({"game": "sk8combo", "options": {"edition": "box.toml"}}, "only the House edition can be given by name"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_an_unreadable_record_says_where_and_why(keys, message):
    with pytest.raises(ParseError, match=message):
        records.loads(changed(**keys))


def test_a_written_record_holds_its_edition_whole():
    edition = attrs.evolve(sk8combo.HOUSE, name="Caf\u00e9", stacking="disjoint")
    for options in (sk8combo.Options(), sk8combo.Options(edition=edition)):
        text = records.dumps(Record.from_game(sk8combo.new_game(2, seed=1, options=options), []))
        assert len(json.loads(text)["options"]["edition"]["tricks"]) == 12
        assert records.loads(text).options == options


@both_games
def test_an_unfinished_game_goes_on_from_its_record(rules):
    start = rules.new_game(3, seed=123456789, first=2)
    action = rules.legal_actions(start)[0]
    record = Record.from_game(start, iter([action]))
    assert (record.first, record.result, len(record.moves)) == (2, None, 2)
    assert "123456789" not in records.dumps(record)
    assert rules.reseed(record.replay(), 123456789) == rules.apply(start, action)
    with pytest.raises(InvalidArgument, match="starts from a new game"):
        Record.from_game(rules.apply(start, action), [])
    with pytest.raises(IllegalAction, match="move 2"):
        Record.from_game(start, [None])


def test_records_and_snapshots_are_not_mistaken_for_each_other():
    with pytest.raises(ParseError, match="this is a snapshot"):
        records.loads(snapshots.dumps(combo.new_game(2)))
    with pytest.raises(ParseError, match="this is a record"):
        snapshots.loads(changed())
