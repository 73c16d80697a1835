"""`cardrules demo`: a match of each game between bots, told for a newcomer."""

from collections.abc import Iterator
from itertools import groupby
from typing import Annotated, Any

import attrs
import typer

from ... import combo, sk8combo
from ..._core.wording import by_seat, plural, seat_name, verdict
from ...bots import Outcome, play_match
from ...protocol import Ruleset, ruleset
from ..arguments import AsJson
from ..screen.console import Screen, print_json
from ..screen.primers import tell_rules, title
from ..screen.telling import draw_table, standing, tell

_SEEDS = {"combo": 12, "sk8combo": 65}  # each gives a short match with a first round worth watching
_OPENING, _ENDING = 18, 8  # the moves told of a long first round
_PICTURE_AFTER = 4  # moves of Combo


def demo(
    seed: Annotated[int | None, typer.Option(metavar="N", help="Other deals. Without it: always the same.")] = None,
    as_json: AsJson = False,
) -> None:
    """Watch simple bots play a match of each game."""
    matches = []
    for game, usual in _SEEDS.items():
        start = ruleset(game).new_game(2, seed=usual if seed is None else seed)
        matches.append((start, play_match(start, "quick", seed=start.seed)))
    if as_json:
        print_json({"matches": [standing(outcome.state) for _, outcome in matches]})
        return
    screen = Screen()
    for start, outcome in matches:
        _tell_match(screen, ruleset(start.game), start, outcome)
    screen.say("Your turn: cardrules play combo, or cardrules play sk8combo")


def _tell_match(screen: Screen, rules: Ruleset, start: Any, outcome: Outcome) -> None:
    screen.say(f"== {title(start.options)} ==", style="bold")
    tell_rules(screen, start.options)
    screen.say()
    screen.say("Two bots play. You sit with p1 for the first round, and see what it knows.")
    rounds = (list(moves) for _, moves in groupby(_moves(rules, start, outcome), lambda move: move[0].round))
    tell(screen, rules.opening_events(start, 0))
    _tell_round(screen, rules, next(rounds))
    for moves in rounds:
        before, _, after = moves[-1]
        if after.is_over or after.round > before.round:
            summary = f"{_summary(after.last_round)} Now {by_seat(after.scores)}."
            screen.say(summary, lead=f"Round {before.round}: ")
    cut_off = f"Cut off after {plural(len(outcome.actions), 'move')}, with no winner."
    screen.say(cut_off if outcome.cut_off else verdict(outcome.winners), style="bold")
    screen.say()


def _moves(rules: Ruleset, state: Any, outcome: Outcome) -> Iterator[tuple[Any, Any, Any]]:
    """Each action between its two states."""
    for action in outcome.actions:
        before, state = state, rules.apply(state, action)
        yield before, action, state


def _tell_round(screen: Screen, rules: Ruleset, moves: list[tuple[Any, Any, Any]]) -> None:
    skipped = range(_OPENING, len(moves) - _ENDING) if len(moves) > _OPENING + _ENDING + 2 else range(0)
    for number, (before, action, after) in enumerate(moves):
        if number in skipped:
            if number == skipped[-1]:
                screen.say(f"... and {plural(len(skipped), 'move')} later:")
                _show(screen, rules, after)
            continue
        events = [
            event for event in rules.events(before, action, 0) if type(event) not in (combo.Dealt, sk8combo.Dealt)
        ]
        if isinstance(after, combo.State) and after.line:
            screen.say(after.line, lead=f"{seat_name(before.to_act)}: {action!s:<15}line: ")
        else:
            tell(screen, events)
        turning = any(isinstance(event, sk8combo.BlindDealt | sk8combo.Dropped) for event in events)
        if turning or (isinstance(after, combo.State) and number + 1 == _PICTURE_AFTER):
            _show(screen, rules, after)


def _show(screen: Screen, rules: Ruleset, state: Any) -> None:
    screen.say()
    view = rules.view(state, 0)
    draw_table(screen, attrs.evolve(view, pile=view.pile[-1:]) if isinstance(view, sk8combo.View) else view)
    screen.say()


def _summary(result: combo.RoundResult | sk8combo.RoundResult) -> str:
    if isinstance(result, sk8combo.RoundResult):
        return str(result)
    return f"{seat_name(result.winner)} makes {result.chain}."
