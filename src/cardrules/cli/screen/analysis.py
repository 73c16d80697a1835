"""The analysis of Combo, in words."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ... import combo
from ..._core.wording import plural, seat_name
from ...analysis import Analysis, Search
from ...combo import Action
from .combo import draw_line
from .console import Screen

Mistake = dict[str, Any]  # as --json gives it

_MOST_BEST, _MOST_OTHERS = 20, 6  # how many moves of one value are listed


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
    if analysis.turns is None and not value:
        screen.say("That draw rests on the ruling that a move may be undone (rule C6.2).")
    for worth, group in groupby(analysis.ranked, moves.__getitem__):
        texts, most = list(map(str, group)), _MOST_BEST if worth == value else _MOST_OTHERS
        if len(texts) > most + 1:
            texts[most:] = [f"and {len(texts) - most} more"]
        screen.say_list(texts, lead=f"  {outcome(worth, analysis.turns).capitalize()}: ")


def tell_proof(screen: Screen, analysis: Analysis, proof: Sequence[Action]) -> None:
    """The line of play that proves its first move's value, with the line of cards after each move."""
    action, value = proof[0], analysis.moves[proof[0]]
    ending = "." if not value else ":" if value == 1 else ", with best play on both sides:"
    screen.say()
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


def tell_mistake(
    screen: Screen, state: combo.State, action: combo.Action, turns: int | None, indent: int
) -> Mistake | None:
    """A move is one only if it changes the outcome: a slower win is not, and nor is any move of a lost position."""
    if state.to_act is None:
        return None
    search, lead = Search(combo.view(state, state.to_act)), " " * indent + "?? "
    value = search.move_value(action, turns=turns)
    if value > 0 or (best := search.value(turns=turns)) < 0 or best == value:
        return None
    better = next(move for move in search.actions if search.move_value(move, turns=turns) == best)
    best_play = [*map(str, search.best_play(better, turns=turns))]
    if best > 0:
        line = f": {', '.join(best_play)}" if best > 1 else ""
        screen.say(f"Missed win: {better} {outcome(best, turns)}{line}.", lead=lead, style="bold")
    if value < 0:
        win = f"{seat_name(1 - state.to_act)} can now win in {plural(-value, 'turn')}"
        line = ", ".join(map(str, search.best_play(action, turns=turns)[1:]))
        instead = "" if best else f" Instead, {better} {outcome(0, turns)}."
        screen.say(f"Blunder: {win}: {line}.{instead}", lead=lead, style="bold")
    kind = {"seat": seat_name(state.to_act), "blunder": value < 0, "missed_win": best > 0}
    return {**kind, "value": value, "best_value": best, "best_play": best_play}


def tell_mistake_counts(screen: Screen, mistakes: Sequence[Mistake], turns: int | None) -> None:
    screen.say(f"Looking {horizon(turns)}:")
    for seat in ("p1", "p2"):
        own = [mistake for mistake in mistakes if mistake["seat"] == seat]
        blunders, missed = sum(each["blunder"] for each in own), sum(each["missed_win"] for each in own)
        screen.say(f"{plural(blunders, 'blunder')} and {plural(missed, 'missed win')}.", lead=f"  {seat}: ")
