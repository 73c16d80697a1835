"""The rules of Combo. Read it beside specs/combo.md: each step cites its rule."""

from collections.abc import Sequence

import attrs

from .._checks import flag, instance, whole, wrong_type
from .._wording import counted, difference, plural, quoted, seat_name
from ..errors import IllegalAction
from ..shuffle import Shuffle, seed_or_secret, shuffled
from ._menus import all_turns, plays
from ._packed import DECK_UNITS, MASK, UNIT, chain_bits, is_double, rotated, switched, with_left, with_right
from .actions import ENDS, Action, Play, Rotate, Switch
from .cards import DECK, HAND_SIZES, Card
from .options import DEFAULT, Options
from .state import Match, State


def player_counts(options: Options = DEFAULT) -> range:
    """The numbers of players that can play, whatever the options."""
    return range(2, 6)  # C2.1


def new_game(
    players: int, *, seed: int | None = None, first: int = 0, options: Options = DEFAULT, manual_shuffles: bool = False
) -> State:
    """A whole match, started by seat `first`. With no seed it draws a secret one."""
    instance("options", options, Options)
    players = whole("players", players, 2, 5)  # C2.1
    first = whole("first", first, 0, players - 1)  # C2.2
    seed = seed_or_secret(seed)
    if flag("manual_shuffles", manual_shuffles):
        seed = None
    return start_round(Match(players, options, seed, 1, first, (0,) * players, None))


def reseed(state: State, seed: int | None = None) -> State:
    """The same position, shuffling by itself from a new seed. A shuffle that is due is made at once."""
    match = attrs.evolve(instance("state", state, State)._match, seed=seed_or_secret(seed))
    return start_round(match) if state.to_shuffle else attrs.evolve(state, match=match)


def legal_actions(state: State) -> tuple[Action, ...]:
    """The mover's actions, in the order of `action_table`. Empty when the match is over or a shuffle is due."""
    if type(state) is not State:
        raise wrong_type("state", state, State)
    mover = state.to_act
    if mover is None:
        return ()
    line, size, hands, _ = state._table
    if size < state._match.players:  # C3.5, C3.6
        return plays(hands[mover])
    return all_turns(hands[mover], line, size)  # C3.4, C3.7


def apply(state: State, action: Action | Shuffle) -> State:
    """The state after a listed action or a due shuffle. Anything else raises `IllegalAction`."""
    if type(state) is not State:
        raise wrong_type("state", state, State)
    mover = state.to_act
    if mover is None:
        return _shuffle(state, action)
    if type(action) is Switch:
        return _switch(state, mover, action)
    if type(action) is Play:
        return _play(state, mover, action)
    if type(action) is Rotate:
        return _rotate(state, mover, action)
    if type(action) is Shuffle:
        raise IllegalAction("C3.2", "No shuffle is due in the middle of a round.")
    raise IllegalAction("C3.4", f"A turn of Combo is one of its plays, rotations or switches, not {quoted(action)}.")


def _play(state: State, mover: int, action: Play) -> State:
    card, end = action.card, action.end
    line, size, hands, _ = state._table
    if not (isinstance(card, str) and hands[mover] & MASK.get(card, 0)):
        raise IllegalAction("C4.1", f"{seat_name(mover)} does not hold {quoted(card)}.")
    if not (isinstance(end, str) and end in ENDS):
        raise IllegalAction("C4.2", f"A card goes at the left or the right end, not {quoted(end)}.")
    held = [*hands]
    held[mover] -= UNIT[card]
    line = with_left(line, card) if end == "left" else with_right(line, card)  # C4.3
    return _end_turn(state._match, mover, line, size + 1, tuple(held), 0)


