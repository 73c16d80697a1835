"""Other servers and other browsers."""

import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from web.table.tests.conftest import DIST
from web.table.tests.driving import LOADING

# The types are nginx's own. The other settings only keep its files out of the system's folders.
NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    include /etc/nginx/mime.types;
    default_type application/octet-stream;
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    server {{
        listen 127.0.0.1:{port};
        location /table/ {{ alias "{folder}/"; }}
    }}
}}
"""


def test_every_file_has_an_ending_that_a_stock_server_knows():
    assert {path.suffix for path in DIST.rglob("*.*")} == {".html", ".js", ".css", ".svg", ".zip", ".bin"}


@pytest.fixture
def nginx(tmp_path):
    """The table's address on an nginx of our own, at any free port unless `TABLE_PORT` names one."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "nginx is not installed"
    with socket.create_server(("127.0.0.1", int(os.environ.get("TABLE_PORT", 0)))) as free:
        port = free.getsockname()[1]
    (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, folder=DIST), "utf-8")
    with subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as server:
        try:
            while not (tmp_path / "nginx.pid").exists():  # it writes this once it is listening
                assert server.poll() is None, "nginx did not start"
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}/table/"
        finally:
            server.terminate()


@pytest.fixture
def firefox(monkeypatch):
    """Selenium is given both programs, so it fetches neither. All but localhost goes to a proxy that refuses it."""
    assert "FIREFOX_HOME" in os.environ, "make table-test installs Firefox, and sets FIREFOX_HOME"
    programs = Path(os.environ["FIREFOX_HOME"]) / "bin"
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    monkeypatch.setenv("LD_LIBRARY_PATH", str(programs.parent / "lib"))
    options = webdriver.FirefoxOptions()
    options.binary_location = str(programs / "FirefoxApp" / "firefox")
    options.add_argument("-headless")
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        settings = {
            "network.proxy.type": 1,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
        }
        for scheme in ("http", "ssl"):
            settings[f"network.proxy.{scheme}"], settings[f"network.proxy.{scheme}_port"] = dead_end.getsockname()
        for name, value in (settings | {"network.dns.disabled": True, "network.trr.mode": 5}).items():
            options.set_preference(name, value)
        with webdriver.Firefox(options, webdriver.FirefoxService(str(programs / "geckodriver"))) as driver:
            yield driver


def test_from_a_stock_nginx_firefox_plays_a_hint_and_the_bot_answers(nginx, firefox):
    def find(path):
        waiting = WebDriverWait(firefox, LOADING / 1000)
        found = waiting.until(lambda driver: driver.find_element(By.XPATH, f"{path} | //*[@role = 'alert']"))
        assert found.get_attribute("role") != "alert", found.text
        return found

    firefox.get(nginx)
    for name in ("Deal", "Hint", "Play the hint"):
        find(f"//button[. = '{name}'][not(ancestor-or-self::*[@data-new])]").click()
    find("//*[@data-moves = '2']")
    pictures = firefox.find_elements(By.CSS_SELECTOR, ".line .card img")
    assert [picture.get_property("naturalWidth") > 0 for picture in pictures] == [True, True]
