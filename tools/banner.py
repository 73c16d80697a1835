"""Draws table.svg, the picture at the top of the README: `python -m tools.banner`."""

import re
from pathlib import Path

from cardrules import combo, sk8combo, svg

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "table.svg"
GOLD = "#ffd43b"

LINE = combo.parse_line("HC HS W TH H")
HAND = ["C", "SD", "T", "CT", "D"]
ROW = ["kickflip", "heelflip", "goat", "hardflip", "ollie"]
SPECIALS = ["spy-drone", "switch-up", "wipeout"]


def card(name: str, transform: str) -> str:
    """The library's own drawing of a card, without the frame round it."""
    drawing = re.search(r"</desc>\n(.*)\n</svg>", svg(name), re.DOTALL)[1]
    return f'<g transform="{transform}">{drawing}</g>'


def fan(names: list[str], middle: int, width: int, scale: float, angle: float) -> list[str]:
    """Cards turned about a point far below the picture."""
    turns = [angle * (index - (len(names) - 1) / 2) for index in range(len(names))]
    return [
        card(
            name, f"translate({middle} 1000) rotate({turn}) translate(0 -698) scale({scale}) translate({-width / 2} 0)"
        )
        for name, turn in zip(names, turns, strict=True)
    ]


def words(x: int, y: int, text: str, size: int, ink: str = "#ffffff") -> str:
    return (
        f'<text x="{x}" y="{y}" font-size="{size}" font-weight="bold" fill="{ink}" text-anchor="middle">{text}</text>'
    )


def combo_half() -> list[str]:
    return [
        words(270, 58, "Combo", 34),
        f'<rect x="41" y="83" width="458" height="156" rx="18" fill="none" stroke="{GOLD}" stroke-width="4"/>',
        *(card(name, f"translate({53 + 88 * index} 93) scale(1.46)") for index, name in enumerate(LINE)),
        words(270, 272, str(combo.find_chain(LINE)).capitalize(), 18, GOLD),
        *fan(HAND, 270, 56, 1.4, 5.5),
    ]


def sk8combo_half() -> list[str]:
    (best,) = sk8combo.score_row(ROW).combos
    frame = f'x="{559 + 101 * best.slots[0]}" y="94" width="{101 * len(best.slots) - 1}" height="131"'
    return [
        words(810, 58, "SK8COMBO", 34),
        f'<rect {frame} rx="12" fill="none" stroke="{GOLD}" stroke-width="4"/>',
        *(card(name, f"translate({565 + 101 * index} 100) scale(1.05)") for index, name in enumerate(ROW)),
        words(810, 272, f"{best.name}, with the G.O.A.T. standing in: +{best.bonus}", 18, GOLD),
        *fan(SPECIALS, 810, 84, 1.15, 8),
    ]


def banner() -> str:
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" role="img" width="1080" height="480" viewBox="0 0 1080 480"'
        ' font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round" stroke-linecap="round">',
        "<title>A chain in Combo, and a row with a combo in SK8COMBO</title>",
        '<rect width="1080" height="480" rx="24" fill="#283044"/>',
        '<path d="M24 0H548L516 480H24Q0 480 0 456V24Q0 0 24 0z" fill="#14513f"/>',
        *combo_half(),
        *sk8combo_half(),
        "</svg>\n",
    ]
    return "\n".join(lines)


if __name__ == "__main__":
    PICTURE.write_text(banner(), encoding="utf-8", newline="\n")
