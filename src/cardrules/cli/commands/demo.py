"""`cardrules demo`: a match of each game between bots, told for a newcomer."""

from itertools import accumulate, pairwise
from typing import Annotated, Any

import typer

from ... import combo, sk8combo
from ..._core.wording import by_seat, plural, verdict
from ...bots import Outcome, play_match
from ...protocol import ruleset
from ..arguments import AsJson
from ..screen.console import Screen, print_json
from ..screen.presenters import presenter_for

_SEEDS = {"combo": 12, "sk8combo": 65}  # each gives a short match with a first round worth watching
_OPENING, _ENDING = 10, 6  # the moves told of a long first round
_UNTOLD = (combo.Dealt, combo.MatchEnded, sk8combo.Dealt, sk8combo.MatchEnded)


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
        _tell_match(screen, start, outcome)
    screen.say("Your turn: cardrules play combo, or cardrules play sk8combo")


def _tell_match(screen: Screen, state: Any, outcome: Outcome) -> None:
    """The start and the end of the first round, and then the result of each later one."""
    presenter = presenter_for(state.game)
    rules = presenter.rules
    screen.say(f"== {presenter.title(state.options)} ==", style="bold")
    presenter.tell_primer(screen, state.options)
    screen.say()
    screen.say("Two bots play. You sit with p1 for the first round, and see what it knows.")
    presenter.tell(screen, rules.opening_events(state, 0))
    states = [*accumulate(outcome.actions, rules.apply, initial=state)]
    first_round = sum(before.round == 1 for before in states[:-1])
    skipped = range(_OPENING, first_round - _ENDING)
    for number, (action, (before, after)) in enumerate(zip(outcome.actions, pairwise(states), strict=True)):
        events = [event for event in rules.events(before, action, 0) if not isinstance(event, _UNTOLD)]
        if number >= first_round:
            if after.is_over or after.round > before.round:
                screen.say(f"{after.last_round} Now {by_seat(after.scores)}.", lead=f"Round {before.round}: ")
        elif number not in skipped:
            told = presenter.without_table(events, rules.view(after, 0))
            presenter.tell(screen, told, presenter.verdict(before, action, 0, brief=True))
        elif number == skipped[-1]:
            screen.say(f"... and {plural(len(skipped), 'move')} later:")
            presenter.draw_table(screen, rules.view(after, 0))
    cut_off = f"Cut off after {plural(len(outcome.actions), 'move')}, with no winner."
    screen.say(cut_off if outcome.cut_off else verdict(outcome.winners), style="bold")
    screen.say()
