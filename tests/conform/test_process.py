"""Ports as real programs: a broken one gets a clear error soon, and none leaves a process behind."""

import os
import select
import subprocess
import sys

import pytest

from cardrules import testing
from cardrules.conformance import process
from tools.vectors.wrong_ports import FOLDER, source

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these ports are shell scripts")


@pytest.fixture
def with_a_child(tmp_path):
    """Makes a port that has a child. Both hold a pipe open, which reads as ended only when both are gone."""
    os.mkfifo(pipe := tmp_path / "alive")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    yield lambda script: ["sh", "-c", f"exec 3>'{pipe}'; sleep 60 & {script}"]
    assert select.select([reader], [], [], 10)[0], "a process was left behind"
    assert os.read(reader, 1) == b""
    os.close(reader)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("trap '' TERM; sleep 60", "no answer in 1 seconds"),
        ("""read request; echo '{"unsupported": "no"}'; sleep 60""", "no answer in 0.3 seconds"),
        ("printf '{}'; sleep 60", "end each with a newline"),
        ("exit 3", "exited with status 3"),
        ("yes | tr -d '\\n'", "longer than the limit"),
        ("echo Ready; sleep 60", "printed 'Ready', which is not a JSON object"),
        ("printf '\\377\\n'; sleep 60", "not a JSON object"),
        ("echo '[1]'; sleep 60", "not a JSON object"),
        ("yes [ | head -n 99999 | tr -d '\\n'; echo; sleep 60", "not a JSON object"),
    ],
)
def test_a_broken_port(monkeypatch, with_a_child, script, message):
    if "answer" in message or "newline" in message:
        monkeypatch.setattr(process, "FIRST_WAIT", 1)
        monkeypatch.setattr(process, "LATER_WAIT", 0.3)
    with pytest.raises(AssertionError, match=message):
        testing.conform("combo", with_a_child(script))


def test_a_port_that_cannot_start(tmp_path):
    with pytest.raises(AssertionError, match="cannot start: No such file"):
        testing.conform("combo", [tmp_path / "missing"])


def test_a_right_port_passes_and_its_child_is_ended(with_a_child):
    assert testing.conform("combo", with_a_child(f"'{sys.executable}' '{FOLDER}/combo.py'"), matches=1).passed


def test_a_wrong_port_raises_its_report():
    wrong = source("combo", [["(mover + 1) %", "mover %"]])
    with pytest.raises(AssertionError, match=r"(?s)state\.to_act differs.*C3\.4 One move in each turn"):
        testing.conform("combo", [sys.executable, "-c", wrong])


def test_a_command_that_is_terminated_ends_its_port(with_a_child):
    command = [sys.executable, "-m", "cardrules", "conform", "combo", "--"]
    with subprocess.Popen([*command, *with_a_child("read line; echo up >&2; wait")], stderr=subprocess.PIPE) as run:
        assert run.stderr.readline() == b"up\n"
        run.terminate()
        assert run.wait(20) == 130
