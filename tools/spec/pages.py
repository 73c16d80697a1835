"""Reading the pages of specs/: their rules, worked examples and figures."""

import re
from pathlib import Path

import attrs

ROOT = Path(__file__).parents[2]
SPECS = ROOT / "specs"
GAMES = {"C": "combo", "S": "sk8combo"}
PAGES = (*GAMES.values(), "findings")

RULE_ID = re.compile(r"(?<![A-Za-z0-9])[CS][0-9]+\.[0-9]+(?![0-9])")
_HEADING = re.compile(r"^(#{1,6} .*)$", re.MULTILINE)
_BLOCK = re.compile(r"^```(.*)\n((?:(?!```).*\n)*)```$(?:\n\n(!\[.*))?", re.MULTILINE)
_IMAGE = re.compile(r'!\[[^]]+\]\(figures/([a-z0-9-]+\.svg)(?: "([^"]+)")?\)')


@attrs.frozen
class Rule:
    id: str
    title: str
    section: str
    text: str

    @property
    def page(self) -> str:
        return GAMES[self.id[0]]

    @property
    def anchor(self) -> str:
        return anchor(f"{self.id} {self.title}")


@attrs.frozen
class Example:
    """A fenced block. `figure` names the picture just below it, and `shows` is that link's title."""

    game: str
    where: str
    text: str
    figure: str | None = None
    shows: str | None = None


def page(name: str) -> str:
    return (SPECS / f"{name}.md").read_text(encoding="utf-8")


def anchor(heading: str) -> str:
    """What follows the `#` of a link to this heading, as GitHub and MyST both make it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def rules_in(text: str) -> list[Rule]:
    """Each third-level heading is a rule, and starts with its id."""
    rules, section = [], ""
    parts = _HEADING.split(text)
    for heading, body in zip(parts[1::2], parts[2::2], strict=True):
        level, _, words = heading.partition(" ")
        if level == "##":
            section = words
        elif level == "###":
            first, _, title = words.partition(" ")
            rules.append(Rule(first, title, section, body.strip()))
    return rules


def examples_in(text: str, name: str) -> list[Example]:
    """Every fenced block is an example, named for its game, and every image is the figure of the block above it."""
    examples = []
    for block in _BLOCK.finditer(text):
        where = f"{name}:{text.count(chr(10), 0, block.start()) + 1}"
        assert block[1] in GAMES.values(), f"{where}: a block must be marked combo or sk8combo"
        image = _IMAGE.fullmatch(block[3] or "")
        examples.append(Example(block[1], where, block[2], *(image.groups() if image else ())))
    assert text.count("```") + text.count("~~~") == 2 * len(examples), f"{name}: a fenced block is not run"
    figures = sum(example.figure is not None for example in examples)
    assert text.count("![") + text.count("<img") == figures, f"{name}: an image is not the figure of an example"
    return examples


def all_rules() -> list[Rule]:
    return [rule for game in GAMES.values() for rule in rules_in(page(game))]


def all_examples() -> list[Example]:
    return [example for name in PAGES for example in examples_in(page(name), f"{name}.md")]
