"""Combo in plain characters. Colour only repeats what the letters say."""

from collections.abc import Sequence

from rich.text import Text

from ..._core.wording import by_seat, plural
from ...combo import Card, Chain, View
from ...combo.judging.chain import LANES
from ...combo.judging.near_miss import Miss
from .console import Screen

_COLOURS = {"H": "yellow", "C": "cyan", "S": "green", "T": "red", "D": "magenta", "W": "bold"}
_MARGIN, _CARD = 8, 4  # so that all 18 cards fit in 80 columns


def draw_line(screen: Screen, line: Sequence[Card], found: Chain | Miss | None = None) -> None:
    """The two lanes. `=` joins the cards of a chain, or of the nearest to one, and `x` is where that breaks."""
    joints = dict(enumerate(found.lanes, found.start)) if found else {}
    across = (screen.width - _MARGIN) // _CARD
    for start in range(0, len(line), across):
        positions = range(len(line))[start : start + across]
        numbers = "".join(f"{at + 1:>2}".ljust(_CARD) for at in positions)
        screen.verbatim(Text(" " * _MARGIN + numbers.rstrip(), "dim"))
        for lane in LANES:
            text = Text.assemble((f"{lane:>{_MARGIN - 1}} ", "dim"))
            for at in positions:
                symbol = line[at][0 if lane == "top" else -1]
                text.append(f"[{symbol}]", _COLOURS[symbol])
                marks = {lane: "=", None: "x"} if at in joints and at + 1 < len(line) else {}
                text.append(marks.get(joints.get(at), " "))
            text.rstrip()
            screen.verbatim(text)


def draw_table(screen: Screen, view: View) -> None:
    options = view.options
    screen.say(f"Round {view.round}. Rounds won: {by_seat(view.scores)}; first to {options.rounds_to_win}.")
    if view.line:
        draw_line(screen, view.line)
    else:
        screen.say("The line is empty.")
    screen.say(f"Cards held: {by_seat(view.hand_sizes)}.")
    if options.stall_limit:
        screen.say(f"The round is void after {plural(options.stall_limit - view.idle, 'more turn')} with no play.")
    if view.seat is not None:
        screen.say(" ".join(view.hand) or "empty", lead="Your hand: ", style="bold")
