"""How a batch of either game moves on. Each function checks its arguments, and then changes a copy."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

import attrs
import numpy as np
from numpy.typing import ArrayLike

from ..._core import limits
from ..._core.checks import instance, whole
from ...errors import IllegalAction
from .batch import Batch, per_game
from .cores import in_parts
from .engine import Arrays
from .ledger import NOBODY, end_episodes, start_matches
from .primitives import Array
from .reading import legal_mask, seen_by
from .shuffles import shuffle_due

B = TypeVar("B", bound=Batch[Any, Any])


@attrs.frozen(eq=False)
class Step(Generic[B]):
    """What `step` gives. `rewards`, by game and seat, `terminated` and `truncated` are of the matches as they ended.

    Where one of the two is set, `batch` already holds the next match. Each property is worked out when first read.
    """

    batch: B
    rewards: Array
    terminated: Array
    truncated: Array
    _before: B = attrs.field(repr=False)
    _ids: Array = attrs.field(repr=False)

    @cached_property
    def observation(self) -> Array:
        """What each mover of the new batch sees."""
        return seen_by(self.batch, self.batch.to_act.reshape(-1, 1))[:, 0]

    @cached_property
    def mask(self) -> Array:
        """The `legal_mask` of the new batch."""
        return legal_mask(self.batch)

    @cached_property
    def final(self) -> B:
        """The batch as the moves left it, before any restart."""
        return apply(self._before, self._ids)


def apply(batch: B, ids: ArrayLike) -> B:
    """The batch after one action in each game. A finished game ignores its id, and any other illegal one is refused."""
    known = _known_ids(batch, ids)
    return _changed(batch, lambda part, games: _move(batch, part, games, known))


def restart(batch: B, where: ArrayLike | None = None) -> B:
    """The batch with a new match in place of each that is over, or of each for which `where` is true."""
    instance("batch", batch, Batch)
    chosen = batch.is_over if where is None else per_game("where", where, len(batch), "b")
    return _changed(batch, lambda part, games: chosen[games]) if chosen.any() else batch


def step(batch: B, ids: ArrayLike, *, max_moves: int | Literal["auto"] | None = "auto") -> Step[B]:
    """Applies one action in each game, and restarts each match that is then over or has made `max_moves` moves.

    By default that is 2,000 for each player, as in the PettingZoo adapter. `None` sets no limit. The winners of a match
    share a reward of 1, and every seat pays 1/players. A match that is cut off has no rewards.
    """
    known, limit = _known_ids(batch, ids), limits.CYCLES * batch.players
    if not (isinstance(max_moves, str) and max_moves == "auto"):
        limit = limits.NUMBER if max_moves is None else whole("max_moves", max_moves, 1)
    rewards = np.zeros((len(batch), batch.players), np.float32)
    terminated, truncated = np.empty(len(batch), bool), np.empty(len(batch), bool)

    def move(part: Arrays, games: slice) -> Array:
        _move(batch, part, games, known)
        end_episodes(part.ledger, limit, rewards[games], terminated[games], truncated[games])
        return terminated[games] | truncated[games]

    return Step(_changed(batch, move), rewards, terminated, truncated, batch, known)


def _changed(batch: B, change: Callable[[Arrays, slice], Array | None]) -> B:
    """`change` works on a part of the copy, and says which of those games to restart. Due shuffles are then made."""
    setup, fresh = batch._setup, batch._arrays.blank()

    def work(games: slice) -> None:
        part = fresh.part(games)
        for own, old in zip(part, batch._arrays, strict=True):
            own.view(np.uint8)[...] = old[games].view(np.uint8)  # NumPy would copy records field by field
        if (where := change(part, games)) is not None:
            start_matches(part.ledger, part.seeds, where, len(setup.deck), batch._seed, games.start, len(batch))
        shuffle_due(part.ledger, part.seeds, part.cards, setup.deck, setup.shuffles)
        batch._engine.rules.deal(setup.tables, part)

    in_parts(work, len(batch))
    return type(batch)(batch.players, batch.options, setup, batch._seed, fresh)


def _known_ids(batch: Batch[Any, Any], ids: ArrayLike) -> Array:
    """The ids, with 0 for any that a finished game ignores. A number that is no id never reaches compiled code."""
    count, given = len(instance("batch", batch, Batch)._setup.actions), per_game("ids", ids, len(batch))
    if len(given) and (given.min() < 0 or given.max() >= count):
        given[batch.is_over] = 0
        for game in np.flatnonzero((given < 0) | (given >= count)):
            reason = f"Game {game}: ids run from 0 to {count - 1}, and this is {given[game]}."
            raise IllegalAction(batch._engine.id_rule, reason)
    return given.astype(np.int64, copy=False)


def _move(batch: Batch[Any, Any], part: Arrays, games: slice, ids: Array) -> None:
    """Moves a copy of these games. The single game says why an id is illegal."""
    if (illegal := batch._engine.rules.move(batch._setup, part, ids[games])) == NOBODY:
        return
    game = games.start + illegal
    try:
        batch._engine.single.apply(batch[game], batch._setup.actions[ids[game]])
    except IllegalAction as refusal:
        raise IllegalAction(refusal.rule, f"Game {game}: {refusal.reason}") from None
    raise AssertionError(f"game {game} of the batch refuses id {ids[game]}, which the single game allows")
