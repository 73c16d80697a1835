"""A full backward analysis of two-player Combo with a small deck, and the search held to it.

It takes none of the search's short cuts: every position is listed with every move, and values flow back from the
chains until nothing changes. So it tests the undoing lemma, the cut-off and the memory together.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import combinations

from cardrules.analysis.engine import Engine, Position
from cardrules.combo import Card, has_chain

ROTATED = {card: card.rotated for card in Card}


def without(hand, card):
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


def turns_from(line, hand):
    """The line and the hand that each legal move leaves."""
    for card in dict.fromkeys(hand):
        for way in dict.fromkeys((card, ROTATED[card])):
            yield (way, *line), without(hand, card)
            yield (*line, way), without(hand, card)
    if len(line) >= 2:  # C3.5
        for place, card in enumerate(line):
            if ROTATED[card] != card:
                yield (*line[:place], ROTATED[card], *line[place + 1 :]), hand
        for first, second in combinations(range(len(line)), 2):
            cards = list(line)
            cards[first], cards[second] = cards[second], cards[first]
            yield tuple(cards), hand


def values(deck, cross_lanes):
    """The value of each (line, mover's hand, rival's hand) that can follow any deal, even or not, of these cards."""
    deck = tuple(sorted(Card(name).upright for name in deck.split()))
    chained = lru_cache(maxsize=1 << 20)(lambda line: has_chain(line, cross_lanes=cross_lanes))
    hands = {hand for size in range(1, len(deck)) for hand in combinations(deck, size)}
    todo = [((), hand, tuple((Counter(deck) - Counter(hand)).elements())) for hand in sorted(hands)]
    value, parents, open_moves, won = dict.fromkeys(todo, 0), defaultdict(list), {}, []
    for position in todo:
        line, mover, rival = position
        moves = list(turns_from(line, mover))
        open_moves[position] = len(moves)
        for after, hand in moves:
            if chained(after):
                value[position] = 1
                continue
            parents[child := (after, rival, hand)].append(position)
            if child not in value:
                value[child] = 0
                todo.append(child)
        if value[position]:
            won.append(position)

    turns = 1
    while won:
        lost = []
        for parent in (parent for position in won for parent in parents[position]):
            open_moves[parent] -= 1
            if not open_moves[parent]:
                value[parent] = -turns
                lost.append(parent)
        won, turns = [], turns + 1
        for parent in (parent for position in lost for parent in parents[position]):
            if not value[parent]:
                value[parent] = turns
                won.append(parent)
    return value


def compare(deck, cross_lanes, compiled=True, every=1):
    """Hold the search to the backward analysis, and count the positions of each value.

    Of the draws and the values 1 and -1, which are the most, one in `every` is compared.
    """
    engine, counts = Engine(cross_lanes, compiled), Counter()
    for index, (cards, value) in enumerate(values(deck, cross_lanes).items()):
        if abs(value) <= 1 and index % every:
            continue
        position, counts[value] = Position(*cards), counts[value] + 1
        for turns in {abs(value) - 1, abs(value), 18} - {-1, 0}:
            found = engine.wins(position, turns), not engine.defence(position, turns)
            if found != (0 < value <= turns, 0 < -value <= turns):
                raise AssertionError(f"{cards} has the value {value}, but in {turns} turns (wins, loses) is {found}")
    return counts
