"""Our own editions can be given by name."""

import json

from cardrules import sk8combo
from cardrules.cli import main


def test_park_by_name_unless_a_file_has_that_name(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = ["score", "Ollie, Nollie, Spy Drone, Switch Up, Hardflip", "--edition", "park", "--json"]
    assert (main(command), json.loads(capsys.readouterr().out)["total"]) == (0, 14)
    assert sk8combo.load_edition("Park") == sk8combo.PARK != sk8combo.load_edition("house") == sk8combo.HOUSE
    (tmp_path / "park").write_text("format = 3")
    assert main(command) == 2
