"""Tab completion offers only what is public."""

from importlib import import_module

import pytest


@pytest.mark.parametrize(
    "name", ["analysis", "batch", "batch.combo", "batch.sk8combo", "adapters.pettingzoo", "adapters.openspiel"]
)
def test_dir_lists_only_public_names(name):
    module = import_module(f"cardrules.{name}")
    assert dir(module) == sorted(module.__all__)
