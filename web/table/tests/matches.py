"""Matches that are played in Python up to the moment that a test is about, and then laid on the page."""

import json
from itertools import count
from random import Random

from cardrules import bots, tables
from web.table.tests.driving import await_moves, visit

NAMES = ["Ann", "Ben", "Cy", "Dot", "Eve", "Fay"]
IDS = count(1)


def played(rules, players, seed, bot="casual", **options):
    """The table after each move of a match between bots."""
    table = tables.Table.start(rules.new_game(players, seed=seed, options=rules.Options(**options)))
    chance = Random(seed)
    yield table
    while not table.is_over and table.moves < 600:
        seat = table.state.to_act
        table = table.submit(seat, bots.bot(bot)(table.view(seat, recall=True), chance), at=table.moves)
        yield table


def first_table(rules, players, fits, bot="casual", **options):
    return next(
        table for seed in range(168, 400) for table in played(rules, players, seed, bot, **options) if fits(table)
    )


def latest(table, moves=1):
    """What a spectator saw of the last few moves."""
    return table.update(None, since=max(table.moves - moves, 0), recall=True)["events"]


def kinds(table, moves=1):
    return [event["type"] for event in latest(table, moves)]


def lay(page, table, people=(0,), recall=False, names=NAMES, read=-1):
    """Open Play on this table, as if the browser had saved it. The other seats are casual bots."""
    players = [
        {"name": names[seat], "bot": None if seat in people else "casual"} for seat in range(table.state.players)
    ]
    recall = recall or table.state.game == "combo"
    match = {"table": tables.dumps(table), "players": players, "recall": recall, "read": read, "id": next(IDS)}
    page.evaluate("text => localStorage.setItem('cardrules.1.match', text)", json.dumps(match))
    visit(page, "play")
    await_moves(page, table.moves)
