"""Combo in plain characters. Colour only repeats what the letters say."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from rich.text import Text

from ..._core.wording import by_seat, plural, seat_name
from ...combo import Card, Chain, Dealt, MatchEnded, Options, RoundEnded, RoundResult, View
from ...combo.judging.chain import LANES
from ...combo.judging.near_miss import Miss
from .console import Screen
from .presenter import Presenter

_COLOURS = {"H": "yellow", "C": "cyan", "S": "green", "T": "red", "D": "magenta", "W": "bold"}
_MARGIN, _CARD = 8, 4  # so that all 18 cards fit in 80 columns
_PICTURE_AFTER = 4  # moves of the demo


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


class ComboPresenter(Presenter):
    forms: ClassVar[Mapping[str, str]] = {
        "play": "play CARD left/right",
        "rotate": "rotate POSITION",
        "switch": "switch POSITION POSITION",
    }

    def title(self, options: Options) -> str:
        return "Combo"

    def primer(self, options: Options) -> Iterator[str]:
        yield (
            "Everyone builds one line of cards, which has a top and a bottom lane. The symbols are Hexagon, Circle, "
            "Square, Triangle and Diamond: HC has H on top and C below, a lone H fills both lanes, and W is wild."
        )
        yield (
            "On your turn, play a card at either end, rotate a two-symbol card of the line, or switch two of its "
            "cards. Your first turn of a round must be a play."
        )
        lanes = "each to the next in either lane" if options.chains_cross_lanes else "all in one lane"
        yield (
            f"Link five neighbours by one symbol, {lanes}, and that chain wins you the round. "
            f"The first to win {plural(options.rounds_to_win, 'round')} wins."
        )
        if options.stall_limit:
            yield f"After {plural(options.stall_limit, 'turn')} in a row with no card played, the round is void."

    def draw_table(self, screen: Screen, view: View) -> None:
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

    def tell_event(self, screen: Screen, event: object, lead: str) -> None:
        match event:
            case RoundEnded(result=result):
                draw_line(screen, result.line, result.chain)
                won = f"{seat_name(result.winner)} wins round {event.round} with {result.chain}."
                screen.say(won if result.chain else f"Round {event.round} is void at the stall limit.", style="bold")
                screen.say(f"Rounds won: {by_seat(event.scores)}.")
                screen.say()
            case MatchEnded():
                screen.say(event, style="bold")
            case _:
                screen.say(event, lead=lead)

    def tell_move(self, screen: Screen, events: Sequence[object], after: View, lead: str) -> None:
        self.tell(screen, [f"{events[0]} Line: {after.line}"] if after.line and not after.is_over else events, lead)

    def sketch_move(self, screen: Screen, mover: int, action: object, events: Sequence[object], after: View) -> None:
        if after.line:
            screen.say(after.line, lead=f"{seat_name(mover)}: {action!s:<15}line: ")
        else:
            self.tell(screen, (event for event in events if not isinstance(event, Dealt)))

    def is_turning_point(self, moves: int, events: Sequence[object]) -> bool:
        return moves == _PICTURE_AFTER

    def round_summary(self, result: RoundResult) -> str:
        return f"{seat_name(result.winner)} makes {result.chain}."
