"""Submitting moves to a table."""

import copy
import gc
import json
import pickle

import numpy
import pytest

from cardrules import IllegalAction, InvalidArgument, ParseError, cli, combo, records, sk8combo, snapshots, tables
from cardrules.tables import OutOfTurn, StaleMove, Table, dumps, error_data, loads
from tests.oracles.games import both_games
from tests.tables.bare_ruleset import Move, high_card
from tests.tables.helpers import SHORT, after, new_table, walk


@both_games
def test_a_move_is_an_action_its_notation_or_its_id(rules):
    for table, action in list(walk(rules, new_table(rules), 70))[:-1]:
        id = rules.action_table(table.state).index(action)
        forms = (action, str(action), f" {str(action).upper()} ", id, numpy.int64(id))
        results = [table.submit(table.state.to_act, form, at=table.moves) for form in forms]
        assert results == [results[0]] * 5
        assert (results[0].state, results[0].moves) == (rules.apply(table.state, action), table.moves + 1)


@both_games
def test_a_repeat_changes_nothing_however_late_it_comes(rules):
    *steps, (end, _) = walk(rules, new_table(rules), 150)
    for table, action in steps:
        for form in (action, str(action), rules.action_table(end.state).index(action)):
            assert end.submit(table.state.to_act, form, at=table.moves) is end


@both_games
def test_the_last_move_of_a_match_may_be_repeated_and_no_other_follows(rules):
    *_, (last, action), (end, _) = walk(rules, new_table(rules, options=SHORT), 10**4)
    assert end.state.is_over
    assert end.submit(last.state.to_act, action, at=last.moves) is end
    with pytest.raises(OutOfTurn, match="The match is over"):
        end.submit(last.state.to_act, action, at=end.moves)


@both_games
def test_a_wrong_count_is_refused_first_then_a_wrong_seat_then_the_move(rules):
    start = new_table(rules)
    made, other = rules.legal_actions(start.state)[:2]
    table = start.submit(0, made, at=0)
    for seat, move, at in [(0, other, 0), (1, made, 0), (0, "nonsense", 0), (0, 10**6, 0), (0, made, 2), (2, [], 9)]:
        with pytest.raises(StaleMove, match=f"after {at} moves, but the table has seen 1"):
            table.submit(seat, move, at=at)
    for move in (made, "nonsense", 10**6, None):
        with pytest.raises(OutOfTurn, match="It is p2's turn, not p3's"):
            table.submit(2, move, at=1)
    shuffle = rules.Shuffle(rules.new_game(3, manual_shuffles=True).to_shuffle)
    refusals = {ParseError: ["nonsense", ""], InvalidArgument: [10**6], IllegalAction: [None, {}, str(shuffle)]}
    for kind, moves in refusals.items():
        for move in moves:
            with pytest.raises(kind):
                table.submit(1, move, at=1)


@pytest.mark.parametrize("bad", [-1, True, False, numpy.True_, 1.0], ids=repr)
def test_a_negative_or_boolean_number_is_an_invalid_argument(bad):
    table = new_table(combo).submit(0, combo.legal_actions(new_table(combo).state)[0], at=0)
    calls = {
        "seat": [lambda: table.submit(bad, 0, at=1), lambda: table.update(bad)],
        "at": [lambda: table.submit(1, 0, at=bad)],
        "an action's id": [lambda: table.submit(1, bad, at=1), lambda: table.submit(0, bad, at=7)],
        "since": [lambda: table.update(0, since=bad)],
    }
    for name, each in calls.items():
        for call in each:
            with pytest.raises(InvalidArgument, match=f"^{name} must be a whole number"):
                call()


@pytest.mark.parametrize("seat", [None, 3, "0"])
def test_only_a_seat_of_the_match_may_move(seat):
    with pytest.raises(InvalidArgument, match="seat must be a whole number from 0 to 2"):
        new_table(combo).submit(seat, 0, at=0)


def test_a_table_needs_a_seeded_state():
    with pytest.raises(InvalidArgument, match="manual shuffles: reseed it"):
        Table.start(combo.new_game(2, manual_shuffles=True))
    with pytest.raises(InvalidArgument, match="starts from a state, not from View"):
        Table.start(combo.view(combo.new_game(2), 0))


