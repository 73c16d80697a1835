"""The deals of two-player Combo, in classes that differ only in the names of the symbols."""

from collections import Counter
from itertools import combinations, permutations

from cardrules import combo
from cardrules.combo import Card

SYMBOLS = Card.W.top
HAND = len(combo.DECK) // 2


def renamings():
    for order in permutations(SYMBOLS):
        table = str.maketrans(SYMBOLS, "".join(order))
        yield {card: Card(card.translate(table)).upright for card in combo.DECK}


def classes():
    """One hand of each class, as text, with the number of deals that give a seat a hand of that class."""
    deals, tables, found = Counter(combinations(combo.DECK, HAND)), list(renamings()), {}
    for hand in sorted(deals):
        if hand in deals:
            alike = {tuple(sorted(table[card] for card in hand)) for table in tables}
            found[" ".join(hand)] = sum(deals.pop(other) for other in alike)
    return found


def dealt(hand, seat, cross_lanes):
    """The start of a round in which this seat holds this hand. Seat 0 starts."""
    own = [Card(name) for name in hand.split()]
    rest = list((Counter(combo.DECK) - Counter(own)).elements())
    pairs = zip(rest, own, strict=True) if seat else zip(own, rest, strict=True)
    state = combo.new_game(2, options=combo.Options(chains_cross_lanes=cross_lanes), manual_shuffles=True)
    return combo.apply(state, combo.Shuffle(tuple(card for pair in pairs for card in pair)))  # C2.3
