"""Files stored by a release open, whole, for ever. Never regenerate or edit format-1/: add a migration instead."""

import hashlib
import json
from pathlib import Path

from cardrules import Shuffle, records, sk8combo, snapshots
from cardrules.testing.walks import phase_of
from tests.oracles.games import PHASES, both_games, every_phase

STORED = Path(__file__).parent / "format-1"
EXPECTED = json.loads((STORED / "expected.json").read_bytes())


def stored(name):
    return (STORED / f"{name}.json").read_bytes()


def game_of(rules):
    record = records.loads(stored(f"{rules.name}-record"))
    return record, list(record.states())


def test_the_fixtures_are_as_they_were_released():
    content = b"".join(path.name.encode() + path.read_bytes() for path in sorted(STORED.iterdir()))
    assert hashlib.sha256(content).hexdigest() == "c0c9b0009666029cfc84e5d80a0cd0b22f2e3350c976b85de01bbc9e30549bf9"
    assert len(list(STORED.glob("*-state-*"))) == len(PHASES)


@both_games
def test_a_record_gives_its_result_and_its_seed_gives_the_record(rules):
    (record, states), expected = game_of(rules), EXPECTED["records"][rules.name]
    assert [list(states[-1].scores), list(states[-1].winners)] == [expected["scores"], expected["winners"]]
    start = rules.reseed(states[0], int(expected["seed"]))
    assert records.Record.from_game(start, [move for move in record.moves if not isinstance(move, Shuffle)]) == record


@every_phase
def test_a_snapshot_is_its_point_in_the_recorded_game(rules, phase):
    state = game_of(rules)[1][EXPECTED["states"][rules.name][phase]]
    state = state if state.to_shuffle else rules.reseed(state, int(EXPECTED["records"][rules.name]["seed"]))
    assert snapshots.loads(stored(f"{rules.name}-state-{phase.replace(' ', '-')}")) == state
    assert phase_of(state) == phase


@both_games
def test_a_view_and_every_kind_of_event(rules):
    record, states = game_of(rules)
    state = states[EXPECTED["states"][rules.name]["turn"]]
    assert snapshots.loads(stored(f"{rules.name}-view")) == rules.view(state, state.to_act)
    latest = {type(e): e for s, move in zip(states, record.moves, strict=False) for e in rules.events(s, move, 0)}
    assert snapshots.loads(stored(f"{rules.name}-events")) == tuple(latest.values())
    assert set(latest) == set(rules.event_types)


def test_a_view_without_recall():
    state = snapshots.loads(stored("sk8combo-state-turn"))
    view = snapshots.loads(stored("sk8combo-view-without-recall"))
    assert view == sk8combo.view(state, (state.to_act - 1) % 3, recall=False)
    assert sum(card is not None for row in view.rows for card in row) == 1


def test_an_edition():
    edition = sk8combo.load_edition(STORED / "edition.toml")
    assert edition == game_of(sk8combo)[0].options.edition
    assert edition.cards[:3] == ("ollie", "caf\u00e9-grind", "50-50")


def test_the_house_edition_never_changes():
    assert records.loads(stored("house-record")).options.edition == sk8combo.HOUSE


@both_games
def test_seeds_deal_as_they_did(rules):
    for seed, shuffle in EXPECTED["deals"][rules.name].items():
        manual = rules.new_game(2, manual_shuffles=True)
        dealt = rules.apply(manual, rules.parse_action(manual, shuffle))
        assert rules.new_game(2, seed=int(seed)) == rules.reseed(dealt, int(seed))


@both_games
def test_action_ids_are_as_they_were(rules):
    for players in rules.player_counts():
        table = rules.action_table(rules.new_game(players))
        assert [str(action) for action in table] == EXPECTED["ids"][rules.name][str(players)].split(", ")
