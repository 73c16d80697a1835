"""What happens when an argument is left out."""

import pickle

import attrs
import pytest

from cardrules import combo, sk8combo


@pytest.mark.parametrize(("rules", "text"), [(combo, "line: H C"), (sk8combo, "p1: ollie ? ? ? ?")])
def test_a_position_with_no_seed_draws_a_secret_one(rules, text):
    assert len({rules.position(text).seed for _ in range(3)}) == 3
    assert len({rules.position(text, manual_shuffles=True) for _ in range(5)}) > 1
    assert rules.position(text, seed=0) == rules.position(text, seed=0)


def test_s10_1_a_target_that_was_left_out_follows_the_edition():
    short = attrs.evolve(sk8combo.HOUSE, target=70)
    left_out = attrs.evolve(pickle.loads(pickle.dumps(sk8combo.Options())), turn_limit=9)
    assert attrs.evolve(left_out, edition=short).target == 70
    assert attrs.evolve(sk8combo.Options(target=300), edition=short).target == 300
    assert attrs.evolve(left_out, edition=short, target=300).target == 300
    assert sk8combo.Options() == sk8combo.Options(target=300)
