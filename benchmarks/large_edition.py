"""An edition of 40 tricks, 30 combos and 4 G.O.A.T.s, with every pattern and placement, and its hardest rows."""

from itertools import combinations_with_replacement

from cardrules.sk8combo import Combo, Edition, Specials, Trick

STACKINGS = ("best", "disjoint")


def large_edition(stacking: str) -> Edition:
    """Small combos lie anywhere and tags overlap, so that one row has as many readings as it can."""
    tricks = [Trick(f"T{n}", 4, n * 7 % 23, ("any", f"half {n % 2}", f"fifth {n // 8}")) for n in range(40)]
    patterns = [
        *({"groups": groups} for groups in ([1], [2], [1, 1], [3], [2, 1], [1, 1, 1], [2, 2], [2, 1, 1], [3, 2])),
        *({"groups": groups} for groups in ([1, 1, 1, 1], [2, 1, 1, 1])),
        {"groups": [2, 2], "placement": "adjacent"},
        *({"run": size} for size in (2, 3, 4, 5)),
        {"run": 3, "placement": "adjacent"},
        *({"run": size, "placement": "ordered"} for size in (2, 3, 5)),
        *({"same_tag": size} for size in (2, 3, 4, 5)),
        {"same_tag": 3, "placement": "adjacent"},
        {"cards": ["T20", "T21"]},
        {"cards": ["T19", "T20", "T20"]},
        {"cards": ["T18", "T19", "T20", "T21"]},
        {"cards": ["T20", "T21", "T22"], "placement": "adjacent"},
        {"cards": ["T21", "T20", "T19"], "placement": "ordered"},
    ]
    combos = [Combo(f"Combo {n}", bonus=10 + n * 5 % 35, **pattern) for n, pattern in enumerate(patterns)]
    specials = Specials(spy_drone=4, switch_up=4, wipeout=3, goat=4)
    return Edition(
        name="Large",
        min_players=2,
        max_players=6,
        target=500,
        stacking=stacking,
        tricks=tricks,
        combos=combos,
        specials=specials,
    )


def hard_rows() -> list[tuple[str, ...]]:
    """Rows of G.O.A.T.s and of neighbouring tricks that share tags and are listed in combos."""
    return list(combinations_with_replacement(["t18", "t19", "t20", "t21", "t22", "goat"], 5))
