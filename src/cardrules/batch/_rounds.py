"""How rounds end and matches start in a batch. A `fresh` table is not yet anyone else's, so it is written in place."""

import numpy as np
from numpy.typing import ArrayLike

from ..combo.pieces.cards import DECK
from ..combo.pieces.options import Options
from ._deals import deal
from ._menus import Array
from ._state import NOBODY, Batch, Standings, Table


def first_matches(size: int, players: int, options: Options, seed: int) -> Batch:
    line, small, large = np.zeros((len(DECK), size), np.uint16), np.zeros(size, np.int8), np.zeros(size, np.int64)
    numbers, rounds, scores = np.arange(size), large + 1, np.zeros((players, size), np.int64)
    hands = deal(players, seed, numbers, rounds)
    standings = Standings(numbers, rounds, small, scores, np.ones(size, bool), small, line, hands)
    return Batch(players, options, seed, standings, Table(line, small, small, hands, large))


def next_matches(batch: Batch, games: Array) -> Batch:
    at, table, live = batch._standings, batch._table, batch._standings.live
    standings = Standings(
        number=_with(at.number, games, at.number[games] + len(batch)),
        round=_with(at.round, games, 1),
        starter=at.starter * live,
        scores=_with(at.scores, games, 0),
        live=np.ones(len(batch), bool),
        last_winner=at.last_winner,
        last_line=at.last_line,
        dealt=at.dealt,
    )
    hands = _with(table.hands, games, at.dealt.take(games, axis=1))
    dealt = Table(_with(table.line, games, 0), table.size * live, table.mover * live, hands, table.idle)
    return Batch(batch.players, batch.options, batch._seed, standings, dealt)


def end_rounds(batch: Batch, fresh: Table, games: Array, winners: Array) -> Batch:
    """A match that ends has its successor dealt along with the other games' next rounds, as each call costs time."""
    at, options = batch._standings, batch.options
    scores = at.scores.take(games, axis=1) + (np.arange(batch.players)[:, None] == winners)  # C9.2
    goes_on = scores.max(axis=0) < options.rounds_to_win  # C9.1, C9.3
    starters = (at.starter[games] + 1) % batch.players  # C8.4
    if options.next_starter == "winner":  # C8.5
        starters = np.where(winners == NOBODY, starters, winners)
    rounds = at.round[games] + goes_on
    hands = deal(batch.players, batch._seed, at.number[games] + len(batch) * ~goes_on, np.where(goes_on, rounds, 1))
    going, starters = games[goes_on], starters[goes_on]
    standings = Standings(
        number=at.number,
        round=_with(at.round, games, rounds),
        starter=_with(at.starter, going, starters),
        scores=_with(at.scores, games, scores),
        live=_with(at.live, games, goes_on),
        last_winner=_with(at.last_winner, games, winners),
        last_line=_with(at.last_line, games, fresh.line.take(games, axis=1)),
        dealt=_with(at.dealt, games, hands),
    )
    fresh.hands[:, going], fresh.mover[going] = hands[:, goes_on], starters  # C8.3
    fresh.line[:, going], fresh.size[going] = 0, 0
    if options.stall_limit:
        fresh.idle[games] = 0
    return Batch(batch.players, options, batch._seed, standings, fresh)


def _with(array: Array, games: Array, values: ArrayLike) -> Array:
    changed = array.copy()
    changed[..., games] = values
    return changed
