"""The rules of Combo on a batch of matches. Its plain twin is `cardrules.combo`, which it follows move for move."""

import attrs
import numpy as np
from numpy.typing import ArrayLike

from .. import _limits
from .._checks import instance, whole
from ..combo import rules
from ..combo.cards import DECK
from ..combo.options import DEFAULT, Options
from ..errors import IllegalAction
from ..shuffle import derived_seed, seed_or_secret
from ._deals import deal
from ._menus import ROTATED, Array, menus_for
from ._observations import observe
from ._state import NOBODY, Batch, Standings, per_game

__all__ = ["Batch", "apply", "legal_mask", "new_games", "observe", "random_actions", "restart"]


def new_games(size: int, players: int, *, seed: int | None, options: Options = DEFAULT) -> Batch:
    """So many matches, each started by seat 0 and with a seed of its own. A `seed` of `None` draws a secret one."""
    size = whole("size", size, 1, _limits.BATCH)
    players = rules.new_game(players, options=options, manual_shuffles=True).players  # the game's own checks
    zeros, line = np.zeros(size, np.intp), np.zeros((len(DECK), size), np.uint16)
    standings = Standings(np.arange(size) - size, zeros, zeros, np.zeros((players, size), np.intp), zeros, line)
    hands, own_seed = np.zeros((players, size), np.int32), derived_seed(b"batch", seed_or_secret(seed))
    return restart(Batch(players, options, own_seed, standings, line, zeros, hands, zeros + NOBODY, zeros))


def restart(batch: Batch) -> Batch:
    """The batch with a new match in place of each that is over."""
    games = np.flatnonzero(instance("batch", batch, Batch).is_over)
    if not len(games):
        return batch
    at = batch._standings
    standings = Standings(
        number=_with(at.number, games, at.number[games] + len(batch)),
        round=_with(at.round, games, 1),
        starter=_with(at.starter, games, 0),
        scores=_with(at.scores, games, 0),
        last_winner=at.last_winner,
        last_line=_with(at.last_line, games, 0),
    )
    table = (batch._line, batch._size, batch._hands, batch._to_act, batch._idle)
    fresh = Batch(batch.players, batch.options, batch._seed, standings, *map(np.copy, table))
    _start_rounds(fresh, games)
    return fresh


def legal_mask(batch: Batch) -> Array:
    """By game and action id, whether the mover may make it. A finished game has none."""
    count = len(menus_for(instance("batch", batch, Batch).players).actions)
    return np.unpackbits(batch._legal_bits, axis=1, count=count).view(bool)


def random_actions(batch: Batch, rng: np.random.Generator) -> Array:
    """A legal id for each game, each as likely as the next. A finished game gets 0."""
    menus = menus_for(instance("batch", batch, Batch).players)
    return menus.pick(batch._keys, instance("rng", rng, np.random.Generator).random(len(batch)))


def apply(batch: Batch, ids: ArrayLike) -> Batch:
    """The batch after one action in each game. A finished game ignores its id, and any other illegal one is refused."""
    menus, games, live = menus_for(instance("batch", batch, Batch).players), len(batch), ~batch.is_over
    options, each, action = batch.options, np.arange(games), _checked(batch, ids, live)
    face = menus.face.take(action) * live
    plays, left = face != 0, menus.left.take(action) & live

    line = batch._line * ~left
    line[1:] += batch._line[:-1] * left  # C4.2
    cells, end = line.reshape(-1), batch._size * (plays & ~left)
    first, second = (menus.first.take(action) + end) * games + each, (menus.second.take(action) + end) * games + each
    one, other = cells.take(first), cells.take(second)
    cells[second] = one  # C6.2
    cells[first] = np.where(menus.rotates.take(action), ROTATED.take(other), other) | face  # C4.3, C5.1
    hands = batch._hands.copy()
    hands.reshape(-1)[batch._to_act * games + each] -= menus.unit.take(action) * live  # C4.1

    to_act = batch._to_act + live
    to_act[to_act == batch.players] = 0  # C3.4
    idle = (batch._idle + 1) * (live & ~plays & bool(options.stall_limit))  # C8.6
    after = Batch(batch.players, options, batch._seed, batch._standings, line, batch._size + plays, hands, to_act, idle)
    won = _has_chain(line, options.chains_cross_lanes) & live  # C8.1
    ended = np.flatnonzero(won | (idle == options.stall_limit) if options.stall_limit else won)  # C8.7
    return _end_rounds(after, ended, np.where(won[ended], batch._to_act[ended], NOBODY)) if len(ended) else after


def _checked(batch: Batch, ids: ArrayLike, live: Array) -> Array:
    """The ids, with 0 for finished games. The scalar rules say why one is refused."""
    actions, given = menus_for(batch.players).actions, per_game("ids", ids, len(batch))
    known = (given >= 0) & (given < len(actions))
    action: Array = (given * (known & live)).astype(np.intp)
    bits = batch._legal_bits
    byte = bits.take(np.arange(0, bits.size, bits.shape[1]) + (action >> 3))
    for game in np.flatnonzero(live & ~(known & (byte << (action & 7) & 128 != 0))):
        if not known[game]:
            raise IllegalAction(
                "C3.4", f"Game {game}: ids run from 0 to {len(actions) - 1}, and this is {given[game]}."
            )
        try:
            rules.apply(batch[int(game)], actions[action[game]])
        except IllegalAction as refusal:
            raise IllegalAction(refusal.rule, f"Game {game}: {refusal.reason}") from None
    return action


def _has_chain(line: Array, cross_lanes: bool) -> Array:
    """`chain_bits`, with a row of the array for each position."""
    joints: Array = line[:-1] & line[1:]
    if cross_lanes:
        joints |= joints >> 5
    pairs = joints[:-1] & joints[1:]
    found: Array = np.bitwise_or.reduce(pairs[:-2] & pairs[2:]) & (0b11111 if cross_lanes else 0b11111_11111) != 0
    return found


def _end_rounds(fresh: Batch, games: Array, winners: Array) -> Batch:
    """Score the round in these games. The table of `fresh` is not yet anyone else's, so it is written in place."""
    at, options = fresh._standings, fresh.options
    scores = at.scores[:, games] + (np.arange(fresh.players)[:, None] == winners)  # C9.2
    goes_on = scores.max(axis=0) < options.rounds_to_win  # C9.1, C9.3
    starters = (at.starter[games] + 1) % fresh.players  # C8.4
    if options.next_starter == "winner":  # C8.5
        starters = np.where(winners == NOBODY, starters, winners)
    going = games[goes_on]
    standings = Standings(
        number=at.number,
        round=_with(at.round, going, at.round[going] + 1),
        starter=_with(at.starter, going, starters[goes_on]),
        scores=_with(at.scores, games, scores),
        last_winner=_with(at.last_winner, games, winners),
        last_line=_with(at.last_line, games, fresh._line[:, games]),
    )
    fresh = attrs.evolve(fresh, standings=standings)
    fresh._to_act[games], fresh._idle[games] = NOBODY, 0
    if len(going):
        _start_rounds(fresh, going)  # C8.3
    return fresh


def _start_rounds(fresh: Batch, games: Array) -> None:
    """Deal these games, in place."""
    at = fresh._standings
    fresh._hands[:, games] = deal(fresh.players, fresh._seed, at.number[games], at.round[games], at.starter[games])
    fresh._line[:, games], fresh._size[games], fresh._to_act[games] = 0, 0, at.starter[games]


def _with(array: Array, games: Array, values: ArrayLike) -> Array:
    changed = array.copy()
    changed[..., games] = values
    return changed
