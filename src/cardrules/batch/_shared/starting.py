"""How matches get into a batch: from a seed, or from states."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from ..._core import limits
from ..._core.checks import instance, require, whole
from ...errors import InvalidArgument
from ...shuffle import derived_seed, seed_or_secret
from .batch import seed_from
from .engine import Arrays, Engine
from .ledger import ENTRY, NEW_POSITION, seed_digits
from .moving import B, restart
from .primitives import Array


def new_batch(kind: type[B], size: int, players: int, seed: int | None, options: Any) -> B:
    size = whole("size", size, 1, limits.BATCH)
    players = kind._engine.single.new_game(players, options=options, manual_shuffles=True).players  # the game's checks
    seed_row = seed_digits([derived_seed(b"batch", seed_or_secret(seed))])
    return restart(_of_zeros(kind, players, options, seed_row[0], seed_row.repeat(size, axis=0)), np.ones(size, bool))


def batch_of(kind: type[B], states: Iterable[Any]) -> B:
    engine = kind._engine
    require(isinstance(states, Iterable), f"states must be a list of states, not {type(states).__name__}")
    listed = list(states)
    require(1 <= len(listed) <= limits.BATCH, f"a batch needs from 1 to {limits.BATCH:,} states, not {len(listed):,}")
    for at, state in enumerate(listed):
        _check_state(engine, f"state {at}", state, listed[0])
    seeds = seed_digits([state.seed for state in listed])
    own_seed = seed_digits([seed_from(seeds.tobytes())], seeds.shape[1])[0]
    batch = _of_zeros(kind, listed[0].players, listed[0].options, own_seed, seeds)
    engine.layout.pack(listed, batch._arrays)
    batch._arrays.ledger["winners"] = [sum(1 << seat for seat in state.winners) for state in listed]
    batch._arrays.ledger["due"] = NEW_POSITION
    engine.rules.deal(batch._setup.tables, batch._arrays)
    return batch


def _check_state(engine: Engine, name: str, state: Any, first: Any) -> None:
    """Kernels trust the invariants of a game, so each state is checked against them."""
    game, own = getattr(state, "game", engine.single.name), engine.single.name
    require(game == own, f"{name} is of {game}, and this batch plays only {own}, with no house rules")
    instance(name, state, engine.single.State)
    require(state.seed is not None, f"{name} has manual shuffles, and a batch needs seeds; `reseed` gives it one")
    require(state.players == first.players, f"{name} has {state.players} players, and state 0 has {first.players}")
    require(state.options is first.options or state.options == first.options, f"{name} has other options than state 0")
    try:
        engine.single.check_state(state)
    except InvalidArgument as fault:
        raise InvalidArgument(f"{name}: {fault}") from None


def _of_zeros(kind: type[B], players: int, options: Any, own_seed: Array, seeds: Array) -> B:
    size, layout, setup = len(seeds), kind._engine.layout, kind._engine.setup(players, options)
    games, seats = np.zeros(size, layout.GAME), np.zeros((size, players), layout.SEAT)
    arrays = Arrays(np.zeros(size, ENTRY), seeds, np.zeros((size, setup.room), np.uint8), games, seats)
    return kind(players, options, setup, own_seed, arrays)
