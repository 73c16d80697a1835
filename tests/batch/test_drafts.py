"""Features go to memory a line at a time, so each way in which rows can lie across the lines is tried."""

import numpy as np
import pytest

from cardrules import sk8combo
from cardrules.batch import sk8combo as many
from cardrules.batch._shared.drafts import _CACHED
from cardrules.batch._shared.primitives import LINE
from cardrules.batch.sk8combo import features

UNTOUCHED = 7.0


def check_at_each_offset(batch, expected):
    for start in range(LINE, 2 * LINE):
        room = np.full(len(expected) + 3 * LINE, UNTOUCHED, np.float32)
        rows = room[start : start + len(expected)].reshape(len(batch), 1, batch._setup.features)
        features.observe(batch._setup.tables, batch._arrays, batch.to_act.reshape(-1, 1), rows)
        beside = (start, len(room) - start - len(expected))
        assert np.array_equal(room, np.pad(expected, beside, constant_values=UNTOUCHED))


def under_way(players):
    """Some games, and what the plain game's movers see of them."""
    batch, rng = many.new_games(LINE + 1, players, seed=0), np.random.default_rng(0)
    for _ in range(9):
        batch = many.step(batch, many.random_actions(batch, rng)).batch
    blocks = [sk8combo.features(sk8combo.view(state, state.to_act)).values() for state in batch]
    return batch, np.float32([[number for block in each for number in block] for each in blocks])


@pytest.mark.parametrize("players", [2, 3])  # a row has 591 or 830 features
@pytest.mark.parametrize("games", [0, 1, 2, LINE + 1])
def test_rows_are_whole_wherever_they_start_and_nothing_beside_them_is_written(players, games):
    batch, seen = under_way(players)
    check_at_each_offset(batch[:games], seen[:games].ravel())


@pytest.mark.parametrize("players", [2, 3])
def test_the_same_holds_of_so_many_that_they_go_past_the_caches(players):
    batch, seen = under_way(players)
    games = np.arange(_CACHED // seen.shape[1] + 1) % len(batch)
    check_at_each_offset(batch[games], seen[games].ravel())
