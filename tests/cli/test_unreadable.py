"""A file that is to be replaced is read first. If it cannot be, the error names it, and it is left alone."""

import builtins
import io
import json

import pytest

from cardrules.cli import main


@pytest.mark.parametrize(
    "words",
    ["edition park --svg", "simulate combo -n 1 --html", "play combo --seats quick,quick --overwrite --save"],
)
def test_an_unreadable_target_is_named_in_json_too(words, tmp_path, monkeypatch, capsys):
    target, real_open = tmp_path / "locked", builtins.open
    target.write_text("mine")

    def locked(file, *arguments, **keywords):  # the tests may run as root, whom no mode keeps out
        if str(file) == str(target):
            raise PermissionError(13, "Permission denied")
        return real_open(file, *arguments, **keywords)

    with monkeypatch.context() as patch:
        patch.setattr(builtins, "open", locked)
        patch.setattr(io, "open", locked)
        assert main([*words.split(), str(target), "--json"]) == 2
    assert json.loads(capsys.readouterr().out)["error"]["message"] == f"{target}: cannot be read: Permission denied"
    assert target.read_text() == "mine"
