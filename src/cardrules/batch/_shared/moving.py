"""How a batch of either game moves on. Each function checks its arguments, and then changes a copy."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic

import attrs
import numpy as np
from numpy.typing import ArrayLike

from ..._core.checks import instance, whole
from ...errors import IllegalAction
from .arguments import per_game
from .batch import Batch
from .compiler import Array
from .cores import in_parts
from .engine import Arrays
from .ledger import NOBODY, end_episodes
from .reading import legal_mask, seen_by
from .starting import B, start_and_deal

_NEVER = 2**63 - 1


@attrs.frozen(eq=False)
class Step(Generic[B]):
    """What `step` gives. `rewards`, by game and seat, `terminated` and `truncated` are of the matches as they ended.

    Where one of the two is set, `batch` already holds the next match.
    """

    batch: B
    rewards: Array
    terminated: Array
    truncated: Array

    @cached_property
    def observation(self) -> Array:
        """What each mover of the new batch sees. It is worked out when it is first read."""
        return seen_by(self.batch, self.batch.to_act.reshape(-1, 1))[:, 0]

    @cached_property
    def mask(self) -> Array:
        """The `legal_mask` of the new batch. It is worked out when it is first read."""
        return legal_mask(self.batch)


def apply(batch: B, ids: ArrayLike) -> B:
    """The batch after one action in each game. A finished game ignores its id, and any other illegal one is refused."""
    legal, tables = _legal_ids(batch, ids), batch._setup.tables
    return _changed(batch, lambda part, games: batch._engine.rules.move(tables, part, legal[games]))


def restart(batch: B, where: ArrayLike | None = None) -> B:
    """The batch with a new match in place of each that is over, or of each for which `where` is true."""
    instance("batch", batch, Batch)
    chosen = batch.is_over if where is None else per_game("where", where, len(batch), "b")
    return _changed(batch, lambda part, games: chosen[games]) if chosen.any() else batch


def step(batch: B, ids: ArrayLike, *, max_moves: int | None = None) -> Step[B]:
    """Applies one action in each game, and restarts each match that is then over or has made `max_moves` moves.

    The winners of a match share a reward of 1, and every seat pays 1/players. A match that is cut off has no rewards.
    """
    limit = _NEVER if max_moves is None else whole("max_moves", max_moves, 1)
    legal, tables = _legal_ids(batch, ids), batch._setup.tables
    rewards = np.zeros((len(batch), batch.players), np.float32)
    terminated, truncated = np.empty(len(batch), bool), np.empty(len(batch), bool)

    def move(part: Arrays, games: slice) -> Array:
        batch._engine.rules.move(tables, part, legal[games])
        end_episodes(part.ledger, limit, rewards[games], terminated[games], truncated[games])
        return terminated[games] | truncated[games]

    return Step(_changed(batch, move), rewards, terminated, truncated)


def _changed(batch: B, change: Callable[[Arrays, slice], Array | None]) -> B:
    """`change` works on a part of the copy, and says which of those games to restart."""
    fresh = batch._with(batch._seed, batch._arrays.blank())

    def work(games: slice) -> None:
        part = fresh._arrays.part(games)
        part.fill_from(batch._arrays.part(games))
        start_and_deal(fresh, part, games.start, change(part, games))

    in_parts(work, len(batch))
    return fresh


def _legal_ids(batch: Batch[Any, Any], ids: ArrayLike) -> Array:
    """The ids, with 0 for any that a finished game ignores. A number that is no id never reaches compiled code."""
    setup = instance("batch", batch, Batch)._setup
    given, count = per_game("ids", ids, len(batch)), len(setup.actions)
    if len(given) and (given.min() < 0 or given.max() >= count):
        given[batch.is_over] = 0
        for game in np.flatnonzero((given < 0) | (given >= count)):
            reason = f"Game {game}: ids run from 0 to {count - 1}, and this is {given[game]}."
            raise IllegalAction(batch._engine.id_rule, reason)
    known = given.astype(np.int64, copy=False)
    if (illegal := batch._engine.menus.first_illegal(setup.tables, batch._arrays, known)) == NOBODY:
        return known
    try:
        batch._engine.single.apply(batch[illegal], setup.actions[known[illegal]])
    except IllegalAction as refusal:
        raise IllegalAction(refusal.rule, f"Game {illegal}: {refusal.reason}") from None
    raise AssertionError(f"game {illegal} of the batch refuses id {known[illegal]}, which the single game allows")
