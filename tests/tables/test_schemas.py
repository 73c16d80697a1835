"""All that we write fits its schema, wrong data does not, and every field is described."""

import copy
import json
import tomllib
from collections import Counter
from pathlib import Path

import attrs
import pytest
from hypothesis import example, given, settings
from jsonschema import Draft202012Validator, ValidationError, validators

import cardrules
from cardrules import combo, records, sk8combo, snapshots, tables
from tests.oracles.games import both_games, games
from tests.tables.helpers import after, new_table, walk, with_take_back
from tools.schemas.documents import ERROR_TYPES, document

ROOT = Path(__file__).parents[2]
SCHEMAS = {name: cardrules.schema(name) for name in ("record", "snapshot", "edition", "update", "error")}


def any_of(validator, choices, instance, schema):
    """jsonschema's own takes several times as long, since it collects every fault of every choice."""
    if all(next(validator.descend(instance, choice), None) for choice in choices):
        yield ValidationError("it fits none of the choices")


JUDGES = {name: validators.extend(Draft202012Validator, {"anyOf": any_of})(schema) for name, schema in SCHEMAS.items()}


def parts(data, path=()):
    yield path, data
    for key, part in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield from parts(part, (*path, key))


def undescribed(schema):
    objects = [(path[:-1], part) for path, part in parts(schema) if path[-1:] == ("properties",)]
    return [(*path, key) for path, keys in objects for key, field in keys.items() if not field.get("description")]


@pytest.mark.parametrize("name", SCHEMAS)
def test_a_schema_is_sound_and_describes_every_field_and_class(name):
    Draft202012Validator.check_schema(SCHEMAS[name])
    assert undescribed(SCHEMAS[name]) == []
    assert all(each.get("description") for each in SCHEMAS[name].get("$defs", {}).values() if "properties" in each)


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_shipped_schema_is_fresh(name):
    assert SCHEMAS[name] == json.loads(document(name)), 'run "make types"'


def test_a_field_with_no_description_is_noticed_and_each_schema_is_new():
    schema = cardrules.schema("edition")
    del schema["$defs"]["Sk8comboTrick"]["properties"]["rung"]["description"]
    assert undescribed(schema) == [("$defs", "Sk8comboTrick", "rung")]
    assert cardrules.schema("edition") == SCHEMAS["edition"]
    with pytest.raises(cardrules.InvalidArgument, match="did you mean 'update'"):
        cardrules.schema("updates")


PARK = sk8combo.load_edition(ROOT / "src/cardrules/sk8combo/park-edition.toml")
NEWEST = {
    combo: combo.Options(next_starter="same", rounds_to_win=1),
    sk8combo: sk8combo.Options(
        edition=attrs.evolve(PARK, max_players=2, tricks=[attrs.evolve(trick, copies=1) for trick in PARK.tricks]),
        round_limit=4,
        drop_compares="cards",
        drop_needs_combo=True,
        all_past_target_tie=True,
        tie_break="bonus_and_cards",
    ),
}


@both_games
def test_all_that_we_write_is_valid(rules):
    met = Counter()

    @settings(max_examples=5)
    @example((2, NEWEST[rules], 0, 7))
    @example((3, rules.Options(), None, 1))
    @given(games(rules))
    def check(game):
        players, options, seat, seed = game
        start = tables.Table.start(rules.new_game(players, seed=seed, options=options))
        events = ()
        for table, action in walk(rules, start, 150, seed):
            state = table.state
            viewer = state.to_act if seed % 2 else seat
            update = table.update(viewer, since=max(0, table.moves - 1), recall=bool(seed % 3))
            kinds = {part["type"] for part in update["events"] + update["actions"]}
            if action is None or kinds - {*met}:  # checking is slow, so check the end, and each new kind
                met.update(kinds)
                JUDGES["update"].validate(update)
                for value in (events, rules.view(state, seat), state)[: 1 if action else 3]:
                    JUDGES["snapshot"].validate(json.loads(snapshots.dumps(value)))
            events = rules.events(state, action, seat) if action else ()
        if not table.is_over:
            named = tables.Table.start(start.state, names=["Ann"] * players)
            table = with_take_back(rules, named).resign(0)
            JUDGES["update"].validate(update := table.update(seat, since=table.moves - 2, recall=True))
            met.update(event["type"] for event in update["events"])
        record = json.loads(records.dumps(table.record()))
        JUDGES["record"].validate(record)
        met.update(record["options"].keys())
        if rules is sk8combo:
            JUDGES["edition"].validate(edition := record["options"]["edition"])
            met.update(key for part in [edition, *edition["tricks"], *edition["combos"]] for key in part)

    check()
    defined = SCHEMAS["update"]["$defs"]
    own = {name: each for name, each in defined.items() if name.lower().startswith(rules.name)}
    kinds = {each["properties"]["type"]["const"] for each in own.values() if "type" in each.get("properties", ())}
    keys = {key for name, each in own.items() if name.endswith("Options") for key in each["properties"]}
    new = {"rung", "values", "shape", "tag"} if rules is sk8combo else set()
    assert (kinds | keys | new | {"taken_back", "resigned"}) - {*met} == set()


