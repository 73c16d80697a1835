"""What the fuzzers drive. Only `CardRulesError` may come out of a reader, and whatever loads must play on."""

import json
import random
from pathlib import Path

from cardrules import CardRulesError, combo, records, ruleset, sk8combo, snapshots, tables
from cardrules.sheets.reading import read_sheet
from cardrules.sk8combo.pieces.phrases import in_words
from cardrules.testing.walks import random_action, random_shuffle
from web.table.bridge.writing import write_sheet

TESTS = Path(__file__).parents[1]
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
    assert all(in_words(entry).encode() for entry in loaded.combos)
    return True


def table(source):
    if (loaded := attempt(tables.loads, source)) is None:
        return False
    again = tables.loads(tables.dumps(loaded))
    assert (again.state, again.moves) == (loaded.state, loaded.moves)
    assert all(json.dumps(loaded.update(seat)) for seat in (0, None))
    play_on(loaded.state)
    return True


def sheet(source):
    """A slip names its line, and whatever is scored can be told and written again."""
    if (read := attempt(lambda: read_sheet(source, settings={"target": 100}))) is None:
        return False
    assert read.slip is None or ", line " in read.slip.where or "no rounds" in read.slip.reason
    told = [*read.warnings, str(read.slip), str(read.unfinished)]
    for after in read.sheets[-1:]:
        assert read_sheet(write_sheet(after, read.names)).sheets == read.sheets
        told += [reason.text for reason in sk8combo.explain(after, names=read.names)]
    assert all(words.encode(errors="replace") for words in told)
    return read.slip is None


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

SHEETS = [
    'Players: Ann, Bo B\nName of Ann: "A: n"\nEdition: house\nOption: round_limit=2\n'
    "Ann (called): ollie ollie ollie goat manual\nBo B\tmanual;manual;wipeout;tre flip;ollie\n",
    "# note\nEdition,House\nRound 1: Jo called\n- Jo, goat, ollie, manual, kickflip, heelflip\n"
    "Al: ollie ollie manual manual ollie\n"
    "Round 2\nCaller: nobody\nAl: ollie manual kickflip heelflip hardflip\nJo: ollie, man",
]


def samples(target):
    """Good inputs, for a fuzzer to spoil."""
    if target is notation:
        return TEXTS
    if target is sheet:
        return [(TESTS / "games" / "evening.txt").read_text("utf-8"), *SHEETS]
    if target is table:
        return [*map(_stored_table, samples(record))]
    patterns = {record: ["*record*"], snapshot: ["*state*", "*view*", "*events*"], edition: ["*.toml"]}[target]
    return [
        path.read_text("utf-8") for pattern in patterns for path in sorted(TESTS.glob(f"compat/format-*/{pattern}"))
    ]


def _stored_table(text):
    """A few moves into a match like this record's."""
    end, rng = records.loads(text).replay(), random.Random(0)
    rules = ruleset(end.game)
    played = tables.Table.start(rules.new_game(end.players, seed=1, options=end.options))
    while played.moves < 12 and not played.state.is_over:
        move = random_action(rules.legal_actions(played.state), rng)
        played = played.submit(played.state.to_act, move, at=played.moves)
    return tables.dumps(played)
