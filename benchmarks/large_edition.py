"""The editions that are hardest to score, and their hardest rows."""

from contextlib import suppress
from itertools import combinations_with_replacement
from random import Random

import attrs

from cardrules import InvalidArgument
from cardrules.sk8combo import Combo, Edition, Specials, Trick

TERMS = ["$a", "$b", "$c", "$d", "$a+0", "$a+1", "$a+2", "$b+1", "*", "#any", "#even", "#odd", "#middle", "T5", "T6"]
STYLES = [f"style {number}" for number in range(8)]


def large_edition(stacking: str, tricks: int = 40, shapes: int = 30, goats: int = 4) -> Edition:
    """Loose shapes lie anywhere, tags overlap and bonuses tie, so that one row has as many readings as it can."""
    rng, ladder = Random(0), []
    for n in range(tricks):
        tags = ["any", "odd" if n % 2 else "even", *["middle"] * (3 < n < 9), *rng.sample(STYLES, 6)]
        ladder.append(Trick(f"T{n}", 4, n * 7 % 23, tags, rung=1 + n * 2 // 3))
    specials = Specials(spy_drone=4, switch_up=4, wipeout=3, goat=goats)
    edition = Edition(
        name="Large", min_players=2, max_players=6, target=500, stacking=stacking, tricks=ladder, specials=specials
    )
    combos = [Combo("Five different", shape=["$a", "$b", "$c", "$d", "$e"], bonus=30)]
    while len(combos) < shapes:
        shape, tag = rng.choices(TERMS, k=rng.choice([2, 3, 3, 4, 4, 5, 5])), rng.choice([None, STYLES])
        placement = rng.choice(["anywhere"] * 4 + ["adjacent", "ordered"])
        with suppress(InvalidArgument):  # no row can make it
            combo = Combo(f"Shape {len(combos)}", shape=shape, tag=tag, placement=placement, bonus=rng.choice([20, 30]))
            combos += attrs.evolve(edition, combos=[combo]).combos
    return attrs.evolve(edition, combos=combos)


def editions_at_the_limit() -> list[Edition]:
    """Under `stacking = "all"`: a full table of combos, with the most tricks that each count of G.O.A.T.s allows."""
    return [large_edition("all", tricks, 200, goats) for tricks, goats in [(12, 4), (30, 3), (172, 2)]]


def hard_rows(goats: int = 4) -> list[tuple[str, ...]]:
    """Rows of G.O.A.T.s and of neighbouring tricks that share tags and are named in shapes."""
    rows = combinations_with_replacement(["t4", "t5", "t6", "t7", "t8", "goat"], 5)
    return [row for row in rows if row.count("goat") <= goats]
