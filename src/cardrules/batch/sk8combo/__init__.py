"""Many matches of SK8COMBO at once. They follow `cardrules.sk8combo` move for move. See docs/learning.md."""

from collections.abc import Iterable

from ... import sk8combo as single
from ...sk8combo.pieces.options import DEFAULT
from .._shared import batch, starting
from .._shared.engine import Engine
from .._shared.moving import Step, apply, restart, step
from .._shared.reading import legal_mask, observe, playouts, random_actions
from . import features, layout, menus, rules, tables

__all__ = [
    "Batch",
    "Step",
    "apply",
    "from_states",
    "legal_mask",
    "new_games",
    "observe",
    "playouts",
    "random_actions",
    "restart",
    "step",
]
__dir__ = __all__.copy


class Batch(batch.Batch[single.State, single.Options]):
    """Matches of SK8COMBO with the same players and options. `batch[i]` is an ordinary state."""

    __slots__ = ()
    _title = "SK8COMBO"
    _engine = Engine(single, "S2.4", tables.setup, layout, rules, menus.mask, menus.pick, features.observe)


def new_games(size: int, players: int, *, seed: int | None, options: single.Options = DEFAULT) -> Batch:
    """So many matches, each first dealt by seat 0 and with a seed of its own. A `seed` of `None` draws a secret one."""
    return starting.new_batch(Batch, size, players, seed, options)


def from_states(states: Iterable[single.State]) -> Batch:
    """A batch of these seeded states, which must share their player count and options."""
    return starting.batch_of(Batch, states)
