"""The wrong ports: each is the text of a plain port with a few edits, and runs in this process."""

import tomllib
from functools import cache
from pathlib import Path

from cardrules.conformance.matches import MATCHES, Match, steered_match
from cardrules.conformance.process import Port

FOLDER = Path(__file__).resolve().parents[2] / "tests" / "conform" / "ports"


@cache
def catalogue(game: str) -> dict:
    return tomllib.loads((FOLDER / f"{game}.toml").read_text(encoding="utf-8"))


def source(game: str, edits: list[list[str]]) -> str:
    text = (FOLDER / f"{game}.py").read_text(encoding="utf-8")
    for old, new in edits:
        if text.count(old) != 1:
            raise ValueError(f"{game}.py has {old!r} {text.count(old)} times, and an edit needs it once")
        text = text.replace(old, new)
    return text


def port(game: str, edits: list[list[str]]) -> Port:
    """Ports with the same scorer share it, and so the scores that it has already worked out."""
    scorer, between, rest = source(game, edits).partition("\nclass Match:")
    names = _run(scorer).copy()
    exec(between + rest, names)
    return names["Port"]()


@cache
def _run(text: str) -> dict:
    exec(text, names := {"__name__": "port"})
    return names


@cache
def default_match(game: str, number: int, seed: int = 0) -> Match:
    """A match of the default run. It keeps its answers, so they are worked out once for all the ports."""
    return steered_match(game, seed, number, MATCHES)
