"""Chromium and a server on localhost, for the tests of the site and of the live table."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE = 120_000  # milliseconds: on a busy machine, the table's Python is slow to start


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@contextmanager
def served(folder):
    assert (folder / "index.html").exists(), f"{folder} has not been built"
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    assert shutil.which("chromium"), "chromium is not on the PATH"
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@contextmanager
def watched(browser, address, **settings):
    """A page that stops any request to another host. That fails the test, as does a script error or a 404."""
    troubles = []
    with browser.new_context(base_url=address, **settings) as context:
        context.set_default_timeout(PATIENCE)
        context.route(lambda url: not url.startswith(address), lambda route: route.abort())
        context.on("request", lambda request: request.url.startswith(address) or troubles.append(request.url))
        context.on("response", lambda response: response.status < 400 or troubles.append(response.url))
        context.on("weberror", lambda report: troubles.append(report.error.message))
        yield context.new_page()
    assert troubles == []