@both_games
def test_an_old_table_branches_and_leaves_the_newer_ones_alone(rules):
    each = [table for table, _ in walk(rules, new_table(rules), 140)]
    told = each[-1].update(0, recall=True)
    for fork in (0, 63, 64, 100):
        branch = after(rules, each[fork], 140, seed=1)
        events = branch.update(0, recall=True)["events"]
        assert events != told["events"]
        assert [event for event in events if event["move"] <= fork] == each[fork].update(0, recall=True)["events"]
        assert rules.reseed(branch.record().replay(), 1) == branch.state
    assert each[-1].update(0, recall=True) == told


@both_games
def test_the_record_is_that_of_the_moves(rules):
    start = Table.start(rules.new_game(3, seed=5, first=2, options=SHORT[rules]))
    *steps, (end, _) = walk(rules, start, 10**4)
    assert end.record() == records.Record.from_game(start.state, [action for _, action in steps])
    assert end.record().result.winners == end.state.winners != ()


@both_games
@pytest.mark.parametrize("phase", ["the middle of a round", "a later deal"])
def test_a_table_that_starts_in_mid_game_tells_no_deal_and_has_no_record(rules, phase):
    states = (table.state for table, _ in walk(rules, new_table(rules), 10**4) if table.moves > 1)
    table = Table.start(next(state for state in states if phase != "a later deal" or state.round > 1))
    assert (table.moves, table.update(0, recall=True)["events"]) == (0, [])
    assert {event["move"] for event in after(rules, table, 3).update(0, recall=True)["events"]} == {1, 2, 3}
    with pytest.raises(InvalidArgument, match="started in mid-game"):
        table.record()


@both_games
def test_a_long_table_can_be_copied_and_pickled_and_prints_no_secret(rules):
    table = after(rules, new_table(rules), 1500)
    for twin in (copy.deepcopy(table), pickle.loads(pickle.dumps(table))):
        assert (twin, hash(twin)) == (table, hash(table))
        assert twin.update(1, since=1490) == table.update(1, since=1490)
    assert repr(table) == f"<Table of {rules.name}: 3 players, 1,500 moves>"


def test_a_table_keeps_one_state_for_as_many_moves_as_the_deck_has_cards():
    edition = sk8combo.Edition(
        name="Deep", min_players=2, max_players=2, target=10**9, tricks=[sk8combo.Trick("A", 500)]
    )
    start = Table.start(sk8combo.new_game(2, seed=1, options=sk8combo.Options(edition=edition)))
    found, waiting = {}, [after(sk8combo, start, 1600)]
    while waiting:
        if id(item := waiting.pop()) not in found and (isinstance(item, tuple) or hasattr(item, "__attrs_attrs__")):
            found[id(item)] = item
            waiting += [] if isinstance(item, type) else gc.get_referents(item)
    assert sum(type(item) is sk8combo.State for item in found.values()) <= 4 + 8  # the chapters, and the latest


def test_an_error_has_a_type_a_text_and_its_rule():
    class Mine(StaleMove):
        pass

    assert error_data(IllegalAction("C4.1", "No.")) == {
        "type": "illegal_action",
        "text": "No. (rule C4.1)",
        "rule": "C4.1",
    }
    assert error_data(ParseError("here", "bad")) == {"type": "parse_error", "text": "here: bad"}
    assert error_data(Mine("Late.")) == {"type": "stale_move", "text": "Late."}
    with pytest.raises(InvalidArgument, match="error must be of type CardRulesError, not KeyError"):
        error_data(KeyError("a secret"))


def test_a_ruleset_with_no_optional_member_has_a_table():
    start = Table.start(high_card.new_game(2, seed=1), rulesets=[high_card])
    assert start.update(0)["actions"][1] == {"id": 1, "text": "trade", "type": "move"}
    end = start.submit(0, Move.trade, at=0).submit(1, "keep", at=1).submit(0, 1, at=0)
    update = end.update(None, since=1)
    assert (update["events"][0]["text"], update["cards"], end.moves) == ("p2 chooses to keep.", {}, 2)
    assert update["view"] == json.loads(snapshots.dumps(high_card.view(end.state, None)))["view"]
    assert loads(dumps(end), rulesets=[high_card]) == end
    assert end.record().result.winners == end.state.winners != ()


def test_tab_completion_offers_only_what_is_public():
    for module in (cli, records, snapshots, tables):
        assert dir(module) == sorted(module.__all__)
