"""Programs written against a release keep working. Add lines to public.txt; never change or remove one."""

import re
from importlib import import_module
from pathlib import Path

from tests.compat.surface import MODULES, PINNED, surface

ROOT = Path(__file__).parents[2]


def test_the_public_surface_is_the_pinned_one():
    pinned, now = set(PINNED.read_text("utf-8").splitlines()), set(surface())
    assert sorted(pinned - now) == [], "this would break programs"
    assert sorted(now - pinned) == [], "pin what is new, if it is meant to be public for ever"


def test_every_module_with_public_names_is_pinned():
    listing = [path for path in ROOT.glob("src/**/*.py") if b"__all__" in path.read_bytes()]
    names = {".".join(path.relative_to(ROOT / "src").with_suffix("").parts) for path in listing}
    assert {name.removesuffix(".__init__") for name in names} == {*MODULES, "cardrules.adapters", "cardrules.batch"}


def test_the_reference_has_every_public_name():
    told = set(re.findall(r"`(\w+)", (ROOT / "docs" / "api.md").read_text("utf-8")))
    assert [name for module in MODULES for name in import_module(module).__all__ if name not in told] == []
