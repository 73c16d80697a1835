"""What the tests of tables share."""

import json
from contextlib import suppress
from random import Random

from cardrules import combo, sk8combo, snapshots
from cardrules.tables import NoTakeBack, Table

SHORT = {combo: combo.Options(rounds_to_win=1), sk8combo: sk8combo.Options(round_limit=2)}
ENDLESS = {combo: combo.Options(rounds_to_win=10**6), sk8combo: sk8combo.Options(target=10**9)}


def new_table(rules, players=3, seed=1, options=ENDLESS):
    return Table.start(rules.new_game(players, seed=seed, options=options[rules]))


def walk(rules, table, moves, seed=0):
    """Each table of a random game, with the action that was then made at it."""
    choose = Random(seed).choice
    while table.moves < moves and not table.state.is_over:
        actions = rules.legal_actions(table.state)
        favoured = [action for action in (sk8combo.Draw(), sk8combo.Skip()) if action in actions]  # or they are rare
        action = choose([choose(actions), *favoured])
        yield table, action
        table = table.submit(table.state.to_act, action, at=table.moves)
    yield table, None


def after(rules, table, moves, seed=0):
    return list(walk(rules, table, moves, seed))[-1][0]


def with_take_back(rules, table):
    """The table played on, as far as the first move that can be taken back, and then taken back."""
    for before, action in walk(rules, table, 10**4):
        seat, at = before.state.to_act, before.moves
        with suppress(NoTakeBack):
            return before.submit(seat, action, at=at).take_back(seat, at=at + 1)
    raise AssertionError("no move could be taken back")


def as_told(events, move):
    """Events as an update should give them, worked out from their snapshot."""
    stored = json.loads(snapshots.dumps(events))["events"]
    return [{**data, "text": str(event), "move": move} for data, event in zip(stored, events, strict=True)]
