"""The built table in Chromium, served on localhost. `make table-test` builds it first."""

from pathlib import Path

import pytest

from web.site.browsing import browser, served, watched  # noqa: F401  (a fixture)
from web.table.tests.driving import LOADING, PHONE, settle, visit

DIST = Path(__file__).parents[1] / "dist"
NO_WAITING = "addEventListener('DOMContentLoaded', () => document.documentElement.style.setProperty('--settle', '0s'))"


@pytest.fixture(scope="session")
def address():
    with served(DIST) as root:
        yield root


@pytest.fixture
def new_page(browser, address):  # noqa: F811
    """A phone that has not been here before, for a test that changes how the page loads."""
    with watched(browser, address, viewport=PHONE) as page:
        page.add_init_script(NO_WAITING)
        yield page


@pytest.fixture(scope="session")
def loaded_page(browser, address):  # noqa: F811
    with watched(browser, address, viewport=PHONE, has_touch=True) as page:
        page.add_init_script(NO_WAITING)
        page.goto("#play")
        page.get_by_role("heading", name="Play a match").wait_for(timeout=LOADING)
        yield page


@pytest.fixture
def page(loaded_page):
    """A phone with nothing stored, on the Play page. Tests share it, since its Python takes seconds to start."""
    loaded_page.set_viewport_size(PHONE)
    loaded_page.emulate_media(reduced_motion="reduce")
    settle(loaded_page, 0)
    visit(loaded_page, "record")
    loaded_page.evaluate("localStorage.clear(); sessionStorage.clear()")
    visit(loaded_page, "play")
    loaded_page.evaluate("document.querySelectorAll('[data-new]').forEach(each => each.removeAttribute('data-new'))")
    return loaded_page
