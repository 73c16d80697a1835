"""Other people's games are found through an entry point. Each test puts real distributions on the path."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import cardrules
from cardrules import InvalidArgument, combo, records, tables
from cardrules.protocol import game_names

MANUAL = (Path(__file__).parents[1] / "docs" / "rulesets.md").read_text("utf-8")
HIGH_CARD = re.search("```python\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(package, entry, source=HIGH_CARD):
        info = tmp_path / f"{package}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[cardrules.rulesets]\n{entry}\n")
        (tmp_path / f"{package}.py").write_text(source, "utf-8")
        monkeypatch.syspath_prepend(tmp_path)

    return install


def test_an_installed_game_is_listed_unimported_and_found_by_every_reader(install):
    with pytest.raises(InvalidArgument, match="there is no game 'top-card'"):
        cardrules.ruleset("top-card")
    install("top_card", "top-card = top_card:high_card", HIGH_CARD.replace("high-card", "top-card"))
    assert game_names() == ("combo", "sk8combo", "top-card")
    with pytest.raises(InvalidArgument, match="did you mean 'top-card'"):
        cardrules.ruleset("topcard")
    assert "top_card" not in sys.modules
    rules = cardrules.ruleset(" Top-Card ")
    table = tables.Table.start(rules.new_game(2, seed=1)).submit(0, "keep", at=0).submit(1, 1, at=1)
    assert tables.loads(tables.dumps(table)) == table
    assert records.loads(records.dumps(table.record())).replay().winners == table.state.winners != ()


def test_an_installed_game_cannot_replace_a_built_in_one(install):
    install("usurper", "Combo = usurper:high_card", "raise SystemExit")
    assert (cardrules.ruleset("Combo"), game_names()) == (combo, ("combo", "sk8combo"))


@pytest.mark.parametrize(
    ("package", "target", "source", "message"),
    [
        ("crashing", "high_card", "1 / 0", "at crashing:high_card, does not load: ZeroDivisionError"),
        ("lacking", "high_card", "high_card = 3", "does not load: .*lacks name"),
        ("uncalled", "HighCard", HIGH_CARD, "this is a class: call it"),
        ("misnamed", "high_card", HIGH_CARD, "the entry point 'misnamed' must have its game's name, 'high-card'"),
    ],
    ids=lambda value: value[:9],
)
def test_a_broken_game_is_named_with_the_cause(install, package, target, source, message):
    install(package, f"{package} = {package}:{target}", source)
    with pytest.raises(InvalidArgument, match=message):
        cardrules.ruleset(package)


def test_two_games_of_one_name_are_refused(install):
    install("one", "twin = one:high_card")
    install("other", "twin = other:high_card")
    with pytest.raises(InvalidArgument, match="installed twice, as one:high_card and other:high_card"):
        cardrules.ruleset("twin")


def test_importing_a_game_looks_for_no_other_and_needs_attrs_alone():
    program = "import sys, attrs; had = {*sys.modules}; import cardrules.combo; print(*{*sys.modules} - had)"
    added = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert {name.partition(".")[0] for name in added} - sys.stdlib_module_names == {"cardrules"}
    assert not {"importlib.metadata", "importlib.resources", "cardrules.tables", "cardrules.sk8combo"} & {*added}
