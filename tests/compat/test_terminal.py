"""The files that `play` of 0.2.0 wrote, in each of their forms. `expected.json` has the views that it read in them."""

import io
import json
import shutil
from pathlib import Path

import pytest

from cardrules import ruleset
from cardrules.cli import main
from cardrules.cli.session.stored import as_table, read_file

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "terminal-0.2.0" / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", sorted({path.name for path in HERE.glob("terminal-0.2.0/*")} - {"expected.json"}))
def test_a_saved_game_opens_where_it_stood_and_plays_on(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    shutil.copy(HERE / "terminal-0.2.0" / name, "game.json")
    state = as_table(read_file("game.json"), 0).state
    if name != "snapshot-before-a-shuffle.json":
        assert [str(ruleset(state.game).view(state, seat)) for seat in range(2)] == EXPECTED[name]
    assert (
        main(["play", "--resume", "game.json", "--seats", "quick,quick", "--max-moves", "3", "--seed", "0", "--json"])
        == 0
    )
    saved = json.loads(capsys.readouterr().out)["saved"]
    assert state.is_over or as_table(read_file(saved), 0).state != state


def test_a_start_and_its_moves_are_resumed(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(HERE / "format-2" / "combo-sequel.json", "game.json")
    assert main(["play", "--resume", "game.json", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["winners"] == ["p2"]
