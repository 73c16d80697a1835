"""What a person does at the table."""

import json
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from cardrules import records, sk8combo, tables

PARK = Path(sk8combo.__file__).with_name("park-edition.toml")
MARKUP = "<img src=x onerror=f()>"
LOADING = 600_000  # milliseconds for the table's Python to start, on the busiest machine
PHONE, DESKTOP = {"width": 390, "height": 720}, {"width": 1280, "height": 800}


def settle(page, seconds):
    """How long a new control refuses a press. Tests that are not about that set it to 0, so as not to wait."""
    page.evaluate("time => document.documentElement.style.setProperty('--settle', time)", f"{seconds}s")


def visit(page, name):
    """Leave the page and come back to it, which forgets all that was not stored, as a reload does, but keeps Python."""
    for each in ("record" if name != "record" else "play", name):
        page.goto(f"#{each}")
        expect(page.locator("nav [aria-current]")).to_have_attribute("href", f"#{each}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        button(page, name).first.click()


def unfold(page, summary):
    page.locator("summary", has_text=summary).click()


def upload(page, label, content):
    data = content.encode() if isinstance(content, str) else content
    page.get_by_label(label).set_input_files({"name": "mine.txt", "mimeType": "text/plain", "buffer": data})


def deal(page, game, seats, seed, **numbers):
    """Fill in the form of a new match, but do not yet press Deal."""
    page.get_by_role("radio", name=game, exact=True).check()
    for seat, kind in enumerate(seats, 1):
        if seat > 2:
            press(page, "Add a player")
        page.get_by_label(f"Seat {seat} is").select_option(label=kind)
    if numbers:
        unfold(page, "House rules")
    for name, number in numbers.items():
        page.get_by_label(name.replace("_", " ")).fill(str(number))
    unfold(page, "Play a deal again")
    page.get_by_label("Deal number").fill(str(seed))


def await_moves(page, count):
    expect(page.get_by_label("The table", exact=True)).to_have_attribute("data-moves", str(count))


def cards(page, place):
    """The cards that show there, with `None` for a back."""
    page.get_by_label(place, exact=True).wait_for()
    found = page.get_by_label(place, exact=True).locator(".card:not(.empty)")
    return found.evaluate_all("cards => cards.map(card => card.dataset.card ?? null)")


def from_menu(page, name):
    """On a phone the menu opens over the table, and on a desktop it stands beside it."""
    if not button(page, name).is_visible():
        press(page, "Menu")
    press(page, name)


def at_rest(page):
    """Wait until the page has drawn the answers to all that it has asked its Python."""
    for _ in range(3):
        page.workers[-1].evaluate("new Promise(done => setTimeout(done))")
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


@contextmanager
def python_busy(page):
    """Meanwhile the page's questions wait, as they would behind a bot that thinks."""
    page.evaluate("""() => {
        const send = Worker.prototype.postMessage, waiting = [];
        Worker.prototype.postMessage = function (question) { waiting.push(() => send.call(this, question)); };
        window.release = () => { Worker.prototype.postMessage = send; waiting.forEach(each => each()); };
    }""")
    try:
        yield
    finally:
        page.evaluate("release()")


def stored_table(page):
    return tables.loads(stored(page, "match")["table"])


def saved_record(page):
    with page.expect_download() as download:
        from_menu(page, "Save the record")
    page.keyboard.press("Escape")
    return records.loads(Path(download.value.path()).read_text("utf-8"))


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def stored(page, key):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", f"cardrules.1.{key}"))


def restore(page, name):
    """Put back what a browser saved under 0.2.0."""
    saved = json.loads(Path(__file__).with_name("saved-by-0.2.0.json").read_text("utf-8"))[name]
    page.evaluate("s => { Object.assign(localStorage, s.local); Object.assign(sessionStorage, s.session); }", saved)
