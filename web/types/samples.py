"""Prints real data of both games as typed constants, for the compiler to hold against the generated types."""

import json
from random import Random

from cardrules import IllegalAction, bots, combo, records, sk8combo, snapshots, tables

print('import type * as types from "./cardrules.js";')
samples = [("CardRulesError", tables.error_data(IllegalAction("S5.1", "No card has just fired.")))]
for rules, name in ((combo, "ComboUpdate"), (sk8combo, "Sk8ComboUpdate")):
    table, rng = tables.Table.start(rules.new_game(2, seed=1), names=["Ann", "Bo"]), Random(1)
    while (seat := table.state.to_act) is not None and table.state.round < 3:
        table = table.submit(seat, bots.quick_bot(rules.view(table.state, seat), rng), at=table.moves)
    samples.append((name, table.update(seat, recall=True)))
    mover, move = table.state.to_act, rules.legal_actions(table.state)[0]
    table = table.submit(mover, move, at=table.moves).take_back(mover, at=table.moves + 1).resign(0)
    samples.append((name, table.update(mover, since=table.moves - 3)))
    samples.append(("CardRulesRecord", json.loads(records.dumps(table.record()))))
    samples.append(("CardRulesSnapshot", json.loads(snapshots.dumps(table.state))))
for number, (name, data) in enumerate(samples):
    print(f"export const sample{number}: types.{name} = {json.dumps(data)};")
