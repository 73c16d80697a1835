"""What must hold of a SK8COMBO state that did not come from play: a snapshot, a position or a sample."""

from .._core.checks import counter, instance, require, whole
from .._core.wording import difference
from ..errors import InvalidArgument
from ._fast.rows import EMPTY, turned_up
from ._fast.tokens import CODE, ORIGIN_SHIFT, PUBLIC, SEEN_BY
from .phases import Anchoring, DealDue, Firing, Holding, ReshuffleDue
from .pieces.cards import HAND, SPY_DRONE, SWITCH_UP
from .rounds import checked_players, ends_match
from .state import Match, State


def check_state(state: State) -> None:
    """Raise `InvalidArgument`, with the reason, if the state breaks an invariant."""
    check_table(instance("state", state, State))
    last, finished = state._match.last, state.round - (not state.is_over)
    adds_up = last is None or finished > 1 or state.scores == last.points
    require(adds_up, "after one round, the scores are its points (rule S10.1)")


def check_table(state: State) -> None:
    """Every invariant that a variant keeps. It may adjust the scores."""
    match, phase = state._match, state._phase
    check_match(match, state.is_over)
    waiting = type(phase) in (DealDue, ReshuffleDue)
    require(not waiting or match.seed is None, "a seeded game never waits for a shuffle")
    require(
        (state.to_act is None) == (waiting or state.is_over), "a seat is to act unless a shuffle is due or all is over"
    )
    if type(phase) is DealDue or type(phase) is Anchoring:
        started = state._pile or state.turns or match.reshuffles or state.caller is not None
        require(not started, "nothing happens in a round until the anchors are down (rule S3.3)")
    if type(phase) is DealDue:
        require(not state._face_down(), "no card is out while the deal is due (rule S2.3)")
        return
    _check_conserved(state)
    if type(phase) is Anchoring:
        _check_anchoring(state, phase)
    else:
        _check_turn(state)
        _check_knowledge(state)


def check_match(match: Match, over: bool) -> None:
    options = match.options
    players = checked_players(match.players, options)
    whole("dealer", match.dealer, 0, players - 1)
    require(len(match.scores) == players, "each player must have one score")
    finished = counter("round", match.round, 1) - (not over)
    whole("round", match.round, 1, options.round_limit or match.round)
    counter("the count of earlier shuffles", match.earlier_shuffles, match.round - 1)
    counter("reshuffles", match.reshuffles, 0)
    require(finished or not any(match.scores), "nobody scores before the first round ends (rule S10.1)")
    ended = ends_match(match.scores, finished, options)
    require(ended == over, "the match ends exactly at the target or the round limit (rules S10.2 and S10.4)")
    require(match.last or not over, "a match that is over has a last round")
    if match.last is not None:
        require(finished, "there is a last round, but no round has finished")
        called = match.last.caller is not None
        require(called or options.turn_limit, "with no turn limit, the last round had a caller (rule S6.5)")


def _check_conserved(state: State) -> None:
    tables, hands = state.options._tables, state._phase.hands if type(state._phase) is Anchoring else ()
    tokens = sum(hands, state._face_down() + state._pile)
    codes = bytes(sorted([token & CODE for token in tokens]))
    if codes != tables.deck:
        wrong = difference(tables.named(codes), tables.named(tables.deck))
        raise InvalidArgument(f"the cards are not the edition's deck: there are {wrong} (rule S1.1)")


def _check_anchoring(state: State, phase: Anchoring) -> None:
    seats = [(state.dealer + turn) % state.players for turn in range(state.players)]
    require(phase.hands and all(len(hand) == HAND for hand in phase.hands), "a hand has three cards (rule S3.2)")
    chosen = state.players - len(phase.hands)
    anchored = [seat for seat in seats for card in state._rows[seat] if card != EMPTY]
    in_order = [*anchored, state.to_act] == seats[: chosen + 1]
    require(in_order, "anchors are chosen clockwise from the dealer, one each (rules S3.3 and S3.4)")
    owners = [SEEN_BY[seat] for seat in seats[:chosen]]
    under = [mark for mark in owners for _ in range(HAND - 1)]
    anchors = [card for seat in seats for card in state._rows[seat] if card != EMPTY]
    marks = [token & ~CODE for token in (*anchors, *state._deck)]
    expected = owners + [0] * (len(state._deck) - len(under)) + under
    require(marks == expected, "a player knows their anchor and the two cards put under, and no more (rule S11.2)")


