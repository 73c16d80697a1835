"""What the fuzzers drive. Only `CardRulesError` may come out of a reader, and whatever loads must play on."""

import random
from pathlib import Path

from cardrules import CardRulesError, combo, records, ruleset, sk8combo, snapshots
from cardrules.testing.walks import random_action, random_shuffle

STORED = Path(__file__).parents[1] / "compat" / "format-1"
GAMES = [rules.new_game(3, seed=1) for rules in (combo, sk8combo)]


def play_on(state):
    rules, rng = ruleset(state.game), random.Random(0)
    assert snapshots.loads(snapshots.dumps(state)) == state
    for step in range(25):
        view = rules.view(state, step % state.players, recall=step % 3 > 0)
        assert str(view).encode()
        assert rules.view(rules.sample_state(view, 0, manual_shuffles=True), view.seat, recall=step % 3 > 0) == view
        if state.is_over:
            break
        legal = rules.legal_actions(state)
        action = random_action(legal, rng) if legal else random_shuffle(state.to_shuffle, rng)
        assert rules.parse_action(state, str(action)) == action
        assert all(map(str, rules.events(state, action, 0)))
        state = rules.apply(state, action)
    rules.check_state(state)


def attempt(read, *arguments):
    try:
        return read(*arguments)
    except CardRulesError as error:
        assert str(error).encode()  # noqa: PT017
        return None


def notation(text):
    """Each target says whether its input loaded."""
    loaded = []
    for state in GAMES:
        rules = ruleset(state.game)
        if action := attempt(rules.parse_action, state, text):
            assert rules.parse_action(state, str(action)) == action
            attempt(rules.apply, state, action)
        if start := attempt(rules.position, text):
            play_on(start)
        loaded += [action, start]
    if line := attempt(combo.parse_line, text):
        combo.find_chain(line[:50])
    if row := attempt(sk8combo.parse_row, text):
        sk8combo.score_row(row)
    return any([*loaded, line, row])


def record(source):
    if (loaded := attempt(records.loads, source)) is None:
        return False
    assert records.loads(records.dumps(loaded).encode()) == loaded
    if state := attempt(loaded.replay):
        play_on(state)
    return True


def snapshot(source):
    if (loaded := attempt(snapshots.loads, source)) is None:
        return False
    assert snapshots.loads(snapshots.dumps(loaded)) == loaded
    if isinstance(loaded, tuple):
        assert all(str(event).encode(errors="replace") for event in loaded)
    else:
        play_on(ruleset(loaded.game).sample_state(loaded, 1) if hasattr(loaded, "seat") else loaded)
    return True


def edition(source):
    if (loaded := attempt(sk8combo.parse_edition, source)) is None:
        return False
    play_on(sk8combo.new_game(loaded.max_players, seed=0, options=sk8combo.Options(edition=loaded, turn_limit=2)))
    return True


TEXTS = [
    "play HC left",
    "switch 4 1",
    "shuffle H HC W",
    "anchor Smith Grind 3",
    "switch p1:2 p3:5",
    "shuffle ollie Tre Flip",
    "H HC W HT HS",
    "Smith Grind, ollie G.O.A.T. wipeout manual",
    "players: 3\nline: H HC W\np1: only T\nto act: p2\nstarter: p1\nscores: 1 0 0\nround: 2\nidle: 0",
    "p1: ollie ? ? goat ?\np2 knows: p1:1\npile: manual\ndeck size: 3\nfired: switch-up\ncaller: p2\nturns: 5",
    "drawn: ollie\ndeck: ? manual\ndealer: p2\nto act: p1\nscores: -10 20\nround: 3",
]


def samples(target):
    """Good inputs, for a fuzzer to spoil."""
    if target is notation:
        return TEXTS
    patterns = {record: ["*record*"], snapshot: ["*state*", "*view*", "*events*"], edition: ["*.toml"]}[target]
    return [path.read_text("utf-8") for pattern in patterns for path in sorted(STORED.glob(pattern))]
