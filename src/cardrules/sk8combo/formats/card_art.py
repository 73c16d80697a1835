"""One card of SK8COMBO, in SVG. A trick's colour and the tilt of its board follow its place on the ladder."""

from typing import NamedTuple

from ..._core.text import isolated
from ..._io.svg import CHALK, GOLD, INK, PAPER, RED, Canvas, placed
from ..pieces.cards import SPECIAL_IDS, Card
from ..pieces.edition import Edition
from ..pieces.options import Options
from .faces import SPECIAL_NAMES, card_faces

WIDTH, HEIGHT = SIZE = 84, 112
_PANEL = 64  # where the picture ends and the name begins

# fmt: off
_LADDER = ("#8fe3cf", "#74d7ee", "#7dbcff", "#a3a8ff", "#c9a0ff", "#f09df0",
           "#ff9cc2", "#ff9c8f", "#ffb067", "#ffd25e", "#dbe65c", "#97e06f")
# fmt: on
_SPECIAL_COLOURS = {"spy-drone": "#14508c", "switch-up": "#5b2ca8", "wipeout": "#b01e28", "goat": "#1b1d26"}
_BACK, _BACK_STRIPES = "#0c7f86", "#36aeb0"


class Look(NamedTuple):
    name: str
    value: int | None = None
    step: int = 0  # a trick's place among the rungs, from 0


def looks_of(edition: Edition | None) -> dict[Card, Look]:
    """How each card looks. With no edition, only the special cards are known."""
    looks = {SPECIAL_IDS[code]: Look(name) for code, name in SPECIAL_NAMES.items()}
    faces = card_faces(Options(edition=edition)) if edition else {}
    rungs = sorted({face.rung for face in faces.values() if face.rung is not None})
    for card, face in faces.items():
        looks[card] = Look(isolated(face.name), face.value, 0 if face.rung is None else rungs.index(face.rung))
    return looks


def look_of(card: Card, looks: dict[Card, Look]) -> Look:
    return looks.get(card) or Look(isolated(card))


def draw_card(canvas: Canvas, card: Card | None, looks: dict[Card, Look], value: int | None = None) -> None:
    """A card at the origin, or its back for `None`. Its corner shows `value`, or else what it is usually worth."""
    with canvas.group("card face-up" if card else "card face-down", card=card):
        if card is None:
            _back(canvas)
            return
        look = look_of(card, looks)
        canvas.blank_card(SIZE, _SPECIAL_COLOURS.get(card) or _LADDER[look.step % len(_LADDER)])
        canvas.box(2, _PANEL, (WIDTH - 4, HEIGHT - _PANEL - 2), PAPER, rx=0)
        with canvas.group(None, placed(WIDTH / 2 + 6, 39)):
            _emblem(canvas, card, tilt=-12 - 5 * (look.step % len(_LADDER)))
        canvas.fitted(3, _PANEL, (WIDTH - 6, HEIGHT - _PANEL - 2), look.name, size=14, bold=True, ink=INK)
        if (worth := look.value if value is None else value) is not None:
            width = max(26, 10 * len(str(worth)) + 8)
            canvas.box(2, 2, (width, 24), PAPER, rx=6)
            canvas.label(2 + width / 2, 14, str(worth), size=18 if width < 40 else 15, bold=True, ink=INK)


def _back(canvas: Canvas) -> None:
    canvas.blank_card(SIZE, _BACK)
    canvas.path("M3 30L81 8v12L3 42zM3 92l78-22v12L3 104z", _BACK_STRIPES)
    with canvas.group(None, f"{placed(WIDTH / 2, HEIGHT / 2)} rotate(-16)"):
        canvas.label(0, 0, "SK8", size=27, bold=True)


def _emblem(canvas: Canvas, card: Card, tilt: int) -> None:
    if card == "spy-drone":
        canvas.path("M-25-9h16M9-9h16M-17-9v7h34v-7M-8 10l-5 7M8 10l5 7", "none", stroke=CHALK, stroke_width=3)
        canvas.circle(0, 2, 10, CHALK)
        canvas.circle(0, 2, 5, RED)
    elif card == "switch-up":  # two arrows
        canvas.path("M-16-8h34l-8-8m8 8l-8 8", "none", stroke=CHALK, stroke_width=4)
        canvas.path("M16 10h-34l8-8m-8 8l8 8", "none", stroke=GOLD, stroke_width=4)
    elif card == "wipeout":  # a crash
        canvas.path("M0-23l5 11 13-7-4 13 12 5-12 5 6 13-14-6-6 11-5-12-14 6 6-12-12-6 13-4-4-11 11 5z", GOLD)
        canvas.label(0, 0, "!", size=22, bold=True, ink=INK)
    elif card == "goat":  # a crown
        canvas.path("M-18 10l-4-20 13 9 9-17 9 17 13-9-4 20zM-18 13h36v5h-36z", GOLD)
    else:  # a board
        with canvas.group(None, f"rotate({tilt})"):
            canvas.path("M-24-6q3 5 9 5h30q6 0 9-5M-13 0v5M13 0v5", "none", stroke=INK, stroke_width=4)
            for x in (-13, 13):
                canvas.circle(x, 8, 4.2, PAPER, stroke=INK, stroke_width=2)
