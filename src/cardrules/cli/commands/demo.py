"""`cardrules demo`: a match of each game between bots, told for a newcomer."""

from collections.abc import Iterator
from itertools import groupby
from typing import Annotated, Any

import typer

from ..._core.wording import by_seat, plural, verdict
from ...bots import Outcome, play_match
from ...protocol import Ruleset, ruleset
from ..arguments import AsJson
from ..screen.console import Screen, print_json
from ..screen.presenters import presenter_for

_SEEDS = {"combo": 12, "sk8combo": 65}  # each gives a short match with a first round worth watching
_OPENING, _ENDING = 18, 8  # the moves told of a long first round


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
        print_json({"matches": [presenter_for(start.game).standing(outcome.state) for start, outcome in matches]})
        return
    screen = Screen()
    for start, outcome in matches:
        _tell_match(screen, ruleset(start.game), start, outcome)
    screen.say("Your turn: cardrules play combo, or cardrules play sk8combo")


def _tell_match(screen: Screen, rules: Ruleset, start: Any, outcome: Outcome) -> None:
    presenter = presenter_for(rules.name)
    screen.say(f"== {presenter.title(start.options)} ==", style="bold")
    presenter.tell_primer(screen, start.options)
    screen.say()
    screen.say("Two bots play. You sit with p1 for the first round, and see what it knows.")
    rounds = (list(moves) for _, moves in groupby(_moves(rules, start, outcome), lambda move: move[0].round))
    presenter.tell(screen, rules.opening_events(start, 0))
    _tell_round(screen, rules, next(rounds))
    for moves in rounds:
        before, _, after = moves[-1]
        if after.is_over or after.round > before.round:
            summary = f"{presenter.round_summary(after.last_round)} Now {by_seat(after.scores)}."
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
    presenter = presenter_for(rules.name)
    skipped = range(_OPENING, len(moves) - _ENDING) if len(moves) > _OPENING + _ENDING + 2 else range(0)
    for number, (before, action, after) in enumerate(moves):
        if number in skipped:
            if number == skipped[-1]:
                screen.say(f"... and {plural(len(skipped), 'move')} later:")
                _show(screen, rules, after)
            continue
        events = rules.events(before, action, 0)
        presenter.sketch_move(screen, before.to_act, action, events, rules.view(after, 0))
        if presenter.is_turning_point(number + 1, events):
            _show(screen, rules, after)


def _show(screen: Screen, rules: Ruleset, state: Any) -> None:
    screen.say()
    presenter_for(rules.name).sketch_table(screen, rules.view(state, 0))
    screen.say()
