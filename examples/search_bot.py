"""A search bot for both games, built on `sample_state`. Run it to see it play a random player."""

import random

from cardrules import combo, sk8combo

PLAYOUTS = 100  # for each move, shared among the legal actions
HORIZON = 30  # moves in one playout
DISCOUNT = 0.95  # for each random move that it takes to reach a result

# Two hints for SK8COMBO. In a playout the bot keeps its row, as random moves would spoil it. So playouts miss
# what later turns would add, and a call must pay for giving them up.
KEEP_ROW = (sk8combo.Draw, sk8combo.Discard, sk8combo.Skip)
COST = {sk8combo.Drop(): 30}


def choose(rules, view, rng):
    """The action that does best in states that could lie behind this view. It never sees the true state."""
    totals = dict.fromkeys(view.legal_actions, 0.0)
    for _ in range(max(1, PLAYOUTS // len(totals))):
        seed = rng.getrandbits(64)
        guess = rules.sample_state(view, seed)
        for action in totals:  # each meets the same cards and the same luck
            totals[action] += play_out(rules, guess, action, random.Random(seed)) - COST.get(action, 0)
    best = max(totals.values())
    return rng.choice([action for action, total in totals.items() if total == best])


def play_out(rules, start, action, rng):
    """Make the move, finish the round at random, and say how far the mover gained on the best rival."""
    state = rules.apply(start, action)
    for moves in range(HORIZON):
        if state.is_over or state.round != start.round:
            points = [after - before for before, after in zip(start.scores, state.scores, strict=True)]
            return (points.pop(start.to_act) - max(points)) * DISCOUNT**moves
        actions = rules.legal_actions(state)
        if rules is sk8combo and state.to_act == start.to_act:
            actions = [move for move in actions if isinstance(move, KEEP_ROW)] or actions
        state = rules.apply(state, rng.choice(actions))
    return 0.0


def beats_random(rules, seed):
    """Whether the bot wins a two-player match outright. It starts when the seed is even."""
    state, seat, rng = rules.new_game(2, seed=seed), seed % 2, random.Random(seed)
    while not state.is_over:
        view = rules.view(state, state.to_act)
        action = choose(rules, view, rng) if view.seat == seat else rng.choice(view.legal_actions)
        state = rules.apply(state, action)
    return state.winners == (seat,)


def main(matches=4):
    for rules in (combo, sk8combo):
        wins = sum(beats_random(rules, seed) for seed in range(matches))
        print(f"{rules.name}: the search bot beat a random player in {wins} of {matches} matches")


if __name__ == "__main__":
    main()
