"""A typed program, as a user would write it. `make installs` runs and type-checks it against the installed package."""

import random
from typing import assert_never, assert_type

from cardrules import IllegalAction, Ruleset, bots, combo, records, rule, schema, sk8combo, snapshots


def play(rules: Ruleset, players: int) -> tuple[int, ...]:
    state = start = rules.new_game(players, seed=7)
    rng, actions = random.Random(0), []
    while not state.is_over:
        actions.append(bots.quick_bot(rules.view(state, state.to_act), rng))
        state = rules.apply(state, actions[-1])
    assert snapshots.loads(snapshots.dumps(state)) == state
    assert records.loads(records.dumps(records.Record.from_game(start, actions))).replay().scores == state.scores
    return tuple(state.winners)


def describe(action: combo.Action) -> str:
    match action:
        case combo.Play(card, end):
            return f"{card.top} at the {end}"
        case combo.Rotate(position) | combo.Switch(position, _):
            return f"position {position + 1}"
        case _:
            assert_never(action)


opening = combo.new_game(2, seed=1, options=combo.Options(next_starter="winner"))
assert describe(combo.legal_actions(opening)[0]).endswith("left")
assert_type(sk8combo.view(sk8combo.new_game(2), 0).rows, tuple[tuple[str | None, ...], ...])
assert assert_type(sk8combo.score_row(sk8combo.parse_row("ollie ollie goat manual wipeout")).total, int) == 18
try:
    combo.apply(opening, sk8combo.Draw())  # type: ignore[arg-type]  # --strict fails if this is not a type error
except IllegalAction as refusal:
    print("Refused by", refusal.rule)
assert rule("S5.1").title
assert schema("update")["$defs"]
print("Winners:", play(combo, 3), play(sk8combo, 3))
