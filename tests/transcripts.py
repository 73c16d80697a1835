"""Replaying a transcript of the Lean model through the library. `specs/vectors/README.md` describes the format."""

import json

import pytest

import cardrules
from cardrules import combo, records, sk8combo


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
        "last_round": state.last_round and combo_round(state.last_round),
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
        "last_round": state.last_round and sk8combo_round(state.last_round, state.options.edition),
    }


def sk8combo_round(result, edition):
    names = [listed.name for listed in edition.combos]
    readings = [
        {
            "total": reading.total,
            "bonus": reading.bonus,
            "combos": [{"combo": names.index(made.name), "slots": list(made.slots)} for made in reading.combos],
            "stand_ins": [slot.stands_for for slot in reading.slots],
        }
        for reading in result.readings
    ]
    return {
        "rows": [texts(row) for row in result.rows],
        "readings": readings,
        "caller": result.caller,
        "landed": bool(result.landed),
        "points": list(result.points),
    }


def described(state):
    """The whole state, as the model writes it."""
    return (combo_fields if state.game == "combo" else sk8combo_fields)(state) | {
        "to_act": state.to_act,
        "winners": list(state.winners),
        "round": state.round,
        "scores": list(state.scores),
        "to_shuffle": sorted(texts(state.to_shuffle)),
    }


def started(setup):
    """A set-up is a record with no moves, but for its first seat and the notation that it adds to each trick."""
    options = dict(setup["options"])
    if edition := options.get("edition"):
        tricks = [{key: value for key, value in trick.items() if key != "id"} for trick in edition["tricks"]]
        options["edition"] = edition | {"tricks": tricks}
    record = setup | {"format": 1, "first": f"p{setup['first'] + 1}", "options": options, "moves": []}
    return records.loads(json.dumps(record)).replay()


def action_of(game, state, step):
    if "action" in step:
        return game.parse_action(state, step["action"])
    switch = game.parse_action(state, step["backwards"])
    if game is combo:
        return combo.Switch(switch.second, switch.first)
    return sk8combo.Switch(switch.other_seat, switch.other_slot, switch.seat, switch.slot)


def replay(transcript):
    """Fail at the first step where the library's state, legal actions or refusing rule are not the model's."""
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
            state, expected = game.apply(state, action), expected | step["changes"]
            assert described(state) == expected, f"step {number}: {action}"
            assert sorted(texts(game.legal_actions(state))) == step["legal"], f"step {number}: {action}"
