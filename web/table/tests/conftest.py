"""The built table in Chromium, served on localhost. `make table-test` builds it first."""

from pathlib import Path

import pytest

from web.site.browsing import browser, served, watched  # noqa: F401  (a fixture)

DIST = Path(__file__).parents[1] / "dist"


@pytest.fixture(scope="session")
def address():
    with served(DIST) as root:
        yield root


@pytest.fixture
def page(browser, address):  # noqa: F811
    """A phone that has not been here before."""
    with watched(browser, address, viewport={"width": 360, "height": 740}) as page:
        yield page
