"""How matches get into a batch: from a seed, from states, or in place of others."""

from collections.abc import Iterable
from typing import Any, TypeVar

import numpy as np

from ..._core import limits
from ..._core.checks import instance, require, whole
from ...errors import InvalidArgument
from ...shuffle import derived_seed, seed_or_secret
from .batch import Batch, seed_from
from .compiler import Array
from .cores import in_parts
from .engine import Arrays, Engine
from .ledger import ENTRY, seed_digits, start_matches
from .shuffles import shuffle_due

B = TypeVar("B", bound=Batch[Any, Any])


def new_batch(kind: type[B], size: int, players: int, seed: int | None, options: Any) -> B:
    size = whole("size", size, 1, limits.BATCH)
    players = kind._engine.single.new_game(players, options=options, manual_shuffles=True).players  # the game's checks
    base = derived_seed(b"batch", seed_or_secret(seed))
    arrays = _zeros(kind._engine, players, options, seed_digits([base]).repeat(size, axis=0))
    batch, everywhere = kind(players, options, base, arrays), np.ones(size, bool)
    in_parts(lambda games: start_and_deal(batch, games, everywhere[games]), size)
    return batch


def batch_of(kind: type[B], states: Iterable[Any]) -> B:
    engine = kind._engine
    require(isinstance(states, Iterable), f"states must be a list of states, not {type(states).__name__}")
    listed = list(states)
    require(1 <= len(listed) <= limits.BATCH, f"a batch needs from 1 to {limits.BATCH:,} states, not {len(listed):,}")
    first = listed[0]
    for at, state in enumerate(listed):
        instance(f"state {at}", state, engine.single.State)
        require(state.seed is not None, f"state {at} has manual shuffles, and a batch needs seeds; `reseed` gives one")
        require(
            state.players == first.players, f"state {at} has {state.players} players, and state 0 has {first.players}"
        )
        require(
            state.options is first.options or state.options == first.options,
            f"state {at} has other options than state 0",
        )
        try:
            engine.single.check_state(state)
        except InvalidArgument as fault:
            raise InvalidArgument(f"state {at}: {fault}") from None
    arrays = _zeros(engine, first.players, first.options, seed_digits([state.seed for state in listed]))
    engine.layout.pack(listed, arrays)
    engine.menus.prepare(engine.setup(first.players, first.options).tables, arrays)
    arrays.ledger["winners"] = [sum(1 << seat for seat in state.winners) for state in listed]
    return kind(first.players, first.options, seed_from(arrays.seeds.tobytes()), arrays)


def _zeros(engine: Engine, players: int, options: Any, seeds: Array) -> Arrays:
    size = len(seeds)
    cards = np.zeros((size, engine.setup(players, options).room), np.uint8)
    return Arrays(
        np.zeros(size, ENTRY),
        seeds,
        cards,
        np.zeros(size, engine.layout.GAME),
        np.zeros((size, players), engine.layout.SEAT),
    )


def start_and_deal(fresh: Batch[Any, Any], games: slice, where: Array | None) -> None:
    """Starts new matches in part of a batch that is nobody else's yet, and makes every shuffle that is due there."""
    part, setup = fresh._arrays.part(games), fresh._setup
    if where is not None:
        base = seed_digits([fresh._seed], part.seeds.shape[1])[0]
        start_matches(part.ledger, part.seeds, part.cards, where, setup.deck, base, games.start, len(fresh))
    for size in setup.shuffles:
        shuffle_due(part.ledger, part.seeds, part.cards, size)
    fresh._engine.rules.deal(setup.tables, part)
