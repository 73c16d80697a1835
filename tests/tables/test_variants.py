"""A variant at a table."""

import json

import pytest

from cardrules import ParseError, records, tables
from cardrules.tables import NoTakeBack, Table
from examples.house_rules import club, strict
from tests.tables.helpers import after, walk, with_take_back
from tests.tables.test_schemas import JUDGES

variants = pytest.mark.parametrize("rules", [strict, club], ids=lambda rules: rules.name)


def start(rules):
    return Table.start(rules.new_game(2, seed=1), rulesets=[rules])


@variants
def test_updates_keep_the_base_games_shape_and_default(rules):
    table = with_take_back(rules, after(rules, start(rules), 4))
    base = Table.start(rules.base.new_game(2, seed=1))
    for later in (table, table.resign(0)):
        for recall in (None, True, False):
            JUDGES["update"].validate(update := later.update(1, since=3, recall=recall))
            assert list(update["view"]) == list(base.update(1)["view"])
            assert '"past"' not in json.dumps(update)
    assert table.update(1) == table.update(1, recall=rules is strict)


def test_an_adjustment_is_an_event_like_any_other():
    updates = (table.update(None) for table, _ in walk(club, start(club), 500))
    JUDGES["update"].validate(next(each for each in updates if "adjusted" in [e["type"] for e in each["events"]]))


@variants
def test_it_takes_back_as_its_base_game_does(rules):
    def state_after_take_back(table, seat):
        try:
            return table.take_back(seat, at=table.moves).state
        except NoTakeBack:
            return None

    base, met = Table.start(rules.base.new_game(2, seed=1)), set()
    for table, action in walk(rules, start(rules), 30):
        for seat in range(2) if table.state.round == 1 else ():
            own = state_after_take_back(table, seat)
            assert (own and own.base) == state_after_take_back(base, seat)
            met.add(own is None)
        if action and table.state.round == 1:
            base = base.submit(table.state.to_act, action, at=base.moves)
    assert met == {True, False}


@variants
def test_its_files_need_it_and_name_it(rules):
    table = with_take_back(rules, after(rules, start(rules), 40))
    assert tables.loads(tables.dumps(table), rulesets=[rules]) == table
    record = records.loads(records.dumps(table.record()), rulesets=[rules])
    assert Table.from_record(record, seed=1).state == table.state
    for module, value in ((tables, table), (records, record)):
        with pytest.raises(ParseError, match=f"there is no game '{rules.name}'"):
            module.loads(module.dumps(value))
