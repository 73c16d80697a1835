"""Nothing grows with play. How fast things are is for benchmarks/ to say."""

import pickle
import random
import re
from pathlib import Path

import cardrules
from cardrules import combo, sk8combo
from tests.oracles.games import both_games


@both_games
def test_a_state_holds_no_history(rules):
    options = combo.Options(rounds_to_win=10**9) if rules is combo else sk8combo.Options(target=10**9)
    state, rng, sizes = rules.new_game(3, seed=0, options=options), random.Random(0), []
    for move in range(20_000):
        state = rules.apply(state, rng.choice(rules.legal_actions(state)))
        if move % 20 == 0:
            sizes.append(len(pickle.dumps(state)))
    assert max(sizes[-50:]) < 1.1 * max(sizes[:50])


def test_every_memoized_function_has_a_bound():
    source = "".join(path.read_text("utf-8") for path in Path(cardrules.__file__).parent.rglob("*.py"))
    assert len(re.findall(r"lru_cache\(maxsize=", source)) > 10
    assert re.findall(r"maxsize=None|lru_cache\(None|functools import.*\bcache\b|functools\.cache\b", source) == []
