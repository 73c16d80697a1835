"""The figures of specs/. `make figures` runs this to redraw them.

A figure is an image just below a worked example, and shows where that example ends. The link's title may ask for
"the last round", or for a view, as in "as p2 sees it".
"""

import re
from pathlib import Path

from cardrules import svg
from cardrules.combo.formats.pictures import draw_line
from tools.spec import facts, worked
from tools.spec.pages import SPECS, Example, all_examples

FOLDER = SPECS / "figures"


def picture(value) -> str:
    if isinstance(value, facts.JudgedLine):
        return draw_line(value.line, cross_lanes=value.cross_lanes)
    return svg(value)


def draw(example: Example) -> str:
    table = worked.run(example)
    if example.shows == "the last round":
        return picture(table.state.last_round)
    if example.shows:
        viewer = re.fullmatch(r"as (.*) sees it", example.shows)
        assert viewer, f"{example.where}: a figure cannot show {example.shows!r}"
        return picture(table.view(viewer[1]))
    return picture(table.judged or table.state)


def wanted() -> dict[str, str]:
    figures = {}
    for example in all_examples():
        if example.figure:
            assert example.figure not in figures, f"{example.where}: {example.figure} belongs to another example"
            figures[example.figure] = draw(example) + "\n"
    return figures


def faults(folder: Path, figures: dict[str, str]) -> list[str]:
    found = {path.name: path.read_text(encoding="utf-8") for path in folder.glob("[!.]*")}
    return [
        *(f"{name} is missing" for name in figures if name not in found),
        *(f"{name} is stale" for name in figures if found.get(name, figures[name]) != figures[name]),
        *(f"{name} is on no page" for name in sorted(found) if name not in figures),
    ]


def redraw(folder: Path, figures: dict[str, str]) -> None:
    folder.mkdir(exist_ok=True)
    for path in folder.glob("*.svg"):
        if path.name not in figures:
            path.unlink()
    for name, picture in figures.items():
        (folder / name).write_text(picture, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    redraw(FOLDER, wanted())
