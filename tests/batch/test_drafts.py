"""Features go to memory a line at a time, so each way in which rows can lie across the lines is tried."""

import numpy as np
import pytest

from cardrules import sk8combo
from cardrules.batch import sk8combo as many
from cardrules.batch._shared.primitives import LINE
from cardrules.batch.sk8combo import features

UNTOUCHED = 7.0


@pytest.mark.parametrize("players", [2, 3])  # a row has 591 or 830 features
@pytest.mark.parametrize("games", [0, 1, 2, LINE + 1])
def test_rows_are_whole_wherever_they_start_and_nothing_beside_them_is_written(players, games):
    batch, rng = many.new_games(LINE + 1, players, seed=0), np.random.default_rng(0)
    for _ in range(9):
        batch = many.step(batch, many.random_actions(batch, rng)).batch
    batch = batch[:games]
    views = [sk8combo.view(state, state.to_act) for state in batch]
    expected = np.float32([number for view in views for block in sk8combo.features(view).values() for number in block])
    for start in range(LINE, 2 * LINE):
        room = np.full(len(expected) + 3 * LINE, UNTOUCHED, np.float32)
        rows = room[start : start + len(expected)].reshape(games, 1, batch._setup.features)
        features.observe(batch._setup.tables, batch._arrays, batch.to_act.reshape(-1, 1), rows)
        beside = (start, len(room) - start - len(expected))
        np.testing.assert_array_equal(room, np.pad(expected, beside, constant_values=UNTOUCHED))
