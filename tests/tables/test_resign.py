"""Resigning, names, and a table that goes on from a record."""

import json

import attrs
import pytest

from cardrules import (
    IllegalAction,
    InvalidArgument,
    ParseError,
    Shuffle,
    WrongResult,
    combo,
    records,
    sk8combo,
    snapshots,
    svg,
)
from cardrules.tables import OutOfTurn, Table, dumps, loads
from tests.oracles.games import both_games
from tests.tables.bare_ruleset import high_card
from tests.tables.helpers import SHORT, after, new_table, walk


@pytest.mark.parametrize(
    ("rules", "scores", "seat", "winners"),
    [(combo, "2 1 0", 0, (1,)), (combo, "1 0 1", 1, (0, 2)), (sk8combo, "-10 90 -20", 1, (0,))],
)
def test_c11_1_s12_1_the_highest_scorers_among_the_other_seats_win(rules, scores, seat, winners):
    before = Table.start(rules.position(f"players: 3\nscores: {scores}", seed=0))
    table = before.resign(seat)
    assert (before.is_over, before.winners, before.resigned) == (False, (), None)
    assert (table.is_over, table.winners, table.resigned) == (True, winners, seat)
    assert (table.moves, table.state) == (1, before.state)


@both_games
def test_c11_1_s12_1_a_resignation_ends_the_match_for_every_client(rules):
    *_, (last, action), (before, _) = walk(rules, new_table(rules), 6)
    table, mover = before.resign(2), before.state.to_act
    assert table.resign(2) is table
    assert table.submit(last.state.to_act, action, at=last.moves) is table
    for seat in (mover, None):
        update = table.update(seat, since=6)
        ending = {"is_over": True, "winners": [*table.winners], "to_act": None, "legal_actions": []}
        assert update["view"] == before.update(seat)["view"] | ending
        assert (update["winners"], update["actions"]) == ([*table.winners], [])
        assert [(each["type"], each["seat"], each["move"]) for each in update["events"]] == [("resigned", 2, 7)]
        assert table.view(seat).is_over
        assert "<svg" in svg(table.view(seat))
    end = after(rules, new_table(rules, options=SHORT), 10**4)
    assert (end.is_over, end.update(0)["winners"]) == (True, [*end.state.winners])
    for refused in (lambda: table.resign(0), lambda: table.submit(mover, 0, at=7), lambda: end.resign(0)):
        with pytest.raises(OutOfTurn, match="The match is over"):
            refused()


@both_games
@pytest.mark.parametrize("recall", [True, False])
def test_the_view_of_a_resigned_table_can_be_stored(rules, recall):
    for table, _ in walk(rules, new_table(rules), 30):
        for seat in (0, 1, None):
            view = table.resign(2).view(seat, recall=recall)
            assert snapshots.loads(snapshots.dumps(view)) == view
    for wrong in ({"winners": (0, 1, 2)}, {"winners": (7,)}, {"round": 0}):
        with pytest.raises(ParseError):
            snapshots.loads(snapshots.dumps(attrs.evolve(view, **wrong)))


def test_a_resigned_view_is_checked_as_any_other():
    view = Table.start(combo.new_game(3, seed=1)).resign(2).view(0)
    winners = [{"winners": seats} for seats in ((0,), (1, 0), (0, 0, 1))]
    for wrong in ({"seat": None}, {"hand_sizes": (5, 6, 6)}, {"legal_actions": (combo.Rotate(0),)}, *winners):
        with pytest.raises(ParseError):
            snapshots.loads(snapshots.dumps(attrs.evolve(view, **wrong)))


def test_anyone_may_resign_another_game():
    table = Table.start(high_card.new_game(2, seed=1), rulesets=[high_card]).resign(0)
    assert (table.update(0)["view"]["is_over"], table.view(0).is_over, table.view(0).legal_actions) == (True, True, ())
    assert snapshots.loads(snapshots.dumps(table.view(0)), rulesets=[high_card]) == table.view(0)


@both_games
def test_a_resigned_result_is_recorded_and_checked(rules):
    table = after(rules, new_table(rules), 5).resign(0)
    record = records.loads(text := records.dumps(table.record()))
    assert record == table.record()
    assert json.loads(text)["result"] == {"scores": [0, 0, 0], "winners": ["p2", "p3"], "resigned": "p1"}
    assert not record.replay().is_over
    assert Table.from_record(record).winners == (1, 2)
    finished = after(rules, new_table(rules, options=SHORT), 10**4).record()
    for wrong, change in [(record, {"resigned": 1}), (record, {"resigned": None}), (finished, {"resigned": 0})]:
        with pytest.raises(WrongResult):
            attrs.evolve(wrong, result=attrs.evolve(wrong.result, **change)).replay()


@pytest.mark.parametrize(
    "names", [("007", "p1"), ("<b>=1+1", 'a"\\\n\x1b[2J'), ("e\u0301", " שלום "), ("null", "x" * 64)]
)
def test_names_stay_text(names):
    table = loads(dumps(Table.start(combo.new_game(2), names=list(names))))
    assert table.names == records.loads(records.dumps(table.record())).names == names
    assert table.update(None)["names"] == list(names)
    assert Table.from_record(table.record()).names == names


@pytest.mark.parametrize(
    "names", ["ab", ["a"], ["a", 7], ["a", ""], ["a", "x" * 65], ["a", "\ud800"], {"a": 1, "b": 2}, 2]
)
def test_bad_names_are_refused(names):
    with pytest.raises(InvalidArgument, match="name"):
        Table.start(combo.new_game(2), names=names)
    with pytest.raises(ParseError, match="name"):
        records.loads(json.dumps({"format": 3, "game": "combo", "players": 2, "moves": [], "names": names}))


@both_games
def test_a_table_goes_on_from_any_start_of_a_record_as_its_seed_would(rules):
    whole = after(rules, new_table(rules, players=2), 160)
    record = whole.record()
    shuffles = [at for at, move in enumerate(record.moves) if isinstance(move, Shuffle)]
    for cut in (0, 1, shuffles[1], shuffles[1] + 1, len(record.moves) - 3):
        table = Table.from_record(attrs.evolve(record, moves=record.moves[:cut]), seed=1)
        for move in record.moves[cut:]:
            table = table if isinstance(move, Shuffle) else table.submit(table.state.to_act, move, at=table.moves)
        assert (table.state, table.record()) == (whole.state, record)
        assert table.update(1, recall=True) == whole.update(1, recall=True)


@both_games
def test_a_table_keeps_a_records_shuffles_whatever_its_own_seed(rules):
    record = after(rules, new_table(rules, players=2), 160).record()
    tables = [Table.from_record(record) for _ in range(2)]
    assert tables[0].state.seed != tables[1].state.seed
    assert after(rules, tables[0], 400).record().moves[: len(record.moves)] == record.moves
    with pytest.raises(IllegalAction, match="move 1"):
        Table.from_record(attrs.evolve(record, moves=record.moves[1:]))
