"""What the pages on editions and simulation show is what happens."""

import doctest
import re
import shlex
from pathlib import Path

import attrs
import pytest

from cardrules import InvalidArgument, sk8combo

DOCS = Path(__file__).parents[3] / "docs"
EDITIONS = (DOCS / "editions.md").read_text("utf-8")
PHRASES = re.findall(r"^\| ([^|]+) \| `([^|]+)` \| ([^|]+) \| ([^|]+) \|$", EDITIONS, re.MULTILINE)


@pytest.mark.parametrize("page", ["editions.md"])
def test_the_commands_print_what_is_shown(cli, folder, page):
    text = (DOCS / page).read_text("utf-8")
    for name, contents in re.findall(r"Save this as `(\S+)`:\n\n```\w+\n(.*?)```", text, re.DOTALL):
        (folder / name).write_text(contents, "utf-8")
    examples = re.findall(r"```console\n\$ cardrules (.*?)\n(.*?)```", text, re.DOTALL)
    assert len(examples) == text.count("```console") > 0
    for command, shown in examples:
        run = cli(*shlex.split(command), *["--workers=1"] * command.startswith("simulate"))
        assert run.status == (2 if shown.startswith("Error") else 0)
        assert doctest.OutputChecker().check_output(shown or "...", run.out or run.err, doctest.ELLIPSIS), run.out


def test_every_phrase_of_the_table_is_tried():
    assert len(PHRASES) == EDITIONS.partition("| the card says")[2].partition("\n\n")[0].count("\n") - 1 > 5


@pytest.mark.parametrize(("phrase", "keys", "yes", "no"), PHRASES, ids=[phrase[0] for phrase in PHRASES])
def test_a_phrase_means_what_the_table_says(park, phrase, keys, yes, no):
    deck = park.read_text("utf-8").partition("combos = [")[0]
    edition = sk8combo.parse_edition(f'{deck}combos = [{{ name = "{phrase}", bonus = 7, {keys} }}]')
    rows = [sk8combo.parse_row(row.replace("-", "Spy Drone"), edition) for row in (yes, no)]
    assert [sk8combo.score_row(row, edition).bonus for row in rows] == [7, 0]


@pytest.mark.parametrize(
    ("words", "most", "goats"), [("172 tricks with two", 172, 2), ("30 with three", 30, 3), ("12 with four", 12, 5)]
)
def test_the_limit_under_all(words, most, goats):
    def edition(count):
        tricks = [sk8combo.Trick(f"T{number}", 4) for number in range(count)]
        return attrs.evolve(sk8combo.HOUSE, stacking="all", tricks=tricks, specials=sk8combo.Specials(goat=goats))

    assert (words in EDITIONS, len(edition(most).tricks)) == (True, most)
    with pytest.raises(InvalidArgument, match=f"the limit is {most} tricks"):
        edition(most + 1)
