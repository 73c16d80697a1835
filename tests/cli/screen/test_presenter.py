"""The plain presenter, with the manual's own game installed as a package would install it."""

import re
from pathlib import Path

import pytest

from cardrules import records, sk8combo

MANUAL = (Path(__file__).parents[3] / "docs" / "rulesets.md").read_text("utf-8")
HIGH_CARD = re.search("```python\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def install(tmp_path, monkeypatch):
    """A game stays loaded under its name, so each variant needs its own."""

    def install(name, more="", move="keep"):
        package, info = f"cli_{name}", tmp_path / f"cli_{name}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[cardrules.rulesets]\n{name} = {package}:high_card\n")
        source = HIGH_CARD.replace("high-card", name).replace("keep", move) + more
        (tmp_path / f"{package}.py").write_text(source, "utf-8")
        monkeypatch.syspath_prepend(tmp_path)

    return install


def test_another_game_is_played_saved_resumed_and_replayed(cli, install):
    install("plain")
    flags = ("--seats", "human,human", "--seed", 1)
    first = cli("play", "plain", *flags, typed="help\nmoves\nkep\nkeep\n")
    assert (first.status, first.err) == (0, "")
    assert "Type: a move like keep or trade. Or: help, moves, resign, quit." in first.out
    assert "did you mean 'keep'?" in first.out
    last = cli("play", "--resume", "plain-saved.json", *flags, typed="trade\n")
    record = records.loads(Path("plain-saved.json").read_text())
    end, dealt = record.replay(), record.moves[0].cards
    assert list(map(str, record.moves[1:])) == ["keep", "trade"]
    assert re.findall(r"  cards: (.*)", first.out) == [f'["{dealt[0]}", null, null]', f'[null, "{dealt[1]}", null]']
    for out in (last.out, cli("replay", "plain-saved.json").out):
        assert f"p{end.winners[0] + 1} wins the match.\nFinal scores" in out
    told = cli("replay", "plain-saved.json", "--seat", "p1").out
    assert set(re.findall(r"You hold (\d)", told)) == {dealt[0]}
    assert re.findall(r"^(\d)\. ", told, re.MULTILINE) == ["1", "2", "3"]


def test_our_bots_play_it_and_simulate_measures_it(cli, install):
    install("botted")
    assert cli("play", "botted", "--seats", "search,quick", "--json").json["is_over"]
    assert "no move in this sitting" in cli("play", "botted", typed="undo\n").out
    assert "sk8combo or botted" in cli("play").err
    report = cli("simulate", "botted", "-n", 20, "--workers", 1, "--json").json
    assert (sum(seat["wins"] for seat in report["seats"]), report["edition"]) == (20, None)
    assert "win rate" in cli("simulate", "botted", "-n", 2, "--workers", 1).out


def test_a_view_with_its_own_text_is_shown_by_it(cli, install):
    install("drawn", more='\nView.__str__ = lambda view: f"  +-+\\n  |{view.seat}|\\x1b[2J"\n')
    assert re.search(r"\n  \+-\+\n  \|\d\|\\x1b\[2J\n", cli("play", "drawn").out)


def test_a_move_that_is_written_like_one_of_our_words_is_the_move(cli, install):
    install("saver", move="save")
    assert cli("play", "saver", "--json", typed="save\n").json["is_over"]


def test_an_installed_variant_has_its_base_games_presenter(cli, install):
    more = """
from cardrules import sk8combo, variants
wait = variants.Forbid("H1", "Nobody may call yet.", lambda view, move, past: str(move) == "drop" and view.turns < 4)
gift = variants.Adjust("H2", "Everyone gets 1.", lambda result, scores: [score + 1 for score in scores])
high_card = variants.variant(sk8combo, "patient", [wait, gift])
"""
    install("patient", more)
    anchor = f"anchor {sk8combo.new_game(2, seed=0).hand[0]} 1"
    run = cli("play", "patient", "--seed", 0, "-o", "round_limit=1", typed=f"{anchor}\nundo\n{anchor}\ndrop\nhint\n")
    for shown in ("House rule H1 of patient: Nobody", "Deck: ", "You take back", "call yet. (rule H1)", "A hint rem"):
        assert shown in run.prose
    assert cli("play", "--resume", "patient-saved.json", "--seats", "quick,casual", "--json").json["is_over"]
    assert "(rule H2)" in cli("replay", "patient-saved.json").prose
