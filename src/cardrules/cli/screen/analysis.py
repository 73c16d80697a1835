"""The analysis of Combo, in words."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from time import monotonic

from ... import combo
from ..._core.wording import plural, seat_name
from ...analysis import Analysis
from ..mistakes import Mistake
from .combo import draw_line
from .console import Screen

_MOST_BEST, _MOST_OTHERS = 20, 6  # how many moves of one value are listed
_QUIET_SECONDS = 2  # a search that is over sooner writes no progress to a pipe


@contextmanager
def searching(moves: int) -> Iterator[Callable[[int], None]]:
    """Takes the count of moves valued so far. Standard error gets a spinner, or if it is no terminal a line each."""
    screen, started = Screen(stderr=True), monotonic()

    def show(done: int) -> None:
        status.update(words := f"Valued {done} of {moves} moves")
        if not screen.is_interactive and monotonic() - started >= _QUIET_SECONDS:
            screen.verbatim(words)

    with screen.status(f"Valued 0 of {moves} moves") as status:
        yield show


def horizon(turns: int | None) -> str:
    return "to the end of the round" if turns is None else f"{plural(turns, 'turn')} ahead"


def outcome(value: int, turns: int | None) -> str:
    """What a move of this value does."""
    if value:
        return f"{'wins' if value > 0 else 'loses'} in {plural(abs(value), 'turn')}"
    return "holds the draw" if turns is None else f"holds for {plural(turns, 'turn')}"


def tell_moves(screen: Screen, analysis: Analysis) -> None:
    """Who can force a win, and the moves by their value, best first."""
    value, moves, mover = analysis.value, analysis.moves, analysis.view.to_act or 0
    winner = seat_name(mover if value > 0 else 1 - mover)
    found = f"{winner} forces a win in {plural(abs(value), 'turn')}" if value else "neither player can force a win"
    screen.say(f"{seat_name(mover)} is to move. Looking {horizon(analysis.turns)}, {found}.", style="bold")
    for worth, group in groupby(analysis.ranked, moves.__getitem__):
        texts, most = list(map(str, group)), _MOST_BEST if worth == value else _MOST_OTHERS
        if len(texts) > most + 1:
            texts[most:] = [f"and {len(texts) - most} more"]
        screen.say_list(texts, lead=f"  {outcome(worth, analysis.turns).capitalize()}: ")


def tell_proof(screen: Screen, analysis: Analysis, proof: Sequence[combo.Action]) -> None:
    """The line of play that proves its first move's value, with the line of cards after each move."""
    action, value = proof[0], analysis.moves[proof[0]]
    ending = "." if not value else ":" if value == 1 else ", with best play on both sides:"
    screen.say(f"{action} {outcome(value, analysis.turns)}{ending}")
    if not value:
        return
    state = combo.sample_state(analysis.view, 0)  # with two players, every card is known
    for move in proof:
        mover, state = state.to_act, combo.apply(state, move)
        ended = state.last_round if state.scores != analysis.view.scores else None
        screen.say(ended.line if ended else state.line, lead=f"  {seat_name(mover)}: {move!s:<15}line: ")
        if ended:
            draw_line(screen, ended.line, ended.chain)
            screen.say(f"{seat_name(ended.winner)} makes {ended.chain}.")


def tell_mistake(screen: Screen, mistake: Mistake, turns: int | None, indent: int) -> None:
    lead, best = " " * indent + "?? ", mistake.best_play
    if mistake.is_missed_win:
        line = f": {_line(best)}" if best[1:] else ""
        screen.say(f"Missed win: {best[0]} {outcome(mistake.best_value, turns)}{line}.", lead=lead, style="bold")
    if mistake.is_blunder:
        win = f"{seat_name(1 - mistake.seat)} can now win in {plural(-mistake.value, 'turn')}"
        instead = "" if mistake.is_missed_win else f" Instead, {best[0]} {outcome(0, turns)}."
        screen.say(f"Blunder: {win}: {_line(mistake.punishment[1:])}.{instead}", lead=lead, style="bold")


def tell_mistake_counts(screen: Screen, mistakes: Sequence[Mistake], turns: int | None) -> None:
    screen.say(f"Looking {horizon(turns)}:")
    for seat in range(2):
        own = [mistake for mistake in mistakes if mistake.seat == seat]
        blunders, missed = sum(each.is_blunder for each in own), sum(each.is_missed_win for each in own)
        screen.say(f"{plural(blunders, 'blunder')} and {plural(missed, 'missed win')}.", lead=f"  {seat_name(seat)}: ")


def _line(moves: Sequence[combo.Action]) -> str:
    return ", ".join(map(str, moves))
