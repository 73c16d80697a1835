"""What `make batch-bounds` adds to its run of these tests with numba's bounds checks on."""

import numpy as np
import pytest
from hypothesis import given, settings

from cardrules import combo, sk8combo, testing
from tests.batch.test_scoring import assert_scored_alike
from tests.batch.twins import played


def test_the_bounds_checks_are_on():
    batch = played(combo, 3, 1)
    with pytest.raises(IndexError):
        batch._engine.pick(batch._setup.tables, batch._arrays, np.zeros(2), np.zeros(2, np.int64))


@settings(max_examples=600)
@given(testing.editions())
def test_many_more_rows_with_any_number_of_goats_are_read_as_the_sieve_reads_them(edition):
    assert_scored_alike(edition, sk8combo.score_row, 60)
