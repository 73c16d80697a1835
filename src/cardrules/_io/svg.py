"""Drawing in SVG, for the pictures of both games.

A picture is black and grey on its own white sheet, so it reads the same on any page and in print. It has no ids, style
sheets or scripts, which would clash with the other pictures of a notebook.
"""

import re
import unicodedata
from html import escape

INK, GREY, SHADE, PAPER = "#111111", "#666666", "#dddddd", "#ffffff"
MARGIN = 16
DASHED = "4 3"

Point = tuple[float, float]

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LEADING = 1.25
_SMALLEST = 6


def _escaped(text: str) -> str:
    return escape(_NOT_XML.sub("\N{REPLACEMENT CHARACTER}", text))


def _number(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")


def _element(name: str, content: str = "", **attributes: str | float | None) -> str:
    """`content` is markup. An attribute that is `None` is left out, and `_` in a name stands for `-`."""
    written = "".join(
        f' {key.replace("_", "-")}="{_escaped(value) if isinstance(value, str) else _number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def _ems(character: str) -> float:
    """A generous guess at a character's width. The font is the reader's, so it cannot be measured."""
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.25
    if character in " .,:;!'-()fijlrtI":
        return 0.4
    if character in "mwMW@%":
        return 1
    if character.isascii():
        return 0.64 if character.islower() or character.isdigit() else 0.8
    return 1 if character.isupper() else 0.8


def _wrapped(text: str, ems: float) -> list[str]:
    """Lines no wider than this, broken after a space or a hyphen, and inside a word only if it is too wide alone."""
    lines, used = [""], 0.0
    for word in re.findall(r"[^ -]+-? *|[ -]", text):
        if used and used + sum(map(_ems, word.rstrip())) > ems:
            lines, used = [*lines, ""], 0
        for character in word:
            if used and character != " " and _ems(character) and used + _ems(character) > ems:
                lines, used = [*lines, ""], 0
            lines[-1] += character
            used += _ems(character)
    return [line.strip() for line in lines]


class Canvas:
    """A sheet of a fixed width that is filled from the top. `y` is the top of what is still empty."""

    def __init__(self, width: float) -> None:
        self.width = width
        self.y: float = MARGIN
        self._parts: list[str] = []

    def _shape(self, name: str, fill: str, ink: str, weight: float, **rest: str | float | None) -> None:
        self._parts.append(_element(name, "", **rest, fill=fill, stroke=ink, stroke_width=weight))

    def box(
        self, x: float, y: float, size: Point, *, fill: str = PAPER, weight: float = 1, dashes: str | None = None
    ) -> None:
        self._shape("rect", fill, INK, weight, x=x, y=y, width=size[0], height=size[1], rx=5, stroke_dasharray=dashes)

    def circle(self, x: float, y: float, radius: float, *, fill: str = PAPER, weight: float = 1.5) -> None:
        self._shape("circle", fill, INK, weight, cx=x, cy=y, r=radius)

    def polygon(self, *points: Point, fill: str = PAPER) -> None:
        self._shape("polygon", fill, INK, 1.5, points=_points(points))

    def stroke(self, *points: Point, ink: str = INK, weight: float = 1, dashes: str | None = None) -> None:
        self._shape("polyline", "none", ink, weight, points=_points(points), stroke_dasharray=dashes)

    def label(self, x: float, y: float, text: str, *, size: int = 12, bold: bool = False, ink: str = INK) -> None:
        """A few characters of our own, centred on a point."""
        self._parts.append(_text(x, y + 0.35 * size, text, size, bold, ink, "middle"))

    def fitted(self, x: float, y: float, room: Point, text: str, *, size: int = 12, bold: bool = False) -> None:
        """Any text, centred in a space: wrapped and shrunk to fit, and clipped there should the font be wider still."""
        width, height = room
        longest = max(sum(map(_ems, word)) for word in re.split("[ -]", text))
        stretch = 1.12 if bold else 1
        if longest * stretch * 9 <= width:  # smaller type is better than a broken word
            size = min(size, int(width / (max(longest, 1) * stretch)))
        while len(lines := _wrapped(text, width / size / stretch)) * size * _LEADING > height and size > _SMALLEST:
            size -= 1
        if len(lines) > (most := max(int(height / size / _LEADING), 1)):
            lines = [*lines[: most - 1], lines[most - 1][:-2] + "\N{HORIZONTAL ELLIPSIS}"]
        first = (height - (len(lines) - 1) * size * _LEADING) / 2 + 0.35 * size
        texts = [
            _text(width / 2, first + n * size * _LEADING, line, size, bold, INK, "middle")
            for n, line in enumerate(lines)
        ]
        self._parts.append(_element("svg", "".join(texts), x=x, y=y, width=width, height=height, overflow="hidden"))

    def paragraph(self, text: str, *, size: int = 13, bold: bool = False, ink: str = INK) -> None:
        """Any text, across the sheet and below all that is drawn so far."""
        for line in _wrapped(text, (self.width - 2 * MARGIN) / size / (1.12 if bold else 1)):
            self._parts.append(_text(MARGIN, self.y + size, line, size, bold, ink, None))
            self.y += size * _LEADING
        self.y += 5

    def finish(self, title: str, description: str) -> str:
        """The picture. A screen reader says its title, and then its description."""
        width, height = round(self.width), round(self.y + MARGIN - 5)
        sheet = _element("rect", x=0.5, y=0.5, width=width - 1, height=height - 1, rx=8, fill=PAPER, stroke=GREY)
        words = [_element("title", _escaped(title)), _element("desc", _escaped(description))]
        return _element(
            "svg",
            "\n".join(["", *words, sheet, *self._parts, ""]),
            xmlns="http://www.w3.org/2000/svg",
            role="img",
            width=width,
            height=height,
            viewBox=f"0 0 {width} {height}",
            style="max-width:100%;height:auto",
            font_family="Helvetica, Arial, sans-serif",
            stroke_linejoin="round",
        )


def _points(points: tuple[Point, ...]) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


def _text(x: float, y: float, text: str, size: int, bold: bool, ink: str, anchor: str | None) -> str:
    weight = "bold" if bold else None
    return _element("text", _escaped(text), x=x, y=y, font_size=size, font_weight=weight, fill=ink, text_anchor=anchor)
