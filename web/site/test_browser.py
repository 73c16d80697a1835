"""The built site in Chromium, served on localhost. `make site-test` builds it first."""

import pytest
from playwright.sync_api import expect

from tests.compat.surface import MODULES
from tools.spec.pages import ROOT
from web.site.browsing import browser, served, watched  # noqa: F401  (a fixture)
from web.site.make import HTML
from web.site.reference import public_modules


@pytest.fixture
def page(browser):  # noqa: F811
    with served(HTML) as address, watched(browser, address) as page:
        yield page


def test_an_example_is_stepped_through_by_mouse_and_keyboard(page):
    page.goto("specs/combo.html#C4.1")
    example = page.locator("#c4-1-from-the-hand .example")
    shown = example.locator(".step:visible")
    expect(shown).to_contain_text("The position.")
    example.get_by_role("button", name="Next").click()
    expect(shown).to_contain_text("is refused")
    page.keyboard.press("Enter")
    expect(shown).to_contain_text("line: H S T")
    expect(shown.locator("img")).not_to_have_js_property("naturalWidth", 0)
    page.keyboard.press("ArrowRight")
    expect(example.locator(".controls")).to_contain_text("Step 3 of 3")
    page.keyboard.press("ArrowLeft")
    expect(example.locator(".controls")).to_contain_text("Step 2 of 3")


def test_an_example_opens_on_the_live_table_whose_links_lead_back_to_the_site(page):
    page.goto("specs/combo.html#C4.1")
    page.locator("#c4-1-from-the-hand .step:visible").get_by_role("link", name="Open on the live table").click()
    page.get_by_label("Try any move").fill("rotate 1")
    page.keyboard.press("Enter")
    page.get_by_role("alert").get_by_role("link").click()
    expect(page.get_by_role("heading", name="C5.2")).to_be_in_viewport()
    for linked_by_the_table in ("index.html", "docs/editions.html", "specs/sk8combo.html"):
        assert (HTML / linked_by_the_table).is_file()


def test_a_dispute_leads_to_its_rule_and_the_rule_to_its_code(page):
    page.goto("specs/sk8combo.html")
    page.locator("#twenty-disputes li", has_text="hidden in my row").get_by_role("link").click()
    expect(page.get_by_role("heading", name="S5.1 Firing")).to_be_in_viewport()
    panel = page.locator("#s5-1-firing .behind")
    panel.locator("summary").click()
    name = panel.get_by_role("link").first.inner_text()
    panel.get_by_role("link").first.click()
    expect(page.locator(":target")).to_contain_text(name.rpartition(".")[2])
    expect(page.locator(":target")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("words", "found"),
    [("S5.1", "S5.1 Firing"), ("anchor drone", "The rules of SK8COMBO"), ("score_row", "cardrules.sk8combo.score_row")],
)
def test_the_search_finds_a_rule_a_topic_and_a_function(page, words, found):
    page.goto("index.html")
    page.get_by_role("textbox", name="Search").fill(words)
    page.keyboard.press("Enter")
    expect(page.locator("#search-results li > a", has_text=found).first).to_be_visible()
    page.wait_for_load_state("networkidle")  # each result fetches its page, for an excerpt


@pytest.mark.parametrize("name", ["index", "specs/combo", "specs/sk8combo", "specs/findings", "reference/cardrules"])
def test_a_page_fits_a_phone(page, name):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{name}.html")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_reference_has_every_module_whose_names_are_pinned():
    assert set(MODULES) <= set(public_modules(ROOT))
