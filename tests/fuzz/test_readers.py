"""Seeded fuzzing of the readers. `make fuzz` is the longer, coverage-guided run."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.fuzz import targets
from tests.fuzz.spoil import spoil

READERS = [targets.notation, targets.record, targets.snapshot, targets.edition, targets.sheet, targets.table]
every_reader = pytest.mark.parametrize("target", READERS)


@every_reader
def test_spoilt_input_is_refused_or_plays_on(target):
    samples = targets.samples(target)
    loaded = Counter(target(spoil(samples[seed % len(samples)], random.Random(seed))) for seed in range(250))
    assert min(loaded[True], loaded[False]) >= 3


@every_reader
def test_arbitrary_input_raises_nothing_but_our_errors(target):
    @given(st.text(st.characters()) if target is targets.notation else st.binary() | st.text())
    def check(source):
        assert target(source) in (True, False)

    check()
