"""What release 0.1.0 wrote for OpenSpiel still loads. `released-states.json` came from it, and is never rewritten."""

import base64
import json
import pickle
import random
from pathlib import Path

import pyspiel
import pytest

import cardrules.adapters.openspiel  # noqa: F401
from cardrules import InvalidArgument
from tests.adapters.spiel import advance

STORED = json.loads(Path(__file__).with_name("released-states.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("stored", [each for each in STORED if each["kind"] == "played"], ids=lambda s: s["game"][:18])
def test_a_game_string_and_a_state_load_and_play_on(stored):
    replayed = pyspiel.load_game(stored["game"]).new_initial_state()
    for action in stored["history"]:
        replayed.apply_action(action)
    states = [pyspiel.deserialize_game_and_state(stored["serialized"])[1]]
    states += [pickle.loads(base64.b64decode(stored["pickle"]))] if "pickle" in stored else []
    end = advance(replayed.clone(), random.Random(0), 10)
    for state in states:
        assert (state.game_state, str(state)) == (replayed.game_state, str(replayed))
        assert [state.history(), state.current_player()] == [stored["history"], stored["player"]]
        assert state.legal_actions() == stored["legal"]
        assert state.information_state_string(0).split("\nShuffled so far")[0] == stored["told"]
        assert advance(pickle.loads(pickle.dumps(state)), random.Random(0), 10).game_state == end.game_state


def test_a_resampled_state_is_refused_and_not_taken_for_a_new_game():
    (stored,) = [each for each in STORED if each["kind"] == "resampled"]
    with pytest.raises(InvalidArgument, match="after resampling it"):
        pyspiel.deserialize_game_and_state(stored["serialized"])
