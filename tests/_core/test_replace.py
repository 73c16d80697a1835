"""The quick `replace` is `attrs.evolve`."""

import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import combo, sk8combo
from cardrules._core.replace import replacer

ANYTHING = st.none() | st.integers() | st.tuples(st.booleans())


@pytest.mark.parametrize("kind", [combo.State, sk8combo.State])
@given(data=st.data())
def test_it_gives_the_same_frozen_value_and_leaves_the_old_one(kind, data):
    fields = {field.alias: ANYTHING for field in attrs.fields(kind)}
    before = data.draw(st.fixed_dictionaries(fields))
    old, changes = kind(**before), data.draw(st.fixed_dictionaries({}, optional=fields))
    new, expected = replacer(kind)(old, **changes), attrs.evolve(old, **changes)
    assert type(new) is kind
    assert (new, hash(new), old) == (expected, hash(expected), kind(**before))
    assert pickle.loads(pickle.dumps(new)) == expected
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        new.to_act = 0


def test_an_unknown_field_is_refused():
    with pytest.raises(TypeError, match="'colour'"):
        replacer(combo.State)(combo.new_game(2), colour=1)
