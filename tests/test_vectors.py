"""The library replays the vectors that the Lean model wrote. No Lean is needed."""

import copy
import json
from pathlib import Path

import attrs
import pytest

import cardrules
from tests.transcripts import replay

VECTORS = Path(__file__).resolve().parents[1] / "specs" / "vectors"
MATCHES = {
    game: json.loads((VECTORS / f"{game}.json").read_text(encoding="utf-8"))["matches"]
    for game in ("combo", "sk8combo")
}


@pytest.mark.parametrize(("game", "number"), [(game, n) for game in MATCHES for n in range(len(MATCHES[game]))])
def test_the_library_does_what_the_model_did(game, number):
    replay(MATCHES[game][number])


@pytest.mark.parametrize("game", MATCHES)
@pytest.mark.parametrize(("key", "wrong"), [("refused", "no rule"), ("legal", ["pass"]), ("changes", {"round": 0})])
def test_a_difference_is_noticed(game, key, wrong):
    transcript = copy.deepcopy(next(match for match in MATCHES[game] if any(key in step for step in match["steps"])))
    [*_, last] = (step for step in transcript["steps"] if key in step)
    last[key] = wrong
    with pytest.raises(AssertionError, match="step"):
        replay(transcript)


def replay_all(game):
    for transcript in MATCHES[game]:
        replay(transcript)


@pytest.mark.parametrize("game", MATCHES)
def test_events_that_leak_are_noticed(monkeypatch, game):
    """A spectator is told what the first seat is."""
    rules = cardrules.ruleset(game)
    honest = rules.events
    monkeypatch.setattr(rules, "events", lambda state, action, seat: honest(state, action, seat or 0))
    with pytest.raises(AssertionError, match="events of seat None"):
        replay_all(game)


@pytest.mark.parametrize("game", MATCHES)
def test_a_view_that_leaks_is_noticed(monkeypatch, game):
    """Every view holds the first seat's hand."""
    rules = cardrules.ruleset(game)
    honest = rules.view

    def leaky(state, seat, *, recall):
        return attrs.evolve(honest(state, seat, recall=recall), hand=state.hands[0])

    monkeypatch.setattr(rules, "view", leaky)
    with pytest.raises(AssertionError, match="view of seat"):
        replay_all(game)


def test_a_view_that_remembers_too_much_is_noticed(monkeypatch):
    honest = cardrules.sk8combo.view
    monkeypatch.setattr(cardrules.sk8combo, "view", lambda state, seat, recall: honest(state, seat))
    with pytest.raises(AssertionError, match="recall=False"):
        replay_all("sk8combo")
