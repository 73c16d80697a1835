"""The form in which `play` saves a game that no snapshot can hold."""

import json
from pathlib import Path

from cardrules.cli import main


def test_a_start_and_its_moves_are_resumed(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.json").write_bytes((Path(__file__).parent / "format-2" / "combo-sequel.json").read_bytes())
    assert main(["play", "--resume", "game.json", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["winners"] == ["p2"]
