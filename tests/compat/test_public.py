"""Programs that follow the manual keep working. A line leaves public.txt only with an upgrade step in the changelog."""

import re
from importlib import import_module

import pytest

from tests.compat.surface import MODULES, PINNED, ROOT, surface


def test_the_public_surface_is_the_pinned_one():
    pinned, now = set(PINNED.read_text("utf-8").splitlines()), set(surface())
    assert sorted(pinned - now) == [], "this would break programs"
    assert sorted(now - pinned) == [], "to pin what is new, run: python -m tests.compat.surface"


def test_every_module_with_public_names_is_pinned():
    listing = [path for path in ROOT.glob("src/**/*.py") if b"__all__" in path.read_bytes()]
    names = {".".join(path.relative_to(ROOT / "src").with_suffix("").parts) for path in listing}
    assert {name.removesuffix(".__init__") for name in names} == {*MODULES, "cardrules.adapters", "cardrules.batch"}


def test_the_reference_has_every_public_name():
    told = set(re.findall(r"`(\w+)", (ROOT / "docs" / "api.md").read_text("utf-8")))
    assert [name for module in MODULES for name in import_module(module).__all__ if name not in told] == []


@pytest.mark.parametrize("module", MODULES)
def test_tab_completion_offers_only_public_names(module):
    assert dir(import_module(module)) == sorted(import_module(module).__all__)
