"""The rules of Combo on a batch of matches. Its plain twin is `cardrules.combo`, which it follows move for move."""

import numpy as np
from numpy.typing import ArrayLike

from .._core import limits
from .._core.checks import instance, whole
from ..combo import rounds, rules
from ..combo._fast.lines import DOUBLE
from ..combo.pieces.options import DEFAULT, Options
from ..errors import IllegalAction
from ..shuffle import derived_seed, seed_or_secret
from ._menus import KINDS, POSITIONS, TURNED, Array, effects_for, menus_for
from ._observations import observe
from ._rounds import end_rounds, first_matches, next_matches
from ._state import NOBODY, Batch, Table, per_game

__all__ = ["Batch", "apply", "legal_mask", "new_games", "observe", "random_actions", "restart"]


def new_games(size: int, players: int, *, seed: int | None, options: Options = DEFAULT) -> Batch:
    """So many matches, each started by seat 0 and with a seed of its own. A `seed` of `None` draws a secret one."""
    size = whole("size", size, 1, limits.BATCH)
    players = rounds.new_game(players, options=options, manual_shuffles=True).players  # the game's own checks
    return first_matches(size, players, options, derived_seed(b"batch", seed_or_secret(seed)))


def restart(batch: Batch) -> Batch:
    """The batch with a new match in place of each that is over."""
    (games,) = instance("batch", batch, Batch).is_over.nonzero()
    return next_matches(batch, games) if len(games) else batch


def legal_mask(batch: Batch) -> Array:
    """By game and action id, whether the mover may make it. A finished game has none."""
    (hand, doubles, reach), effects = instance("batch", batch, Batch)._offer, effects_for(batch.players)
    facts = np.concatenate([hand & KINDS != 0, doubles, reach > POSITIONS])  # C4.1, C5.2, C6.1
    return facts.take(effects.needs, axis=0).T


def random_actions(batch: Batch, rng: np.random.Generator) -> Array:
    """A legal id for each game, each as likely as the next. A finished game gets 0."""
    offer = instance("batch", batch, Batch)._offer
    return menus_for(batch.players).pick(offer, instance("rng", rng, np.random.Generator).random(len(batch)))


def apply(batch: Batch, ids: ArrayLike) -> Batch:
    """The batch after one action in each game. A finished game ignores its id, and any other illegal one is refused."""
    hand, _, reach = instance("batch", batch, Batch)._offer
    effects, games = effects_for(batch.players), len(batch)
    table, live, options = batch._table, batch._standings.live, batch.options
    given = per_game("ids", ids, games)
    known = (given >= 0) & (given < len(effects.actions))
    action = np.where(known & live, given.astype(np.intp, copy=False), len(effects.actions))
    face, unit, left = effects.face.take(action), effects.unit.take(action), effects.left.take(action)
    rotate, plays, second = effects.rotate.take(action), face != 0, effects.second.take(action)

    line = table.line & ~left
    line[1:] |= table.line[:-1] & left  # C4.2
    cells, each, end = line.reshape(-1), np.arange(games), table.size * (plays & (left == 0))
    here = (effects.first.take(action) + end).astype(np.intp) * games + each
    there = (second + end).astype(np.intp) * games + each
    one, other = cells.take(here, mode="clip"), cells.take(there, mode="clip")

    in_hand = hand & unit != 0  # C4.1
    in_line = ~plays & (second < reach) & ((rotate == 0) | (one & DOUBLE != 0))  # C5.1, C5.2, C6.1
    if (refused := live & ~(known & (in_hand | in_line))).any():
        raise _refusal(batch, int(refused.argmax()), given)

    cells[there] = one  # C6.2
    cells[here] = TURNED.take(other | rotate) | face  # C4.3
    hands = np.concatenate([table.hands[1:], table.hands[:1] - unit])
    mover = (table.mover + 1) * (table.mover != batch.players - 1)  # C3.4
    idle = (table.idle + 1) * (live & ~plays) if options.stall_limit else table.idle  # C8.6
    fresh = Table(line, table.size + plays, mover, hands, idle)

    won = _has_chain(line, options.chains_cross_lanes) & live  # C8.1
    (ended,) = (won | (idle == options.stall_limit) if options.stall_limit else won).nonzero()  # C8.7
    if len(ended):
        return end_rounds(batch, fresh, ended, np.where(won[ended], table.mover[ended], NOBODY))
    return Batch(batch.players, options, batch._seed, batch._standings, fresh)


def _refusal(batch: Batch, game: int, ids: Array) -> IllegalAction:
    """The scalar rules say why."""
    actions, number = effects_for(batch.players).actions, int(ids[game])
    if 0 <= number < len(actions):
        try:
            rules.apply(batch[game], actions[number])
        except IllegalAction as refusal:
            return IllegalAction(refusal.rule, f"Game {game}: {refusal.reason}")
    return IllegalAction("C3.4", f"Game {game}: ids run from 0 to {len(actions) - 1}, and this is {number}.")


def _has_chain(line: Array, cross_lanes: bool) -> Array:
    """`chain_bits`, with a row of the array for each position. It reuses its two arrays, which stay in the cache."""
    joints: Array = line[:-1] & line[1:]
    spare = joints >> 5 if cross_lanes else joints.copy()
    joints |= spare
    pairs = np.bitwise_and(joints[:-1], joints[1:], out=spare[:-1])
    fours = np.bitwise_and(pairs[:-2], pairs[2:], out=joints[:-3])
    found: Array = np.bitwise_or.reduce(fours) & (0b11111 if cross_lanes else 0b11111_11111) != 0
    return found
