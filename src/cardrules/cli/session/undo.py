"""Taking a move back, without letting anyone play again on what they have learnt since."""

from ..._core.checks import require
from ..screen.presenter import Presenter
from .match import Match


def undo(match: Match, seat: int, first_move: int, presenter: Presenter) -> object:
    """Take back the seat's last move and all after it, and return that move. `InvalidArgument` says why not."""
    rules, number = match.rules, match.after_last_move_of(seat) - 1
    require(presenter.has_undo, f"there is no undo in {rules.name}, since we cannot tell what a move has given away")
    require(number >= first_move, "you have made no move in this sitting")
    for state, move in match.since(number):
        known = rules.view(state, seat)
        shown = any(presenter.shows_hidden_card(event, known) for event in rules.events(state, move, seat))
        require(not shown, "a hidden card has been shown since, so your last move stands")
    move = match.move(number)
    match.take_back(number)
    return move
