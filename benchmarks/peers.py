"""Random playouts in other libraries, which play other games. Each picks its moves as `workloads.steps` does."""

from collections.abc import Callable
from functools import partial
from random import Random

import chess
import pyspiel
import rlcard
from pokerkit import Automation, FixedLimitTexasHoldem

from .timing import Work


def open_spiel(name: str, *, in_place: bool = False) -> Work:
    """By `child`, which leaves the old state alone, or by `apply_action`. Chance nodes count as steps."""
    game, rand = pyspiel.load_game(name), Random(0).random

    def by_child() -> int:
        count = 0
        while count < 1000:
            state = game.new_initial_state()
            while actions := state.legal_actions():
                state = state.child(actions[int(rand() * len(actions))])
                count += 1
        return count

    def by_apply_action() -> int:
        count = 0
        while count < 1000:
            state = game.new_initial_state()
            while actions := state.legal_actions():
                state.apply_action(actions[int(rand() * len(actions))])
                count += 1
        return count

    return by_apply_action if in_place else by_child


def rlcard_uno() -> Work:
    """The bare game, which encodes no observations."""
    game, rand = rlcard.make("uno", config={"seed": 0}).game, Random(0).random

    def work() -> int:
        (state, _), count = game.init_game(), 0
        while not game.is_over():
            actions = state["legal_actions"]
            state, _ = game.step(actions[int(rand() * len(actions))])
            count += 1
        return count

    return work


def python_chess() -> Work:
    """By `push`, for up to 200 plies."""
    rand = Random(0).random

    def work() -> int:
        board, count = chess.Board(), 0
        while count < 200 and (moves := list(board.generate_legal_moves())):
            board.push(moves[int(rand() * len(moves))])
            count += 1
        return count

    return work


def pokerkit_holdem() -> Work:
    """Heads-up and fixed-limit. Only bets are steps."""
    game, rand = FixedLimitTexasHoldem(tuple(Automation), True, 0, (1, 2), 2, 4), Random(0).random

    def work() -> int:
        state, count = game(200, 2), 0
        while state.status:
            offers = (
                (state.fold, state.checking_or_calling_amount and state.can_fold()),
                (state.check_or_call, state.can_check_or_call()),
                (state.complete_bet_or_raise_to, state.can_complete_bet_or_raise_to()),
            )
            actions = [action for action, allowed in offers if allowed]
            actions[int(rand() * len(actions))]()
            count += 1
        return count

    return work


PEERS: dict[str, Callable[[], Work]] = {
    "OpenSpiel crazy_eights, child": partial(open_spiel, "crazy_eights"),
    "OpenSpiel crazy_eights, apply_action": partial(open_spiel, "crazy_eights", in_place=True),
    "OpenSpiel gin_rummy, child": partial(open_spiel, "gin_rummy"),
    "OpenSpiel hearts, child": partial(open_spiel, "hearts"),
    "RLCard Uno": rlcard_uno,
    "python-chess": python_chess,
    "PokerKit hold'em": pokerkit_holdem,
}
BASELINE = "OpenSpiel crazy_eights, child"
