"""Putting events and views on the screen. Drawing from these alone is what keeps a secret off it."""

from collections.abc import Iterable
from typing import Any

from ... import combo, sk8combo
from ..._core.wording import by_seat, seat_name
from ...protocol import GameState, GameView
from . import combo as combo_drawing
from . import sk8combo as sk8_drawing
from .console import Screen


def draw_table(screen: Screen, view: GameView) -> None:
    if isinstance(view, combo.View):
        combo_drawing.draw_table(screen, view)
    elif isinstance(view, sk8combo.View):
        sk8_drawing.draw_table(screen, view)


def tell(screen: Screen, events: Iterable[object], lead: str = "") -> None:
    """A sentence for each event, and a picture of the end of a round. `lead` goes before the first sentence."""
    for event in events:
        match event:
            case sk8combo.Revealed():
                continue  # the end of the round shows every row
            case sk8combo.RoundEnded():
                screen.say(f"Round {event.round} ends, and the rows are turned up:", lead=lead)
                sk8_drawing.draw_reveal(screen, event.result)
                screen.say(event.result, style="bold")
                screen.say(f"Scores: {by_seat(event.scores)}.")
                screen.say()
            case combo.RoundEnded(result=result):
                combo_drawing.draw_line(screen, result.line, result.chain)
                won = f"{seat_name(result.winner)} wins round {event.round} with {result.chain}."
                screen.say(won if result.chain else f"Round {event.round} is void at the stall limit.", style="bold")
                screen.say(f"Rounds won: {by_seat(event.scores)}.")
                screen.say()
            case combo.MatchEnded() | sk8combo.MatchEnded():
                screen.say(event, style="bold")
            case _:
                screen.say(event, lead=lead)
        lead = " " * len(lead)


def edition_label(options: object) -> str | None:
    return options.edition.label if isinstance(options, sk8combo.Options) else None


def standing(match: GameState | GameView) -> dict[str, Any]:
    """The public result so far, for JSON. `scores` and `winners` are as a record has them."""
    return {
        "game": match.game,
        "edition": edition_label(match.options),
        "players": match.players,
        "is_over": match.is_over,
        "scores": match.scores,
        "winners": [seat_name(seat) for seat in match.winners],
    }
