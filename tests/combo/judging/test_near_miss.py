"""The nearest miss, which pictures and the command line explain a line with."""

import random

import pytest

from cardrules import combo
from cardrules.combo.judging.near_miss import nearest_miss


@pytest.mark.parametrize(
    ("line", "cross_lanes", "breaks"),
    [
        ("", True, dict.fromkeys(range(4), "short")),
        ("T W TD CT", True, {2: "lanes", 3: "short"}),
        ("CH HS H W HT", True, {0: "lanes"}),
        ("C D W S DT DH", True, {2: "symbol", 3: "symbol"}),
        ("HC H SH W TH", False, {0: "crossing"}),
        ("CH H HS W HT", False, {0: "crossing"}),
    ],
)
def test_each_cause_is_found(line, cross_lanes, breaks):
    miss = nearest_miss(combo.parse_line(line), cross_lanes=cross_lanes)
    assert miss.breaks == breaks


def fewest_breaks(line, cross_lanes):
    """Worked out from the cards' letters alone."""
    padded = [*line, *["-"] * (5 - len(line))]

    def broken(at, symbol, lanes):
        return not any(all(card[lane] in (symbol, "W") for card in padded[at : at + 2]) for lane in lanes)

    return min(
        sum(broken(at, symbol, lanes) for at in range(start, start + 4))
        for start in range(len(padded) - 4)
        for symbol in "HCSTD"
        for lanes in ([(0, -1)] if cross_lanes else [(0,), (-1,)])
    )


@pytest.mark.parametrize("cross_lanes", [True, False])
def test_no_five_cards_come_closer_and_only_a_chain_has_no_miss(cross_lanes):
    chance, counts = random.Random(1), set()
    for _ in range(400):
        line = chance.choices([*combo.Card, *map(combo.Card, "WWWWHHH")], k=chance.randrange(12))
        miss = None if combo.has_chain(line, cross_lanes=cross_lanes) else nearest_miss(line, cross_lanes=cross_lanes)
        counts.add(fewest := fewest_breaks(line, cross_lanes))
        assert (len(miss.breaks) if miss else 0) == fewest or (not miss.lacking and len(miss.positions) == 5)
        assert (miss is None) == (fewest == 0)
        if miss:
            gaps = [miss.start + joint for joint, lane in enumerate(miss.lanes) if lane is None]
            assert gaps == [*miss.breaks] != []
    assert counts == {0, 1, 2, 3, 4}
