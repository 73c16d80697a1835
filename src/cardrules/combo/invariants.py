"""What must hold of a Combo state that did not come from play: a snapshot, a position or a sample."""

from .._core.checks import counter, instance, require, whole
from .._core.wording import seat_name
from ._fast.lines import holds_chain
from .pieces.cards import HAND_SIZES, spare_cards
from .state import State


def check_state(state: State) -> None:
    """Raise `InvalidArgument`, with the reason, if the state breaks an invariant."""
    instance("state", state, State)
    spare_cards(sum(state.hands, state.line), "the position")
    check_table(state)


def check_table(state: State) -> None:
    """Every invariant but that no card stands twice."""
    match = state._match
    players = whole("players", match.players, 2, 5)
    whole("starter", match.starter, 0, players - 1)
    require(len(state._hands) == len(match.scores) == players, "each player must have one hand and one score")
    _check_scores(state)
    limit = match.options.stall_limit
    require(limit or not state.idle, "idle turns are counted only under a stall_limit (rule C8.7)")
    whole("idle", state.idle, 0, limit - 1 if limit and state.to_act is not None else 0)
    if state.to_shuffle:
        require(not state._line and not any(state._hands), "no card is out while a shuffle is due (rule C8.3)")
        require(match.seed is None, "a seeded game never waits for a shuffle")
        return
    _check_hands(state)
    if state.to_act is not None:
        whole("to_act", state.to_act, 0, players - 1)
        chain = holds_chain(state._line, match.options.chains_cross_lanes)
        require(not chain, "the line holds a chain, which would have ended the round (rule C8.1)")


def _check_scores(state: State) -> None:
    match, over = state._match, state.is_over
    for score in match.scores:
        whole("a score", score, 0, match.options.rounds_to_win)
    champions = match.scores.count(match.options.rounds_to_win)
    require(champions == over, "the match ends as soon as one player has the rounds to win (rule C9.1)")
    finished = counter("round", match.round, 1) - (not over)
    require(sum(match.scores) <= finished, "more rounds have been won than finished (rule C8.1)")
    require(match.options.stall_limit or sum(match.scores) == finished, "each finished round has a winner (rule C8.6)")
    if over:
        require(match.last == (state.winners[0], state._line), "the last round must be the winner's, with this line")
    if match.last is None:
        return
    winner, line = match.last
    won = bool(holds_chain(line, match.options.chains_cross_lanes))
    require(won == (winner is not None), "the last round has a winner exactly if it has a chain (rule C8.1)")
    if winner is None:
        require(sum(match.scores) < finished, "the last round is void, but the scores leave no room for it (rule C8.7)")
    else:
        require(match.scores[whole("winner", winner, 0, match.players - 1)], "the last round's winner has no score")


def _check_hands(state: State) -> None:
    players, size, sizes = state.players, state._length, state.hand_sizes
    dealt = HAND_SIZES[players]
    require(size + sum(sizes) == players * dealt, "the line and hands must hold all the cards dealt (rule C2.1)")
    for seat, held in enumerate(sizes):
        most = dealt - ((seat - state.starter) % players < size)
        require(held <= most, f"{seat_name(seat)} holds {held} cards, and can have {most} at most (rule C3.5)")
    if size < players or state.to_act is None:
        in_order = state.to_act in (None, (state.starter + size) % players)
        require(in_order and not state.idle, "first turns are plays, clockwise from the starter (rule C3.5)")
