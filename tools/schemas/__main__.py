"""Writes the JSON Schemas that the package ships, from the games' classes: make schemas."""

from pathlib import Path

from cardrules._core.schemas import NAMES

from .documents import document

for name in NAMES:
    path = Path(__file__).parents[2] / "src/cardrules/_schemas" / f"{name}.json"
    path.write_text(document(name), "utf-8", newline="\n")
