"""Drawing in SVG, for the pictures of both games.

A picture brings its own table cloth, so it reads the same on a light page and a dark one. It has no ids, style sheets
or scripts, which would clash with the other pictures of a notebook.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

from .typesetting import BOLD, LEADING, fitted, wrapped

INK, PAPER = "#1b1d26", "#fffdf6"  # on a card
CHALK, FAINT, GOLD, RED = "#ffffff", "#c3d0d4", "#ffd43b", "#d92b2b"  # on the cloth
MARGIN = 16
DASHED = "4 3"

Point = tuple[float, float]

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _escaped(text: str) -> str:
    return escape(_NOT_XML.sub("\N{REPLACEMENT CHARACTER}", text))


def _element(name: str, content: str = "", **attributes: str | float | None) -> str:
    """`content` is markup. An attribute that is `None` is left out, and `_` in a name stands for `-`."""
    written = "".join(
        f' {key.replace("_", "-")}="{_escaped(value) if isinstance(value, str) else format(value, "g")}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


class Canvas:
    """A sheet of a fixed width that is filled from the top. `y` is the top of what is still empty.

    A shape's `style` is its further SVG attributes, such as `stroke_width`.
    """

    def __init__(self, width: float) -> None:
        self.width = width
        self.y: float = MARGIN
        self._parts: list[str] = []

    @contextmanager
    def group(self, classes: str | None, transform: str | None = None, **data: str | int | None) -> Iterator[None]:
        """What is drawn inside becomes one element, with these classes and `data-` attributes for a client."""
        outer, self._parts = self._parts, []
        yield
        hooks = {f"data_{key}": str(value) for key, value in data.items() if value is not None}
        outer.append(_element("g", "".join(self._parts), **{"class": classes}, **hooks, transform=transform))
        self._parts = outer

    def box(self, x: float, y: float, size: Point, fill: str, *, rx: float = 7, **style: str | float) -> None:
        self._parts.append(_element("rect", "", x=x, y=y, width=size[0], height=size[1], rx=rx, fill=fill, **style))

    def circle(self, x: float, y: float, radius: float, fill: str, **style: str | float) -> None:
        self._parts.append(_element("circle", "", cx=x, cy=y, r=radius, fill=fill, **style))

    def polygon(self, corners: str, fill: str, **style: str | float) -> None:
        self._parts.append(_element("polygon", "", points=corners, fill=fill, **style))

    def path(self, outline: str, fill: str, **style: str | float) -> None:
        self._parts.append(_element("path", "", d=outline, fill=fill, **style))

    def stroke(self, points: list[Point], ink: str, weight: float, **style: str | float) -> None:
        outline = "M" + "L".join(f"{x:g} {y:g}" for x, y in points)
        self.path(outline, "none", stroke=ink, stroke_width=weight, **style)

    def blank_card(self, size: Point, fill: str) -> None:
        """A card at the origin, with its shadow and its white edge."""
        self.box(0, 2, size, "#000000", opacity=0.3)
        self.box(0, 0, size, PAPER, stroke=INK, stroke_width=0.6)
        self.box(3, 3, (size[0] - 6, size[1] - 6), fill, rx=5)

    def empty_place(self, x: float, y: float, size: Point) -> None:
        self.box(x, y, size, "none", stroke=FAINT, stroke_dasharray=DASHED, opacity=0.6)

    def label(self, x: float, y: float, text: str, *, size: int = 12, bold: bool = False, ink: str = CHALK) -> None:
        """A few characters of our own, centred on a point."""
        self._parts.append(_text(x, y + 0.35 * size, text, size, bold, ink, "middle"))

    def fitted(
        self, x: float, y: float, room: Point, text: str, *, size: int = 12, bold: bool = False, ink: str = CHALK
    ) -> None:
        """Any text, centred in a space: wrapped and shrunk to fit, and clipped there should the font be wider still."""
        width, height = room
        lines, size = fitted(text, width, height, size, BOLD if bold else 1)
        first = (height - (len(lines) - 1) * size * LEADING) / 2 + 0.35 * size
        texts = [
            _text(width / 2, first + n * size * LEADING, line, size, bold, ink, "middle")
            for n, line in enumerate(lines)
        ]
        self._parts.append(_element("svg", "".join(texts), x=x, y=y, width=width, height=height, overflow="hidden"))

    def paragraph(self, text: str, *, size: int = 13, bold: bool = False, ink: str = CHALK) -> None:
        """Any text, across the sheet and below all that is drawn so far."""
        for line in wrapped(text, (self.width - 2 * MARGIN) / size / (BOLD if bold else 1)):
            self._parts.append(_text(MARGIN, self.y + size, line, size, bold, ink, None))
            self.y += size * LEADING
        self.y += 6

    def name_plate(self, top: float, name: str, notes: list[str], *, marked: bool) -> None:
        """Whose cards lie to the right. The player to move, or a winner, is marked in gold."""
        with self.group("name marked" if marked else "name"):
            self.box(MARGIN, top, (76, 24), GOLD if marked else "#000000", rx=12, opacity=1 if marked else 0.3)
            self.label(MARGIN + 38, top + 12, name, size=14, bold=True, ink=INK if marked else CHALK)
        for index, note in enumerate(notes):
            self.fitted(MARGIN, top + 28 + 15 * index, (76, 15), note, size=12, ink=FAINT)

    def finish(self, title: str, description: str, cloth: str) -> str:
        """The picture on its cloth. A screen reader says its title, and then its description."""
        width, height = round(self.width), round(self.y + MARGIN - 6)
        sheet = _element("rect", x=0.5, y=0.5, width=width - 1, height=height - 1, rx=14, fill=cloth, stroke="#7d8b92")
        return _picture((0, 0, width, height), title, description, [sheet, *self._parts])

    def cut_out(self, size: Point, title: str, description: str) -> str:
        """The picture of one card that was drawn at the origin, with no cloth."""
        return _picture((-1, -1, round(size[0]) + 2, round(size[1]) + 4), title, description, self._parts)


def placed(x: float, y: float, scale: float = 1) -> str:
    """The transform that moves a group there."""
    return f"translate({x:g} {y:g}) scale({scale:g})"


def _picture(frame: tuple[int, int, int, int], title: str, description: str, parts: list[str]) -> str:
    words = [_element("title", _escaped(title)), _element("desc", _escaped(description))]
    return _element(
        "svg",
        "\n".join(["", *words, *parts, ""]),
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        width=frame[2],
        height=frame[3],
        viewBox=" ".join(map(str, frame)),
        style="max-width:100%;height:auto",
        font_family="Helvetica, Arial, sans-serif",
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def _text(x: float, y: float, text: str, size: int, bold: bool, ink: str, anchor: str | None) -> str:
    weight = "bold" if bold else None
    return _element("text", _escaped(text), x=x, y=y, font_size=size, font_weight=weight, fill=ink, text_anchor=anchor)
