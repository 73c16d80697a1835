"""The measured table of specs/findings.md. `python -m tests.specs.measures` prints it."""

import random
from itertools import permutations, product
from math import sqrt
from statistics import fmean, stdev

from cardrules import combo, sk8combo

ROUNDS = 1_000


def chains(cross_lanes):
    """How many different chains of five cards the deck can make. No such line is a chain in two symbols."""
    cards = [card for card in combo.DECK if "H" in card.top + card.bottom]
    lines = {line for five in set(permutations(cards, 5)) for line in product(*({card, card.rotated} for card in five))}
    return 5 * sum(combo.has_chain(line, cross_lanes=cross_lanes) for line in lines)  # the symbols are all alike


def random_rounds(rules, players, options):
    """The number of moves and the result of a first round from each seed."""
    for seed in range(ROUNDS):
        state, moves, chance = rules.new_game(players, seed=seed, options=options), 0, random.Random(seed)
        while state.round == 1:
            actions = rules.legal_actions(state)
            state, moves = rules.apply(state, actions[int(chance.random() * len(actions))]), moves + 1
        yield moves, state.last_round


def mean(values, unit=""):
    values = [value * (100 if unit == "%" else 1) for value in values]
    return f"{fmean(values):.0f}{unit} ± {1.96 * stdev(values) / sqrt(len(values)):.0f}"


def turns(**options):
    return mean(moves for moves, _ in random_rounds(combo, 2, combo.Options(**options)))


def table():
    stalled = random_rounds(combo, 2, combo.Options(stall_limit=20))
    drops = [result for _, result in random_rounds(sk8combo, 3, sk8combo.Options())]
    failed = [result.readings[result.caller] for result in drops if not result.landed]
    rows = {
        "Different five-card chains, by default": f"{chains(True):,}",
        "The same, with `chains_cross_lanes = false`": f"{chains(False):,}",
        "Turns in a round of Combo, two random players": turns(),
        "The same, in one lane": turns(chains_cross_lanes=False),
        "Their rounds that are void with `stall_limit = 20`": mean((end.winner is None for _, end in stalled), "%"),
        "Drops that fail, three random players, House edition": mean((not end.landed for end in drops), "%"),
        "Failed drops that `failed_drop_keeps_bonus` would change": mean((row.bonus > 0 for row in failed), "%"),
    }
    return "\n".join(["| measure | value |", "| --- | --- |", *(f"| {name} | {n} |" for name, n in rows.items())])


if __name__ == "__main__":
    print(table())
