"""A typed program, as a user would write it. `make installs` runs it, and checks it with both mypy and pyright.

Each line of `mistakes` must be refused by both, since each fails on a comment that has nothing to ignore.
"""

# pyright: reportUnnecessaryTypeIgnoreComment=true

import random
from typing import TypeVar, assert_never, assert_type

from cardrules import (
    GameState,
    GameView,
    IllegalAction,
    Reason,
    Ruleset,
    bots,
    combo,
    records,
    rule,
    schema,
    sk8combo,
    snapshots,
)
from cardrules.tables import Table
from cardrules.variants import Forbid, variant

S = TypeVar("S", bound=GameState)
A = TypeVar("A")
V = TypeVar("V", bound=GameView)


def play(rules: Ruleset[S, A, V], players: int) -> S:
    state = start = rules.new_game(players, seed=7)
    rng, actions = random.Random(0), list[A]()
    while not state.is_over:
        actions.append(rng.choice(rules.legal_actions(state)))
        state = rules.apply(state, actions[-1])
    assert snapshots.loads(snapshots.dumps(state), rulesets=[rules]) == state
    return state if records.Record.from_game(start, actions, rulesets=[rules]).result else start


def describe(action: combo.Action) -> str:
    match action:
        case combo.Play(card, end):
            return f"{card.top} at the {assert_type(end, combo.End)}"
        case combo.Rotate(position) | combo.Switch(position, _):
            return f"position {position + 1}"
        case _:
            assert_never(action)


opening = combo.new_game(2, seed=1, options=combo.Options(next_starter="winner", rounds_to_win=1))
table = assert_type(Table.start(opening, names=["Jo", "Al"]), Table[combo.State])
advice = bots.advise(combo.view(table.state, 0))[0]
assert describe(assert_type(advice.action, combo.Action))
assert assert_type(table.submit(0, advice.action, at=0).take_back(0, at=1).state, combo.State) == opening
assert records.Record.from_game(opening, [advice.action]).moves
assert snapshots.dumps(opening)

park = sk8combo.new_game(2, seed=1, options=sk8combo.Options(sk8combo.PARK, round_limit=1))
outcome = bots.play_match(park, [bots.quick_bot, "random"], seed=1)
last = sk8combo.view(assert_type(outcome.state, sk8combo.State), None)
assert assert_type(last.phase, sk8combo.Phase) == "over"
assert_type(last.rows[0][0], sk8combo.Card | None)
total = assert_type(sk8combo.score_row(last.rows[0], sk8combo.PARK).total, int)
assert str(total) in assert_type(sk8combo.explain(last.rows[0], options=last.options), tuple[Reason, ...])[-1].text

try:
    combo.apply(opening, combo.Rotate(0))
except IllegalAction as refusal:
    print("Refused by", rule(refusal.rule).title)
assert schema("update")["$defs"]
no_taking = Forbid("H1", "Nobody may take.", lambda view, action, past: isinstance(action, sk8combo.Take))
ends = assert_type(play(combo, 3), combo.State), play(variant(sk8combo, "club", [no_taking]), 3)
print("Winners:", *(end.winners for end in ends))


def mistakes() -> None:
    combo.apply(opening, sk8combo.Draw())  # type: ignore
    combo.legal_actions(park)  # type: ignore
    combo.Play(combo.Card.H, "middle")  # type: ignore
    sk8combo.Options(tie_break="cards")  # type: ignore
    Table.start(last)  # type: ignore
    print(table.state.no_such_field)  # type: ignore
    print(outcome.state.line)  # type: ignore
    sk8combo.apply(park, advice.action)  # type: ignore
    sk8combo.score_row(last.rows)  # type: ignore
    opening.to_act = 1  # type: ignore