def _rotate(state: State, mover: int, action: Rotate) -> State:
    position = action.position
    line, size, hands, idle = state._table
    if size < state._match.players:
        raise _first_turn(mover)
    if not (type(position) is int and 0 <= position < size):
        raise _no_position("C5.1", position, size)
    if not is_double(line, position):
        raise IllegalAction("C5.2", f"Only a double rotates, and position {position + 1} holds {state.line[position]}.")
    return _end_turn(state._match, mover, rotated(line, position), size, hands, idle + 1)


def _switch(state: State, mover: int, action: Switch) -> State:
    first, second = action.first, action.second
    line, size, hands, idle = state._table
    if size < state._match.players:
        raise _first_turn(mover)
    if not (type(first) is int and 0 <= first < size):
        raise _no_position("C6.1", first, size)
    if not (type(second) is int and 0 <= second < size):
        raise _no_position("C6.1", second, size)
    if first == second:
        raise IllegalAction("C6.1", "A switch needs two different positions.")
    if first > second:
        raise IllegalAction("C6.3", f"A switch names its lower position first: {Switch(second, first)}.")
    return _end_turn(state._match, mover, switched(line, first, second), size, hands, idle + 1)  # C6.2


def _first_turn(mover: int) -> IllegalAction:
    return IllegalAction("C3.5", f"It is {seat_name(mover)}'s first turn of the round, so a card must be played.")


def _no_position(rule: str, position: object, size: int) -> IllegalAction:
    return IllegalAction(rule, f"The line has {plural(size, 'card')}, so there is no position {counted(position)}.")


def _end_turn(match: Match, mover: int, line: int, size: int, hands: tuple[int, ...], idle: int) -> State:
    options = match.options
    if chain_bits(line, options.chains_cross_lanes):  # C8.1, C8.2
        return _end_round(match, mover, line, size, hands)
    if options.stall_limit is None:  # C8.6
        idle = 0
    elif idle == options.stall_limit:  # C8.7
        return _end_round(match, None, line, size, hands)
    return State(match, (mover + 1) % match.players, (line, size, hands, idle))  # C3.4


def _end_round(match: Match, winner: int | None, line: int, size: int, hands: tuple[int, ...]) -> State:
    players, options, last = match.players, match.options, (winner, line)
    scores = tuple([score + (seat == winner) for seat, score in enumerate(match.scores)])  # C9.2
    if options.rounds_to_win in scores:  # C9.1, C9.3
        match = Match(players, options, match.seed, match.round, match.starter, scores, last)
        return State(match, None, (line, size, hands, 0))
    starter = (match.starter + 1) % players  # C8.4
    if options.next_starter == "winner" and winner is not None:  # C8.5
        starter = winner
    return start_round(Match(players, options, match.seed, match.round + 1, starter, scores, last))  # C8.3


def start_round(match: Match) -> State:
    """Deal from the seed, or with manual shuffles wait for one (C3.2)."""
    if match.seed is None:
        return State(match, None, (0, 0, (0,) * match.players, 0))
    return _deal(match, shuffled(DECK_UNITS, match.seed, match.round - 1))


def _shuffle(state: State, action: object) -> State:
    if state.is_over:
        raise IllegalAction("C3.1", "The match is over.")
    if type(action) is not Shuffle:
        raise IllegalAction("C3.2", "A shuffle is due before anything else can happen.")
    for card in action.cards:
        if not (isinstance(card, str) and card in UNIT):
            raise IllegalAction("C3.3", f"The shuffle holds {quoted(card)}, which is not a card of Combo.")
    cards = [Card(card).upright for card in action.cards]  # C1.2
    if wrong := difference(cards, DECK):
        raise IllegalAction("C3.3", f"A shuffle holds exactly the 18 cards, and this one has {wrong}.")
    return _deal(state._match, [UNIT[card] for card in cards])


def _deal(match: Match, order: Sequence[int]) -> State:
    players, starter = match.players, match.starter
    dealt = players * HAND_SIZES[players]  # C2.1
    hands = [sum(order[(seat - starter) % players : dealt : players]) for seat in range(players)]  # C2.3
    return State(match, starter, (0, 0, tuple(hands), 0))
