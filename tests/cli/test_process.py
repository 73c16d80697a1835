"""What only a real process shows: its streams, its signals and its imports."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from cardrules import records

COMMAND = [sys.executable, "-m", "cardrules"]


@pytest.mark.parametrize("package", ["typer", "rich"])
def test_a_missing_extra_is_one_line(package):
    program = f"""
import sys
class Absent:
    def find_spec(name, path, target=None):
        if name == {package!r}:
            raise ModuleNotFoundError(name, name=name)
sys.meta_path.insert(0, Absent)
from cardrules.cli import main
sys.exit(main(["demo"]))"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert f'{package} is missing; in a clone of cardrules, run: pip install ".[cli]"' in done.stderr


@pytest.mark.parametrize("arguments", [["demo"], ["check", "H", "--json"], ["play", "combo"]], ids=" ".join)
def test_a_closed_pipe_is_quiet_and_loses_no_game(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, *arguments], input="", stdout=writer, stderr=PIPE, text=True)
    os.close(writer)
    assert done.returncode == 141
    if arguments[0] == "play":
        assert "The game is saved in combo-saved.json" in done.stderr
        assert records.loads(Path("combo-saved.json").read_text()).game == "combo"
    else:
        assert done.stderr == ""


def test_a_terminal_that_lacks_a_letter(odd_edition):
    command = [*COMMAND, "play", "sk8combo", "--edition", odd_edition]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, input=b"help\n\xff\xfe\n", capture_output=True, env=environment)
    assert (done.returncode, done.stderr) == (0, b"")
    assert rb"Caf\xe9" in done.stdout
    assert b"Try again" in done.stdout
    assert "Café" in records.loads(Path("sk8combo-saved.json").read_bytes()).options.edition.name


@pytest.mark.usefixtures("signals")
def test_ctrl_c_at_the_prompt_saves():
    with subprocess.Popen([*COMMAND, "play", "combo"], stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True) as process:
        assert any(line.startswith("Type:") for line in process.stdout)
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (0, "")
    assert len(records.loads(Path("combo-saved.json").read_text()).moves) == 1


@pytest.mark.usefixtures("signals")
@pytest.mark.parametrize(
    ("send", "number", "status"), [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGKILL, -signal.SIGKILL)]
)
def test_a_simulation_that_is_stopped_leaves_no_worker(send, number, status):
    command = [*COMMAND, "simulate", "combo", "-n", "500", "--bots", "random", "--workers", "2"]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, text=True, start_new_session=True) as process:
        assert process.stderr.readline().startswith("Played")
        send(process.pid, number)  # a terminal sends Ctrl-C to the whole group
        rest = process.stderr.readlines()  # ends only once every worker has gone
        assert (process.wait(), process.stdout.read()) == (status, "")
    assert not any("Traceback" in line for line in rest)
