"""The built site in Chromium, served on localhost. `make site-test` builds it first."""

import re
import tomllib
from inspect import ismodule
from pkgutil import resolve_name

import pytest
from playwright.sync_api import expect

from tools.spec.pages import GAMES, ROOT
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


def test_an_example_opens_on_the_live_table_at_the_step_on_show_and_leads_back_to_the_site(page):
    page.goto("specs/sk8combo.html#S4.2")
    example = page.locator("#s4-2-drawing .example")
    for _ in range(2):
        example.get_by_role("button", name="Next").click()
    expect(example.locator(".step:visible")).to_contain_text("“p1 draw” is refused")
    example.locator(".step:visible").get_by_role("link", name="Open on the live table").click()
    expect(page.get_by_label("Drawn: Kickflip")).to_be_visible()
    page.get_by_role("alert").get_by_role("link").click()
    expect(page.get_by_role("heading", name="S4.2")).to_be_in_viewport()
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


def search(page, words):
    page.goto("index.html")
    page.get_by_role("textbox", name="Search").fill(words)
    page.keyboard.press("Enter")
    expect(page.locator(".search-summary")).to_contain_text(re.compile("finished|did not match"))
    page.wait_for_load_state("networkidle")  # each result fetches its page, for an excerpt
    return page.locator("#search-results li > a")


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("s5.1", "S5.1 Firing"),
        ("G.O.A.T.", "S7.5 The G.O.A.T."),
        ("goat", "S7.5 The G.O.A.T."),
        ("drone anchor", "May I look at my anchor again?"),
        ("can I put a card between two others", "May I put a card between two others?"),
    ],
)
def test_the_search_leads_straight_to_a_rule_or_a_dispute(page, words, first):
    results = search(page, words)
    expect(results.first).to_have_text(first)
    results.first.click()
    expect(page.locator("h3, li > p > strong").filter(has_text=first)).to_be_in_viewport()


def test_the_search_has_the_api_after_the_rules(page):
    assert "cardrules.sk8combo.score_row" in search(page, "score_row").first.inner_text()
    addresses = search(page, "chain").evaluate_all("links => links.map(link => link.getAttribute('href'))")
    in_api = next(place for place, address in enumerate(addresses) if "reference/" in address)
    assert "specs/combo.html#C7.1" in addresses[:in_api]


def test_a_rule_lists_its_own_tests_and_no_others(page):
    page.goto("specs/sk8combo.html")
    tests = page.locator("section:has(> [id='S9.3']) dt:text-is('Tests') + dd a").all_text_contents()
    assert any(name.startswith("test_s9_1_to_s9_4_") for name in tests)
    assert not any("example" in name or "planted" in name for name in tests)


def test_each_wrong_port_is_listed_under_its_rule(page):
    for game in GAMES.values():
        page.goto(f"specs/{game}.html")
        listed = page.locator("dt:text-is('Wrong ports') + dd").evaluate_all(
            "all => all.map(dd => [dd.closest('section').querySelector('h3').textContent, dd.textContent])"
        )
        listed = {heading.split()[0]: words for heading, words in listed}
        ports = tomllib.loads((ROOT / f"tests/conform/ports/{game}.toml").read_text("utf-8"))["wrong"]
        assert ports
        assert [port for port in ports if port["fault"].replace("`", "") not in listed[port["rule"]]] == []


def test_a_theorem_can_be_read_on_a_phone_and_leads_to_its_proof(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("specs/theorems/combo.html")
    row = page.locator("tr", has_text="Combo.cards_conserved")
    for cell in (cell.bounding_box() for cell in row.locator("td").all()):
        assert 300 < cell["width"] <= 360 - cell["x"]
    row.get_by_role("link", name="Combo.cards_conserved").click()
    expect(page.locator(":target")).to_contain_text("theorem cards_conserved")


def test_a_wide_table_of_sentences_is_stacked_on_a_phone_only(page):
    page.goto("specs/findings.html")
    cell = page.locator("td", has_text="A move has to change the line")
    expect(cell.get_by_text("the other reading")).to_be_hidden()
    page.set_viewport_size({"width": 360, "height": 740})
    expect(cell.get_by_text("the other reading")).to_be_visible()
    box = cell.bounding_box()
    assert 300 < box["width"] <= 360 - box["x"]


@pytest.mark.parametrize("name", ["index", "specs/combo", "specs/sk8combo", "specs/findings", "reference/cardrules"])
def test_a_page_fits_a_phone(page, name):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{name}.html")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_reference_has_every_module_that_the_manual_imports_from():
    manual = "".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md"))
    imported = {
        f"{module}.{name}" if ismodule(resolve_name(f"{module}.{name}")) else module
        for module, names in re.findall(r"^(?:>>> )?from (cardrules[\w.]*) import ([\w, ]+)", manual, re.MULTILINE)
        for name in re.findall(r"(?:^|, )(\w+)", names)
    }
    assert {"cardrules.combo", "cardrules.variants"} <= imported
    assert imported <= set(public_modules(ROOT))
