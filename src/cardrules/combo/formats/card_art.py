"""One card of Combo, in SVG. Each symbol has a colour and a shape of its own, so either tells them apart."""

from ..._io.svg import INK, PAPER, Canvas, placed
from ..judging.chain import Lane
from ..pieces.cards import SYMBOLS, Card
from ..pieces.colours import COLOURS

WIDTH, HEIGHT = SIZE = 56, 92
LANE_HEIGHTS: dict[Lane, float] = {"top": 25, "bottom": 67}
REACH = 17  # from the middle of a symbol to just outside it

_WILD, _BACK, _BACK_LINES = "#2b2350", "#a92a3c", "#f3b9a6"
_RING = ((0, -12), (11.4, -3.7), (7.1, 9.7), (-7.1, 9.7), (-11.4, -3.7))  # where a wild shows the five symbols

# Corners in a square from -1 to 1. The circle has none.
_CORNERS = {
    "H": "-1.05,0 -0.52,-0.9 0.52,-0.9 1.05,0 0.52,0.9 -0.52,0.9",
    "S": "-0.8,-0.8 0.8,-0.8 0.8,0.8 -0.8,0.8",
    "T": "0,-1 1,0.8 -1,0.8",
    "D": "0,-1.15 0.75,0 0,1.15 -0.75,0",
}


def draw_card(canvas: Canvas, card: Card | None, transform: str | None = None) -> None:
    """A card at the origin, or its back for `None`."""
    with canvas.group("card face-up" if card else "card face-down", transform, card=card):
        if card is None:
            _back(canvas)
        elif card is Card.W:
            _wild(canvas)
        else:
            _face(canvas, card)


def _face(canvas: Canvas, card: Card) -> None:
    canvas.blank_card(SIZE, COLOURS[card.top].tint)
    if card.is_double:
        canvas.path(f"M3 {HEIGHT // 2}H{WIDTH - 3}V{HEIGHT - 8}q0 5-5 5H8q-5 0-5-5z", COLOURS[card.bottom].tint)
        canvas.stroke([(3, HEIGHT / 2), (WIDTH - 3, HEIGHT / 2)], PAPER, 2)
    for lane, y in LANE_HEIGHTS.items():
        _symbol(canvas, getattr(card, lane), placed(WIDTH / 2, y, 15), stroke=INK, stroke_width=1.5 / 15)


def _wild(canvas: Canvas) -> None:
    canvas.blank_card(SIZE, _WILD)
    for y in LANE_HEIGHTS.values():
        for letter, (dx, dy) in zip(SYMBOLS, _RING, strict=True):
            _symbol(canvas, letter, placed(WIDTH / 2 + dx, y + 1 + dy, 6), stroke=PAPER, stroke_width=1 / 6)


def _back(canvas: Canvas) -> None:
    canvas.blank_card(SIZE, _BACK)
    canvas.box(7, 7, (WIDTH - 14, HEIGHT - 14), "none", rx=3, stroke=_BACK_LINES)
    for y in (27, 46, 65):  # three links of a chain
        canvas.circle(WIDTH / 2, y, 12, "none", stroke=_BACK_LINES, stroke_width=2.5)


def _symbol(canvas: Canvas, letter: str, transform: str, **style: str | float) -> None:
    if letter == "C":
        canvas.circle(0, 0, 0.92, COLOURS[letter].ink, transform=transform, **style)
    else:
        canvas.polygon(_CORNERS[letter], COLOURS[letter].ink, transform=transform, **style)
