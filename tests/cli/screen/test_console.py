import re
import unicodedata
from pathlib import Path

import pytest

from cardrules import sk8combo
from cardrules.cli.screen.console import command_line

HEBREW, FENCE = "\u05e9\u05dc\u05d5\u05dd", "\u200e"


def test_a_file_name_cannot_send_codes_to_the_terminal(cli):
    assert cli("replay", "a\x1b[2Jb").err.startswith(r"Error: a\x1b[2Jb: cannot be read")


def test_no_color(cli, monkeypatch):
    plain = cli("check", "H HC W H HS")
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[34m[H]" in cli("check", "H HC W H HS").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert cli("check", "H HC W H HS") == plain


def everything_shown(cli, name, trick="Ollie"):
    """What each command prints of an edition that has this name, as do a combo and perhaps a trick."""
    text = Path(sk8combo.__file__).with_name("house-edition.toml").read_text(encoding="utf-8")
    for old, new in (("House", name), ("Three of a kind", name), ("Two pair", f"2 {name}"), ("Ollie", trick)):
        text = text.replace(f'name = "{old}"', f'name = "{new}"')
    Path("named.toml").write_text(text.partition("[[examples]]")[0].partition("examples =")[0], encoding="utf-8")
    flags = ["--edition", "named.toml"]
    runs = [
        cli("score", "manual manual manual kickflip", trick, *flags),
        cli("play", "sk8combo", *flags, typed="help\n"),
        cli(
            "play", "sk8combo", *flags, "--seats", "quick,quick", "--seed", 1, "-o", "round_limit=1", "--save", "g.json"
        ),
        cli("replay", "g.json"),
        cli("simulate", "sk8combo", *flags, "-n", 1, "--workers", 1, "-o", "round_limit=1"),
    ]
    assert [run.status for run in runs] == [0] * len(runs)
    return [run.out for run in runs]


@pytest.mark.parametrize("control", "\u202e\u2067\u200f")
def test_a_name_cannot_turn_the_text_after_it(cli, control):
    for out in everything_shown(cli, f"Tr{control}ip"):
        assert control not in out
        assert "Trip edition" in out


def test_a_right_to_left_name_keeps_its_words_together_and_takes_no_number_in(cli):
    outs = everything_shown(cli, f"{HEBREW} {HEBREW}", HEBREW)
    for out in outs:
        assert f"{FENCE}{HEBREW} {HEBREW}{FENCE} edition" in out
        unfenced = re.sub(f"{FENCE}{HEBREW}(?: {HEBREW})?{FENCE}", "", out)
        assert not any(unicodedata.bidirectional(character) == "R" for character in unfenced)
    assert re.search(f"{HEBREW}{FENCE} +15\\b", outs[0])


def test_the_command_to_resume_can_be_copied_whatever_the_file_is_called(cli):
    assert f"--resume '{HEBREW}.json' " in cli("play", "combo", "--save", f"{HEBREW}.json").out


def test_a_command_is_quoted_for_the_shell_of_its_platform(monkeypatch):
    words = ["--resume", "C:\\Jo's games\\1.json", "a&b.json", "human,quick", "C:\\1.json"]
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        line = command_line(*words)
    assert line == r"""cardrules --resume "C:\Jo's games\1.json" "a&b.json" "human,quick" C:\1.json"""
