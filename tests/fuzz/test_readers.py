"""Seeded fuzzing of the four readers. `make fuzz` is the longer, coverage-guided run."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzz import targets
from tests.fuzz.spoil import spoil

every_reader = pytest.mark.parametrize("target", [targets.notation, targets.record, targets.snapshot, targets.edition])


@every_reader
def test_spoilt_input_is_refused_or_plays_on(target):
    loaded = Counter()

    @settings(max_examples=250)
    @given(st.sampled_from(targets.samples(target)), st.integers(0, 2**32))
    def check(text, seed):
        loaded[target(spoil(text, random.Random(seed)))] += 1

    check()
    assert min(loaded[True], loaded[False]) >= 3


@every_reader
def test_arbitrary_input_raises_nothing_but_our_errors(target):
    @given(st.text(st.characters()) if target is targets.notation else st.binary() | st.text())
    def check(source):
        assert target(source) in (True, False)

    check()