def _check_turn(state: State) -> None:
    phase, players, limit = state._phase, state.players, state.options.turn_limit
    require(EMPTY not in sum(state._rows, ()), "every slot holds a card after the blind deal (rule S3.6)")
    mover = (state.dealer + counter("turns", state.turns, 0)) % players
    require(state.to_act in (None, mover), "turns pass clockwise from the dealer (rule S4.1)")
    if state.caller is None:
        in_time = state.turns == limit if state.is_over else limit is None or state.turns < limit
        require(in_time, "with no caller, a round ends exactly at the turn limit (rule S6.6)")
    else:
        since = (mover - whole("caller", state.caller, 0, players - 1)) % players
        require((since == 0) == state.is_over, "the round ends when the turn comes back to the caller (rule S6.3)")
        before = state.turns - (since or players)
        require(before >= 0, "too few turns have been played for that seat to have called (rule S4.1)")
        require(limit is None or before < limit, "the drop was called after the turn limit (rule S6.6)")
    if state.phase in ("turn", "reshuffle"):
        due = type(phase) is ReshuffleDue
        require(due != bool(state._deck), "a reshuffle is due exactly when a turn would start with no deck (rule S4.8)")
    if type(phase) is Firing:
        fired = state._pile[-1:] in ((SPY_DRONE,), (SWITCH_UP,))
        require(fired, "only a Spy Drone or a Switch Up on top of the pile fires (rule S5.1)")
    if state.is_over:
        last = state._match.last
        on_table = last and last.rows == turned_up(state._rows) and last.caller == state.caller
        require(on_table, "the last round must be the one on the table")


def _check_knowledge(state: State) -> None:
    phase, players, reshuffles = state._phase, state.players, state._match.reshuffles
    mover, held = (state.dealer + state.turns) % players, [phase.drawn] if type(phase) is Holding else []
    in_rows = sum(state._rows, ())
    from_before = all(token >> ORIGIN_SHIFT <= reshuffles for token in in_rows)
    require(from_before, "a card comes from a reshuffle that has not happened (rule S11.6)")
    from_latest = {token >> ORIGIN_SHIFT for token in (*state._deck, *held)} <= {reshuffles}
    require(from_latest, "the deck and a drawn card come from the latest shuffle (rule S11.6)")
    # Two more than play can reach, as snapshots with so many have always loaded. A due one counts, as it will be made.
    require(
        reshuffles + (type(phase) is ReshuffleDue) <= state.turns + 2,
        "there are more reshuffles than turns (rule S4.8)",
    )
    taken = sum(token & PUBLIC == PUBLIC for token in in_rows)
    require(
        state.is_over or taken <= state.turns + (type(phase) is Firing), "only a take makes a card public (rule S11.3)"
    )
    put_under = [SEEN_BY[(state.dealer + turn) % players] for turn in range(players) for _ in range(HAND - 1)]
    known = [token & PUBLIC for token in state._deck if token & PUBLIC]
    bottom = [token & PUBLIC for token in state._deck[len(state._deck) - len(known) :]]
    in_place = known == bottom == put_under[len(put_under) - len(known) :] and not (known and reshuffles)
    require(in_place, "only the cards put under the deck can be known in it, each to its own seat (rule S11.2)")
    for token in held:
        require(token & SEEN_BY[mover], "the mover sees a drawn card (rule S11.3)")
        was_under = not reshuffles and len(known) == len(state._deck) < len(put_under)
        seers = (SEEN_BY[mover], SEEN_BY[mover] | (put_under[-len(known) - 1] if was_under else 0))
        require(token & PUBLIC in seers, "no rival knows a drawn card, but one who put it under the deck (rule S11.3)")
    if state.peeked is not None:
        token = state._rows[state.peeked[0]][state.peeked[1]]
        peek = state.turns and state._pile[-1:] == (SPY_DRONE,) and token & SEEN_BY[(mover - 1) % players]
        require(peek, "a peek follows a Spy Drone, and shows its card to the last mover (rule S5.2)")
    if state.is_over:
        require(all(token & PUBLIC == PUBLIC for token in in_rows), "rows are face up at the end (rule S9.1)")