def test_stored_files_are_valid():
    files = [*ROOT.glob("tests/compat/format-*/*"), *ROOT.glob("tests/games/*"), *ROOT.glob("src/**/*.toml")]
    met = Counter()
    for path in (path for path in files if path.suffix in (".json", ".toml") and path.stem != "expected"):
        data = (tomllib if path.suffix == ".toml" else json).loads(path.read_text("utf-8"))
        name = "edition" if path.suffix == ".toml" else "record" if "moves" in data else "snapshot"
        if not data.keys() & {"table", "start"}:  # a stored table and a sequel have no schema
            JUDGES[name].validate(data)
            met[name] += 1
    assert min(met[name] for name in ("edition", "record", "snapshot")) >= 3


def test_every_kind_of_error_is_valid():
    for kind in ERROR_TYPES:
        JUDGES["error"].validate(tables.error_data(kind("S5.1", "No.")))


def written(name):
    rules = sk8combo if name == "update" else combo
    table = after(rules, new_table(rules, players=2), 2)
    return {
        "record": lambda: json.loads(records.dumps(table.record())),
        "snapshot": lambda: json.loads(snapshots.dumps(table.state)),
        "edition": lambda: tomllib.loads((ROOT / "src/cardrules/sk8combo/park-edition.toml").read_text("utf-8")),
        "update": lambda: table.update(0, recall=True),
        "error": lambda: tables.error_data(cardrules.IllegalAction("S5.1", "No.")),
    }[name]()


def with_part(data, path, value):
    holder = changed = [copy.deepcopy(data)]
    for key in (0, *path)[:-1]:
        holder = holder[key]
    holder[(0, *path)[-1]] = value
    return changed[0]


@pytest.mark.parametrize("name", SCHEMAS)
def test_a_wrong_type_or_an_unknown_key_is_invalid_anywhere(name):
    data = written(name)
    Draft202012Validator(SCHEMAS[name]).validate(data)
    places = {  # one of each: the items of a list are alike, and so are the cards
        tuple(0 if type(key) is int or key in data.get("cards", ()) else key for key in path): (path, part)
        for path, part in parts(data)
    }
    for path, part in places.values():
        wrong = part | {"surprise": 1} if isinstance(part, dict) else 0.5
        assert not JUDGES[name].is_valid(with_part(data, path, wrong)), path


def test_an_unknown_event_is_invalid_and_so_is_one_of_the_other_game():
    update, state = written("update"), combo.new_game(2)
    snapshot = json.loads(snapshots.dumps(combo.opening_events(state, 0)))
    assert JUDGES["snapshot"].is_valid(snapshot)
    assert not JUDGES["snapshot"].is_valid(with_part(snapshot, ("events", 0, "type"), "cheated"))
    assert not JUDGES["snapshot"].is_valid(snapshot | {"game": "sk8combo"})
    assert not JUDGES["update"].is_valid(with_part(update, ("events", 0, "type"), "cheated"))
    assert not JUDGES["update"].is_valid(update | {"events": new_table(combo).update(0)["events"]})
    assert not JUDGES["update"].is_valid(with_part(update, ("view", "memory", "under_deck", 0), [None, 0]))
