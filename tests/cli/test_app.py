"""Help, and input that cannot be used."""

import shlex
from pathlib import Path

import pytest

from cardrules import __version__, combo, snapshots
from cardrules._core import limits

REFUSED = {
    "chek H": "Did you mean 'check'",
    "check H --one-lan": "--one-lane",
    "check": "Missing argument",
    "check 'H HX'": "card 2",
    "check '[/b]'": "'[/b]' is not a card",
    "score 'ollie ollie'": "expected 5 cards",
    "score ollie --edition absent.toml": "absent.toml: cannot be read",
    "score ollie --edition junk.json": "junk.json",
    "replay absent.json": "No such file",
    "replay .": "cannot be read",
    "replay junk.json": "save the file as UTF-8",
    "replay huge.json": "larger than the limit",
    "replay view.json": "to play on from it: cardrules play --resume view.json",
    "replay new.json --seat p3": "no p3 among 2",
    "replay new.json --seat ²²": "no p22 among 2",
    "replay new.json --seat me": "not a seat",
    "replay new.json --turns 2": "goes with --analyse",
    "replay sk8.json --analyse": "only Combo with no house rules can be analysed, and this is sk8combo",
    "analyse": "--line CARDS --hand CARDS",
    "analyse sk8.json": "only Combo",
    "analyse new.json": "a shuffle is due",
    "analyse new.json --hand H": "do not go with a file",
    "analyse new.json --before 1": "has no moves",
    "analyse view.json --before 1": "goes with a record",
    "analyse view.json --turns 0": "--turns",
    "analyse view.json --turns many": "unless it is 'all'",
    "analyse view.json --try 'plya H left'": "did you mean 'play'",
    "analyse --line H --hand HX": "--hand, card 1",
    "analyse --line H --hand HS": "p2 all the other cards",
    "schema recrod": "did you mean 'record'",
    "demo --seed x": "--seed",
    f"demo --seed {2**600}": "must fit in",
    "play": "name a game",
    "play cmbo": "did you mean 'combo'",
    "play combo -p 0": "from 2 to 5",
    "play combo --seats human": "from 2 to 5",
    "play combo --seats ,": "names nobody",
    "play combo --seats human,quik": "did you mean 'quick'",
    "play combo -p 3 --seats human,quick": "name 3 seats",
    "play combo --first p3": "no p3",
    "play combo --first ''": "not a seat",
    "play combo --max-moves 0": "--max-moves",
    "play combo -o stal_limit=3": "did you mean 'stall_limit'",
    "play combo -o stall_limit": "needs a value",
    "play combo -o stall_limit=true": "expected a whole number",
    "play combo -o stall_limit=1 -o stall-limit=2": "given twice",
    f"play combo -o stall_limit={'9' * 5000}": "up to 15 digits",
    "play combo -o next_starter=winer": "did you mean 'winner'",
    "play combo --edition x.toml": "no editions",
    "play sk8combo -o edition=x.toml": "--edition",
    "play combo --save new.json": "--overwrite",
    "play combo --save . --overwrite": "not an ordinary file",
    "play combo --save absent/game.json": "no such folder",
    "play combo --save ''": "cannot save",
    "play combo --overwrite": "goes with --save",
    "play --resume view.json": "only what one seat sees",
    "play --resume junk.json": "junk.json",
    "play --resume new.json": "--seats human,casual",
    "play combo --seats expert,expert": "never win a round",
    "play --resume new.json -p 3": "keeps its own",
    "play sk8combo --resume new.json": "holds a game of combo",
    "simulate combo -n 0": "--matches",
    "simulate combo --workers 0": "--workers",
    "simulate combo --bots human": "is not a bot",
    "simulate combo -p 3 --bots quick,quick": "3 players",
    "simulate sk8combo -p 7": "from 2 to 6",
}


@pytest.mark.parametrize("command", REFUSED, ids=lambda command: command[:50])
def test_bad_input_names_its_cause_and_touches_no_file(cli, folder, command):
    Path("junk.json").write_bytes(b"{\xff\xfe\xfd")
    Path("new.json").write_text('{"format": 1, "game": "combo", "players": 2, "moves": []}')
    Path("sk8.json").write_text('{"format": 1, "game": "sk8combo", "players": 2, "moves": []}')
    Path("view.json").write_text(snapshots.dumps(combo.view(combo.new_game(2, seed=0), 0)))
    Path("huge.json").write_bytes(b" " * (limits.JSON_BYTES + 1) * ("huge" in command))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    told, answer = cli(*shlex.split(command)), cli(*shlex.split(command), "--json")
    assert (told.status, answer.status) == (2, 2)
    assert REFUSED[command] in told.err
    assert REFUSED[command] in answer.json["error"]["message"]
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_help_and_version(cli):
    assert cli("--version").out == f"cardrules {__version__}\n"
    assert cli() == cli("--help")
    for command in ("check", "score", "replay", "analyse", "demo", "play", "simulate"):
        assert f"  {command} " in cli().out
        run = cli(command, "-h")
        assert (run.status, "--json" in run.out) == (0, True)
