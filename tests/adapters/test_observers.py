"""OpenSpiel's observers: a seat's observations and its own actions are enough to rebuild its information state."""

import random
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python.observation import make_observation

from cardrules import InvalidArgument, combo, sk8combo
from cardrules.adapters.openspiel import load_game
from tests.adapters.rulesets import SMALL, GuessRules
from tests.adapters.spiel import advance, make, sampler
from tests.oracles.twins import random_game

KIND, PRIVATE = pyspiel.IIGObservationType, pyspiel.PrivateInfoType
BUSY = pytest.mark.parametrize(
    ("rules", "options"),
    [(combo, combo.Options(stall_limit=3)), (sk8combo, sk8combo.Options(SMALL, turn_limit=4, target=500))],
    ids=["combo", "sk8combo"],
)


def test_each_kind_of_observer():
    state = advance(load_game("combo", observe_events=False).new_initial_state(), random.Random(0), 0)
    game, hand = state.get_game(), " ".join(state.game_state.hands[1])
    deal = "Round 1 is dealt, 9 cards each; p1 starts."
    for seat, wanted, told in [
        (1, None, f"{deal} You hold {hand}."),
        (None, KIND(perfect_recall=False, private_info=PRIVATE.NONE), deal),
    ]:
        observer, view = make_observation(game, wanted), combo.view(state.game_state, seat)
        observer.set_from(state, 1)
        assert observer.string_from(state, 1) == f"{view}\nJust now: {told}"
        assert list(observer.dict) == list(combo.features(view))
        assert all(np.allclose(observer.dict[name], block) for name, block in combo.features(view).items())
    public_log = make_observation(game, KIND(perfect_recall=True, private_info=PRIVATE.NONE)).string_from(state, 1)
    assert public_log == f"A spectator has seen:\n{deal}"
    secrets = make_observation(game, KIND(perfect_recall=False, public_info=False))
    assert secrets.string_from(state, 1) == f"Hand of p2: {hand}\nJust now: {deal} You hold {hand}."
    assert pyspiel._Observation(game, game.make_observer({})).string_from(state, 1) == state.observation_string(1)
    for wanted, parameters in [
        (KIND(perfect_recall=False, private_info=PRIVATE.ALL_PLAYERS), None),
        (KIND(perfect_recall=True, public_info=False), None),
        (None, {"size": 1}),
    ]:
        with pytest.raises(InvalidArgument, match="observer"):
            make_observation(game, wanted, parameters)


@BUSY
def test_the_observation_strings_spell_out_the_information_state(rules, options):
    state, told = load_game(rules, options=options).new_initial_state(), ["p2 has seen:"]
    for move in random_game(rules, 2, options, 0, 30):
        for _ in make(state, move):
            lines = state.observation_string(1).split("\n")
            told += [line.removeprefix("Just now: ") for line in lines if line.startswith("Just now: ")]
            progress = [line for line in lines if line.startswith("Shuffled so far")]
            assert state.information_state_string(1).split("\n") == told + progress
    assert state.game_state.round > 1


@BUSY
def test_by_default_the_tensor_tells_apart_all_that_a_seat_can(rules, options):
    """From states that p2 cannot tell apart, equal tensors come only with equal information states."""
    state, reached = load_game(rules, options=options).new_initial_state(), Counter()
    view_size = load_game(rules, options=options, observe_events=False).observation_tensor_size()
    for number, move in enumerate(random_game(rules, 2, options, 2, 26)):
        list(make(state, move))
        told, without = {}, {}
        for parent in [state.resample_from_infostate(1, sampler(number + seed)) for seed in range(3)]:
            for child in map(parent.child, () if state.is_chance_node() else parent.legal_actions()[:40]):
                tensor, text = tuple(child.observation_tensor(1)), child.information_state_string(1)
                assert told.setdefault(tensor, text) == text
                without[tensor[:view_size]] = text
                reached["the end of a round"] += child.game_state.round > state.game_state.round
        assert len(set(told.values())) == len(told), "the tensor holds something that the seat does not know"
        reached["moves that the view alone confuses"] += len(without) < len(told)
    assert all(reached.values()), reached


@pytest.mark.parametrize("recall", [True, False])
def test_a_spectator_tells_each_step_of_a_shuffle_from_the_next(recall):
    game = pyspiel.load_game("cardrules_combo")
    state, observer = game.new_initial_state(), make_observation(game, KIND(True, recall, PRIVATE.NONE))
    texts, tensors = set(), set()
    while state.is_chance_node():
        texts.add(observer.string_from(state, 0))
        tensors.add(tuple(state.observation_tensor(0)))
        state.apply_action(state.legal_actions()[0])
    assert len(texts) == len(tensors) == 18


def marks(state, seat):
    observer = make_observation(state.get_game())
    observer.set_from(state, seat)
    return {name: np.flatnonzero(block).tolist() for name, block in observer.dict.items() if name.startswith("event_")}


def after(rules, moves, **keywords):
    state = load_game(rules, **keywords).new_initial_state()
    for text in ["shuffle " + " ".join(state.game_state.to_shuffle), *moves]:
        list(make(state, rules.parse_action(state.game_state, text)))
    return state


def test_the_blocks_of_events_read_as_the_manual_says():
    played = after(combo, ["play C left", "play H right"])
    assert list(marks(played, 0).values()) == [[1], [1], [0, 5], [1], []]
    assert list(marks(played.child(played.string_to_action("switch 1 2")), 0).values()) == [[3], [0], [], [], [0, 1]]
    ended = after(sk8combo, ["anchor ollie 1", "anchor ollie 1", "draw", "swap 3"], edition=SMALL, turn_limit=1)
    rows = ended.game_state.last_round.rows
    assert marks(ended, 1) == {
        "event_types": [4, 13, 14],
        "event_seat": [1],
        "event_slots": [5 + 2],
        "event_discard": [SMALL.cards.index("manual")],
        "event_rows": [place * 7 + SMALL.cards.index(card) for place, card in enumerate(rows[1] + rows[0])],
    }


def test_another_ruleset_gives_its_own_blocks_of_events():
    class Telling(GuessRules):
        def event_features(self, view, events):
            return {"event_guess": [float(card in events) for card in view.options.cards]}

    state = load_game(Telling("telling")).new_initial_state()
    for action in (0, 1, 2, 2):
        state.apply_action(action)
    assert marks(state, 1) == {"event_guess": [2]}
