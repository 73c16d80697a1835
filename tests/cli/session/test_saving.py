"""Nothing is lost."""

import errno
import os
import shlex
import signal
from pathlib import Path

import pytest

from cardrules import combo, records, snapshots
from cardrules._core import limits
from cardrules.bots.names import BOTS

START = combo.new_game(2, seed=1)
FIRST = combo.legal_actions(START)[0]
SECOND = combo.legal_actions(combo.apply(START, FIRST))[0]
PEOPLE = ("--seats", "human,human")
NEW = ("play", "combo", "--seed", 1, *PEOPLE)
RESUME = ("play", "--resume", "game.json", *PEOPLE)


def moves_in(path):
    return records.loads(Path(path).read_bytes()).moves[1:]


@pytest.fixture
def old(cli):
    """The bytes of game.json, a game saved after one move."""
    cli(*NEW, "--save", "game.json", typed=f"{FIRST}\n")
    return Path("game.json").read_bytes()


def failing(monkeypatch, name, times):
    real, calls = getattr(os, name), []

    def call(*arguments):
        calls.append(arguments)
        if len(calls) <= times:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(*arguments)

    monkeypatch.setattr(os, name, call)


def test_the_printed_command_resumes_the_game(cli, folder):
    run = cli(*NEW, "--save", "my game.json", typed=f"{FIRST}\n")
    cli(*shlex.split(run.out.splitlines()[-1])[1:], typed=f"{SECOND}\n")
    assert moves_in("my game.json") == (FIRST, SECOND)
    assert os.listdir(folder) == ["my game.json"]


def test_a_new_save_takes_a_free_name(cli):
    Path("combo-saved.json").write_text("mine")
    os.symlink("elsewhere", "combo-saved-2.json")
    assert cli(*NEW, "--json", typed=f"{FIRST}\n").json["saved"] == "combo-saved-3.json"
    assert Path("combo-saved.json").read_text() == "mine"
    assert Path("combo-saved-3.json").stat().st_mode & 0o077 == 0


def test_overwriting_when_asked_keeps_a_link_and_the_mode(cli):
    Path("real.json").write_text("mine")
    os.chmod("real.json", 0o640)
    os.symlink("real.json", "link.json")
    assert cli(*NEW, "--save", "link.json", "--overwrite", typed=f"{FIRST}\n").status == 0
    assert moves_in("real.json") == (FIRST,)
    assert Path("real.json").stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("command", [RESUME, (*NEW, "--save", "other.json")])
def test_a_file_written_during_the_game_is_left_alone(cli, old, command):
    name = "game.json" if command is RESUME else "other.json"
    lines = iter(["", str(SECOND if command is RESUME else FIRST)])

    def typist(_):
        Path(name).write_text("theirs")
        return next(lines, None)

    run = cli(*command, typed=typist)
    assert (run.status, Path(name).read_text()) == (2, "theirs")
    assert "something else has written it" in run.err
    assert moves_in("combo-saved.json")[-1] == (SECOND if command is RESUME else FIRST)


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("failures", [1, 2, 3])
def test_a_failed_save_says_so_and_loses_neither_game(cli, old, folder, monkeypatch, step, failures):
    failing(monkeypatch, step, failures)
    run = cli(*RESUME, typed=f"{SECOND}\n")
    assert run.status == 2
    assert run.err.startswith("Could not save to game.json: No space left on device.\n")
    assert len(run.err.splitlines()) == failures
    assert Path("game.json").read_bytes() == old
    others = [path for path in folder.parent.glob("*/*") if path.name != "game.json"]
    assert [path.parent.name for path in others] == [["here"], ["temporary"], []][failures - 1]
    last = run.out.splitlines()[-1]
    assert records.loads(Path(shlex.split(last)[3]).read_text() if others else last).moves[1:] == (FIRST, SECOND)


def test_a_snapshot_is_played_on_and_kept(cli):
    Path("game.json").write_text(puzzle := snapshots.dumps(START))
    run = cli(*RESUME, typed=f"{FIRST}\n")
    cli(*shlex.split(run.out.splitlines()[-1])[1:], typed=f"{SECOND}\n")
    assert Path("game.json").read_text() == puzzle
    assert snapshots.loads(Path("combo-saved.json").read_text()) == combo.apply(combo.apply(START, FIRST), SECOND)


def test_a_snapshot_that_waits_for_a_shuffle_gets_one(cli):
    Path("game.json").write_text(snapshots.dumps(combo.new_game(2, manual_shuffles=True)))
    assert "Your hand" in cli(*RESUME).out


def test_a_game_too_long_for_a_record_is_saved_beside_it(cli, old, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 2)
    assert cli(*RESUME, typed=f"{SECOND}\n").status == 0
    assert Path("game.json").read_bytes() == old
    assert len(snapshots.loads(Path("combo-saved.json").read_text()).line) == 2


@pytest.mark.usefixtures("signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_while_a_bot_thinks_saves_and_another_cannot_spoil_the_save(cli, monkeypatch, name):
    number, replace = getattr(signal, name), os.replace
    handler = signal.getsignal(number)
    monkeypatch.setitem(BOTS, "quick", lambda *_: signal.raise_signal(number))
    monkeypatch.setattr(os, "replace", lambda *paths: (signal.raise_signal(number), replace(*paths)))
    assert cli("play", "combo", "--seats", "human,quick", "--seed", 1, typed=f"{FIRST}\n").status == 0
    assert moves_in("combo-saved.json") == (FIRST,)
    assert signal.getsignal(number) is handler


def test_a_fault_of_ours_still_saves(cli, monkeypatch):
    monkeypatch.setitem(BOTS, "quick", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        cli("play", "combo", "--seats", "human,quick", "--seed", 1, typed=f"{FIRST}\n")
    assert moves_in("combo-saved.json") == (FIRST,)
