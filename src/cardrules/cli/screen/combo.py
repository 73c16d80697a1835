"""Combo in plain characters. Colour only repeats what the letters say."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from ..._core.wording import plural
from ...combo import Card, Chain, RoundResult, State, View
from ...combo.judging.chain import LANES, Lane, connecting_lanes
from ...combo.judging.near_miss import Miss
from ...combo.pieces.cards import SYMBOLS
from ...combo.pieces.colours import COLOURS
from .console import Screen
from .presenter import Presenter

_MARGIN, _CARD = 8, 4  # so that all 18 cards fit in 80 columns


def _lanes_between(left: Card, right: Card) -> set[Lane]:
    """The lanes in which two neighbours connect, in any symbol."""
    return {lane for symbol in SYMBOLS for lane in connecting_lanes(left, right, symbol)}


def draw_line(screen: Screen, line: Sequence[Card], found: Chain | Miss | None = None) -> None:
    """The two lanes. `=` joins the cards of a chain, or of the nearest to one, and `x` is where that breaks.

    With neither, `=` joins all neighbours that connect in its lane.
    """
    joints = dict(enumerate(found.lanes, found.start)) if found else {}
    across = (screen.width - _MARGIN) // _CARD
    for start in range(0, len(line), across):
        positions = range(len(line))[start : start + across]
        numbers = "".join(f"{at + 1:>2}".ljust(_CARD) for at in positions)
        screen.print(" " * _MARGIN + numbers.rstrip(), style="dim")
        for lane in LANES:
            text = Text.assemble((f"{lane:>{_MARGIN - 1}} ", "dim"))
            for at in positions:
                symbol = line[at][0 if lane == "top" else -1]
                text.append(f"[{symbol}]", COLOURS[symbol].name if symbol in COLOURS else "bold")
                if at + 1 < len(line) and not found:
                    text.append("=" if lane in _lanes_between(line[at], line[at + 1]) else " ")
                elif at + 1 < len(line):
                    text.append({lane: "=", None: "x"}.get(joints[at], " ") if at in joints else " ")
            text.rstrip()
            screen.print(text)


class ComboPresenter(Presenter):
    game = "combo"
    main_rules = ("C7.",)

    def title(self) -> str:
        return "Combo"

    def primer(self) -> Iterator[str]:
        yield (
            "Everyone builds one line of cards, which has a top and a bottom lane. The symbols are Hexagon, Circle, "
            "Square, Triangle and Diamond: HC has H on top and C below, a lone H fills both lanes, and W is wild."
        )
        yield (
            "On your turn, play a card at either end, rotate a two-symbol card of the line, or switch two of its "
            "cards. Your first turn of a round must be a play."
        )
        yield (
            "Link five neighbours by one symbol, each to the next in either lane, and that chain wins you the round. "
            f"The first to win {plural(self.options.rounds_to_win, 'round')} wins. On the table, = joins cards that "
            "connect."
        )

    def draw_table(self, view: View) -> None:
        draw_line(self.screen, view.line)
        super().draw_table(view)
        if view.line and view.hand:
            ways_up = dict.fromkeys(way for card in view.hand for way in (card, card.rotated))
            left = " ".join(card for card in ways_up if _lanes_between(card, view.line[0]))
            right = " ".join(card for card in ways_up if _lanes_between(view.line[-1], card))
            self.screen.say(left or "none", lead="  Would connect on the left: ")
            self.screen.say(right or "none", lead="  Would connect on the right: ")

    def draw_result(self, result: RoundResult) -> None:
        draw_line(self.screen, result.line, result.chain)

    def without_table(self, events: Sequence[object], after: State) -> Sequence[object]:
        goes_on = after.line and not after.is_over
        return [f"{events[0]} Line: {after.line}"] if goes_on else events
