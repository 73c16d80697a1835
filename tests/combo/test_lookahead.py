"""The quick questions about a line, each held to its plain answer."""

from itertools import combinations
from random import Random

import pytest

from cardrules import combo
from cardrules.combo.lookahead import crowding, pack_line, winning_change


def lines(count):
    rng = Random(0)
    for _ in range(count):
        deck = [rng.choice([card, card.rotated]) for card in rng.sample(combo.DECK, len(combo.DECK))]
        size = rng.randrange(len(deck) + 1)
        yield deck[:size], deck[size : size + 3]


def changes(line):
    for at, card in enumerate(line):
        yield combo.Rotate(at), [*line[:at], card.rotated, *line[at + 1 :]]
    for first, second in combinations(range(len(line)), 2):
        after = [*line]
        after[first], after[second] = line[second], line[first]
        yield combo.Switch(first, second), after


@pytest.mark.parametrize("cross_lanes", [True, False])
def test_the_winning_change_is_the_first_that_makes_a_chain(cross_lanes):
    kinds = set()
    for line, _ in lines(400):
        if not combo.has_chain(line, cross_lanes=cross_lanes):
            first = next((one for one, after in changes(line) if combo.has_chain(after, cross_lanes=cross_lanes)), None)
            assert winning_change(pack_line(line), cross_lanes) == first
            kinds.add(type(first))
    assert kinds == {combo.Rotate, combo.Switch, type(None)}


def test_crowding_counts_the_symbols_that_could_still_make_a_chain():
    def showing(symbol, cards):
        return sum(symbol in card.top + card.bottom for card in cards)

    for line, hand in lines(100):
        live = [symbol for symbol in "HCSTD" if showing(symbol, line + hand) >= 5]
        counts = [showing(symbol, line[at : at + 5]) for symbol in live for at in range(max(len(line) - 4, 1))]
        assert crowding(pack_line(line), hand) == (sum(n >= 3 for n in counts), sum(n >= 4 for n in counts))


def test_a_switch_inside_the_five_cards_is_found_though_no_one_wild_would_do():
    assert winning_change(pack_line(combo.parse_line("HC SH H HT DH")), True) == combo.Switch(0, 4)
