"""Replaying a transcript of the Lean model through the library. `specs/vectors/README.md` describes the format."""

import json

import pytest

import cardrules
from cardrules import combo, records, sk8combo, snapshots


def texts(cards):
    return [None if card is None else str(card) for card in cards]


def combo_fields(state):
    return {
        "phase": "over" if state.is_over else "shuffle" if state.to_shuffle else "turn",
        "starter": state.starter,
        "line": texts(state.line),
        "hands": [sorted(texts(hand)) for hand in state.hands],
        "aside": sorted(texts(state.aside)),
        "idle": state.idle,
    }


def combo_round(result):
    chain = result.chain and {"start": result.chain.start, "symbol": result.chain.symbol}
    return {"line": texts(result.line), "winner": result.winner, "chain": chain}


def sk8combo_fields(state):
    return {
        "phase": state.phase,
        "dealer": state.dealer,
        "caller": state.caller,
        "turns": state.turns,
        "deck": texts(state.deck),
        "pile": texts(state.pile),
        "hands": [texts(hand) for hand in state.hands],
        "rows": [texts(row) for row in state.rows],
        "drawn": state.drawn,
        "effect": state.pile[-1] if state.phase == "effect" else None,
    }


def sk8combo_reading(reading, options):
    names = [listed.name for listed in options.edition.combos]
    return {
        "total": reading.total,
        "bonus": reading.bonus,
        "combos": [{"combo": names.index(made.name), "slots": list(made.slots)} for made in reading.combos],
        "stand_ins": [slot.stands_for for slot in reading.slots],
    }


def sk8combo_round(result, options):
    return {
        "rows": [texts(row) for row in result.rows],
        "readings": [sk8combo_reading(reading, options) for reading in result.readings],
        "caller": result.caller,
        "landed": bool(result.landed),
        "points": list(result.points),
    }


def round_result(state, result):
    return result and (combo_round(result) if state.game == "combo" else sk8combo_round(result, state.options))


def described(state):
    """The whole state, as the model writes it."""
    return (combo_fields if state.game == "combo" else sk8combo_fields)(state) | {
        "to_act": state.to_act,
        "winners": list(state.winners),
        "round": state.round,
        "scores": list(state.scores),
        "to_shuffle": sorted(texts(state.to_shuffle)),
        "last_round": round_result(state, state.last_round),
    }


def as_the_model_writes(state, value, stored):
    """A view or an event, from its snapshot, so that a field that the model lacks is a difference."""
    for key in stored.keys() & {"last_round", "result"}:
        stored[key] = round_result(state, getattr(value, key))
    if "reading" in stored:
        stored["reading"] = sk8combo_reading(value.reading, state.options)
    for key in stored.keys() & {"legal_actions", *(["hand"] if state.game == "combo" else [])}:
        stored[key].sort()
    return stored


def described_view(game, state, seat, recall):
    view = game.view(state, seat, recall=recall)
    stored = json.loads(snapshots.dumps(view))["view"]
    assert view.options == state.options
    del stored["options"]
    return as_the_model_writes(state, view, stored)


def described_events(game, state, action, seat):
    events = game.events(state, action, seat)
    stored = json.loads(snapshots.dumps(events))["events"]
    return [as_the_model_writes(state, *pair) for pair in zip(events, stored, strict=True)]


def started(setup):
    """A set-up is a record with no moves, but for its first seat and the notation that it adds to each trick."""
    options = dict(setup["options"])
    if edition := options.get("edition"):
        tricks = [{key: value for key, value in trick.items() if key != "id"} for trick in edition["tricks"]]
        options["edition"] = edition | {"tricks": tricks}
    record = setup | {"format": 2, "first": f"p{setup['first'] + 1}", "options": options, "moves": []}
    return records.loads(json.dumps(record)).replay()


def action_of(game, state, step):
    if "action" in step:
        return game.parse_action(state, step["action"])
    switch = game.parse_action(state, step["backwards"])
    if game is combo:
        return combo.Switch(switch.second, switch.first)
    return sk8combo.Switch(switch.other_seat, switch.other_slot, switch.seat, switch.slot)


def check_seen(game, before, action, after, seen, where):
    view = seen["view"]
    seat = view["seat"]
    assert described_events(game, before, action, seat) == seen["events"], f"{where}: events of seat {seat}"
    for recall, expected in ((True, view), (False, view | seen["without_recall"])):
        assert described_view(game, after, seat, recall) == expected, f"{where}: view of seat {seat}, {recall=}"


def replay(transcript):
    """Fail at the first step where the library's state, legal actions, refusal, events or views are not the model's."""
    game = cardrules.ruleset(transcript["setup"]["game"])
    state, expected = started(transcript["setup"]), transcript["state"]
    assert described(state) == expected
    assert sorted(texts(game.legal_actions(state))) == transcript["legal"]
    for number, step in enumerate(transcript["steps"], 1):
        action = action_of(game, state, step)
        if "refused" in step:
            with pytest.raises(cardrules.IllegalAction) as refusal:
                game.apply(state, action)
            assert refusal.value.rule == step["refused"], f"step {number}: {action}"
        else:
            before, state, expected = state, game.apply(state, action), expected | step["changes"]
            assert described(state) == expected, f"step {number}: {action}"
            assert sorted(texts(game.legal_actions(state))) == step["legal"], f"step {number}: {action}"
            for seen in step.get("seen", ()):
                check_seen(game, before, action, state, seen, f"step {number}: {action}")
