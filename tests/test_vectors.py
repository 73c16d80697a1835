"""The library gives the answers and the move counts that the Lean model wrote down. No Lean is needed."""

import attrs
import pytest

import cardrules
from cardrules.conformance.matches import Match
from tools.vectors import counts, files
from tools.vectors.situations import REQUIRED, situations

VECTORS = {game: files.load(game) for game in REQUIRED}


def is_replayed(vector):
    exchanges = list(files.exchanges_of(vector))
    return Match(files.start_of(vector["setup"]), [request for request, _ in exchanges[1:]]).exchanges == exchanges


@pytest.mark.parametrize("game", VECTORS)
def test_the_library_does_what_the_model_did(game):
    assert [vector["number"] for vector in VECTORS[game] if not is_replayed(vector)] == []


@pytest.mark.parametrize("game", VECTORS)
def test_the_vectors_show_every_situation(game):
    assert REQUIRED[game].difference(*map(situations, VECTORS[game])) == set(), "run `make vectors`"


@pytest.mark.parametrize("game", VECTORS)
def test_a_library_whose_view_leaks_is_noticed(monkeypatch, game):
    rules = cardrules.ruleset(game)
    honest = rules.view
    monkeypatch.setattr(rules, "view", lambda *args, **kwargs: attrs.evolve(honest(*args, **kwargs), hand=("W",)))
    vector = next(vector for vector in VECTORS[game] if any("seen" in step for step in vector["steps"]))
    assert not is_replayed(vector)


@pytest.mark.parametrize("entry", counts.load(), ids=lambda entry: entry["setup"]["game"])
def test_the_library_counts_the_shorter_sequences(entry):
    """`make prove` counts them all."""
    published = [count for count in entry["counts"] if 0 < count < 50_000]
    assert len(published) >= 3
    assert counts.by_library(entry, len(published)) == published
