"""Nothing is lost."""

import errno
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import tracemalloc
from itertools import count
from pathlib import Path

import pytest

from cardrules import InvalidArgument, combo, records, sk8combo, snapshots
from cardrules._core import limits
from cardrules.bots.names import BOTS
from tests.cli.conftest import ROOT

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


def full_disk(monkeypatch, step, failures):
    """This step of a write fails for so many tries."""
    real, tries = getattr(os, step), count(1)

    def call(*arguments):
        if next(tries) <= failures:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(*arguments)

    monkeypatch.setattr(os, step, call)


def idle_game(moves, copies=4):
    """game.json, a record in which everyone only draws and discards."""
    tricks = tuple(sk8combo.Trick(f"t{number}", copies) for number in range(5))
    edition = sk8combo.Edition(name="Plain", min_players=2, max_players=2, target=300, tricks=tricks)
    start = sk8combo.new_game(2, seed=1, options=sk8combo.Options(edition=edition))
    anchors = [sk8combo.Anchor(hand[0], 0) for hand in start.hands]
    record = records.Record.from_game(start, anchors + [sk8combo.Draw(), sk8combo.Discard()] * (moves // 2))
    Path("game.json").write_text(records.dumps(record))
    return record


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
def test_a_save_that_keeps_failing_leaves_the_old_file_and_prints_the_game(cli, old, folder, monkeypatch, step):
    full_disk(monkeypatch, step, failures=99)
    run = cli(*RESUME, typed=f"{SECOND}\n")
    assert (run.status, Path("game.json").read_bytes(), os.listdir(folder)) == (2, old, ["game.json"])
    assert records.loads(run.out.splitlines()[-1]).moves[1:] == (FIRST, SECOND)


def test_a_failed_save_is_said_before_the_next_prompt_and_tried_again(cli, old, monkeypatch):
    full_disk(monkeypatch, "fsync", failures=1)
    run = cli(*RESUME, "--json", typed=f"{SECOND}\nquit\n")
    assert run.json["save_failures"] == ["Could not save to game.json: No space left on device."]
    assert run.err.index("Could not save") < run.err.index("p1> quit")
    assert (run.status, moves_in("game.json")) == (2, (FIRST, SECOND))


def test_a_record_that_is_only_opened_is_not_written_unless_it_is_dealt(cli, old):
    Path("game.json").write_text(typed := json.dumps(json.loads(old)))
    cli(*RESUME)
    assert Path("game.json").read_text() == typed
    Path("game.json").write_text(json.dumps(json.loads(old) | {"moves": []}))
    assert cli(*RESUME).out == cli(*RESUME).out


def test_a_snapshot_is_played_on_and_kept(cli):
    Path("game.json").write_text(puzzle := snapshots.dumps(START))
    run = cli(*RESUME, typed=f"{FIRST}\n")
    cli(*shlex.split(run.out.splitlines()[-1])[1:], typed=f"{SECOND}\n")
    assert Path("game.json").read_text() == puzzle
    assert snapshots.loads(Path("combo-saved.json").read_text()) == combo.apply(combo.apply(START, FIRST), SECOND)


def test_a_snapshot_that_waits_for_a_shuffle_gets_one(cli):
    Path("game.json").write_text(snapshots.dumps(combo.new_game(2, manual_shuffles=True)))
    assert "Hand of p" in cli(*RESUME).out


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

    def interrupted(*_):
        monkeypatch.setattr(os, "replace", lambda *paths: (signal.raise_signal(number), replace(*paths)))
        signal.raise_signal(number)

    monkeypatch.setitem(BOTS, "quick", interrupted)
    assert cli("play", "combo", "--seats", "human,quick", "--seed", 1, typed=f"{FIRST}\n").status == 0
    assert moves_in("combo-saved.json") == (FIRST,)
    assert signal.getsignal(number) is handler


@pytest.mark.usefixtures("signals")
def test_a_signal_just_after_the_renaming_leaves_one_whole_file(cli, old, folder, monkeypatch):
    replace = os.replace
    monkeypatch.setattr(os, "replace", lambda *paths: (replace(*paths), signal.raise_signal(signal.SIGINT)))
    assert cli(*RESUME, typed=f"{SECOND}\n").status == 0
    assert (os.listdir(folder), moves_in("game.json")) == (["game.json"], (FIRST, SECOND))


def test_a_fault_of_ours_still_saves(cli, monkeypatch):
    monkeypatch.setitem(BOTS, "quick", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        cli("play", "combo", "--seats", "human,quick", "--seed", 1, typed=f"{FIRST}\n")
    assert moves_in("combo-saved.json") == (FIRST,)


def test_a_process_that_is_killed_has_lost_no_move():
    command = [sys.executable, "-m", "cardrules", *map(str, NEW)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(f"{FIRST}\n{SECOND}\n".encode())
        process.stdin.flush()
        prompts = (line for line in process.stdout if line.startswith(b"Type:"))
        assert len([next(prompts) for _ in range(3)]) == 3
        process.kill()
        assert process.wait() == -signal.SIGKILL
    assert moves_in("combo-saved.json") == (FIRST, SECOND)


def test_a_file_that_is_written_in_mid_game_is_left_alone(cli):
    idle_game(2)
    lines = iter(["draw", "discard", "draw", "spoil", "discard"])

    def typist(shown):
        line = next(lines, None) if shown.endswith("> ") else ""
        if line == "spoil":
            Path("game.json").write_bytes(Path("game.json").read_bytes().replace(b"Plain", b"Other!"))
        return line

    assert cli(*RESUME, typed=typist).status == 2
    assert (len(moves_in("game.json")), len(moves_in("sk8combo-saved.json"))) == (7, 8)


@pytest.mark.parametrize("limit", ["MOVES", "JSON_BYTES"])
def test_the_file_opens_at_every_move_as_a_record_outgrows_a_limit(cli, monkeypatch, limit):
    record = idle_game(600)
    monkeypatch.setattr(
        limits, limit, {"MOVES": len(record.moves) + 3, "JSON_BYTES": os.stat("game.json").st_size + 50}[limit]
    )
    lines, forms = iter(["draw", "discard"] * 4), []

    def typist(shown):
        text = Path("game.json").read_bytes()
        forms.append(type((records if b'"moves"' in text else snapshots).loads(text)))
        return next(lines, None) if shown.endswith("> ") else ""

    assert cli(*RESUME, "--save", "game.json", typed=typist).status == 0
    assert (forms[0], forms[-1]) == (records.Record, sk8combo.State)


def refuse_after(monkeypatch, last):
    """No state with more cards in its line than this can be a snapshot."""
    dumps = snapshots.dumps

    def refusing(state):
        if len(state.line) > last:
            raise InvalidArgument("it is too large")
        return dumps(state)

    monkeypatch.setattr(snapshots, "dumps", refusing)


def test_a_state_that_no_snapshot_can_hold_is_saved_as_the_moves_that_lead_to_it(cli, monkeypatch):
    Path("game.json").write_text(snapshots.dumps(START))
    with monkeypatch.context() as patch:
        refuse_after(patch, 0)
        run = cli(*RESUME, typed=f"{FIRST}\n{SECOND}\n")
        again = shlex.split(run.out.splitlines()[-1])[1:]
        assert (run.status, cli(*again, typed="switch 1 2\n").status) == (0, 0)
    cli(*again)
    state = combo.apply(combo.apply(combo.apply(START, FIRST), SECOND), combo.Switch(0, 1))
    assert snapshots.loads(Path("combo-saved.json").read_text()) == state


def test_turns_counted_past_the_largest_number_are_not_lost(cli):
    Path("game.json").write_text(
        snapshots.dumps(sk8combo.position("turns: 999999999999999\ndeck: ollie manual", seed=0))
    )
    run = cli(*RESUME, typed="draw\ndiscard\ndraw\ndiscard\n")
    assert run.status == 0
    assert "manual on top" in cli(*shlex.split(run.out.splitlines()[-1])[1:]).out


def test_resuming_keeps_few_states(cli):
    idle_game(2_000, copies=1_000)  # all its states would take 35 MB
    tracemalloc.start()
    try:
        run = cli(*RESUME, typed="draw\n")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (run.status, len(moves_in("game.json"))) == (0, 2_003)
    assert peak < 16e6


def test_resuming_a_finished_record_tells_only_the_result(cli, games):
    Path("game.json").write_bytes(before := (games / "combo-2p.json").read_bytes())
    result = "p2 wins the match.\nFinal scores: p1 0, p2 3.\nThe game is saved in "
    told = cli("play", "--resume", "game.json").out
    assert (told.endswith(f"{result}game.json\n"), "Type:" in told, "On your turn" in told) == (True, False, False)
    assert cli("play", "--resume", "game.json", "--save", "copy.json").out.endswith(f"{result}copy.json\n")
    assert records.loads(Path("copy.json").read_text()) == records.loads(before)
    assert Path("game.json").read_bytes() == before


def test_the_commands_of_the_manual_run(cli):
    commands = re.findall(r"^\$ cardrules (.*)", (ROOT / "docs" / "terminal.md").read_text("utf-8"), re.MULTILINE)
    assert [cli(*shlex.split(command)).status for command in commands] == [0, 0, 0]
