"""The plainest search there is, over `legal_actions` and `apply`, and positions to try it on."""

import random

from cardrules import combo


def wins(state, turns):
    """Whether the mover forces a win of the round within so many own turns."""
    after = [combo.apply(state, action) for action in combo.legal_actions(state)]
    if any(child.scores != state.scores for child in after):
        return True
    return turns > 1 and any(loses(child, turns - 1) for child in after)


def loses(state, turns):
    """Whether the mover's rival does, whatever the mover tries."""
    after = (combo.apply(state, action) for action in combo.legal_actions(state))
    return all(child.scores == state.scores and wins(child, turns) for child in after)


def move_value(state, action, turns):
    after = combo.apply(state, action)
    if after.scores != state.scores:
        return 1
    for ahead in range(1, turns + 1):
        if wins(after, ahead):
            return -ahead
        if ahead < turns and loses(after, ahead):
            return 1 + ahead
    return 0


def position(seed, cards, cross_lanes):
    """A state with so many cards in the line. Wilds and hexagons tend to be played first, which makes it sharp."""
    rng = random.Random(seed)
    state = combo.new_game(2, seed=seed, options=combo.Options(chains_cross_lanes=cross_lanes))
    while len(state.line) < cards:
        quiet = [move for move in combo.legal_actions(state) if combo.apply(state, move).scores == state.scores]
        weights = [1 if not isinstance(move, combo.Play) else 20 if "H" in move.card.top else 4 for move in quiet]
        state = combo.apply(state, rng.choices(quiet, weights)[0])
    return state


def movers_view(state):
    return combo.view(state, state.to_act)
