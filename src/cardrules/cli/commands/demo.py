"""`cardrules demo`: a match of each game between bots, told for a newcomer."""

from typing import Annotated, Any

import typer

from ... import combo, sk8combo
from ..._core.wording import by_seat, plural, verdict
from ...bots import Outcome, play_match
from ...protocol import ruleset
from ..arguments import AsJson
from ..screen import presenter_for
from ..screen.console import Screen
from ..screen.presenter import standing

_SEEDS = {"combo": 12, "sk8combo": 65}  # each gives a short match with a first round worth watching
_DEALS = (combo.Dealt, sk8combo.Dealt)


def demo(
    seed: Annotated[int | None, typer.Option(metavar="N", help="Other deals. Without it: always the same.")] = None,
    as_json: AsJson = False,
) -> dict[str, Any]:
    """Watch simple bots play a match of each game."""
    screen, matches = Screen(quiet=as_json), []
    for game, usual in _SEEDS.items():
        start = ruleset(game).new_game(2, seed=usual if seed is None else seed)
        _tell_match(screen, start, outcome := play_match(start, "quick", seed=start.seed))
        matches.append(standing(outcome.state))
    screen.say("Your turn: cardrules play combo, or cardrules play sk8combo")
    return {"matches": matches}


def _tell_match(screen: Screen, state: Any, outcome: Outcome) -> None:
    """The first round, and then the result of each later one."""
    presenter = presenter_for(state.game, state.options, screen)
    rules = presenter.rules
    screen.say(f"== {presenter.title()} ==", style="bold")
    presenter.tell_primer()
    screen.say()
    screen.say("Two bots play. You sit with p1 for the first round, and see what it knows.")
    presenter.tell(rules.opening_events(state, 0))
    for action in outcome.actions:
        before, state = state, rules.apply(state, action)
        if before.round == 1:
            events = [event for event in rules.events(before, action, 0) if not isinstance(event, _DEALS)]
            presenter.tell(presenter.without_table(events, state), presenter.reasons(before, action, 0, brief=True))
        elif state.is_over or state.round > before.round:
            screen.say(f"{state.last_round} Now {by_seat(state.scores)}.", lead=f"Round {before.round}: ")
    cut_off = f"Cut off after {plural(len(outcome.actions), 'move')}, with no winner."
    screen.say(cut_off if outcome.cut_off else verdict(outcome.winners), style="bold")
    screen.say()
