"""Each verb on a packed line or hand of Combo is the same thing done to plain cards, for every line and hand.

A dictionary that is asked about an unknown card has a stand-in, which is built from that same dictionary.
"""

from itertools import combinations, product

import pytest
import z3

from cardrules import combo
from cardrules.combo._fast import hands, lines, menus
from tests.proofs.python.symbolic import WIDTH, Disproved, Term, every, must, plant, prove, same

FACES, KINDS, LONGEST = list(combo.Card), list(dict.fromkeys(combo.DECK)), 18


def number(value):
    """A card is its place among `FACES`."""
    return FACES.index(value) if isinstance(value, str) else value


class Lookup:
    """Its values take up twelve bits, from bit `low`. Saying so lets z3 see at once that the others are clear."""

    def __init__(self, table, low=0):
        self.table, self.low = {number(key): number(value) for key, value in table.items()}, low
        assert all(value == value & 4095 << low for value in self.table.values())

    def __getitem__(self, key):
        must(z3.Or([key.term == known for known in self.table]), "a key is missing")
        found = z3.BitVecVal(0, 12)
        for known, value in self.table.items():
            found = z3.If(key.term == known, z3.BitVecVal(value >> self.low, 12), found)
        return Term(z3.ZeroExt(WIDTH - 12, found) << self.low)


CARDS = [Term(z3.ZeroExt(WIDTH - 5, z3.BitVec(f"card{at}", 5))) for at in range(LONGEST)]
ARE_CARDS = [z3.ULT(card.term, len(FACES)) for card in CARDS]
BITS = Lookup(lines.BITS)
TURNED = Lookup({face: face[::-1] for face in FACES})
SYMBOLS = Lookup({face: len(face) for face in FACES})


def side_by_side(fields):
    """A packed line, by its definition: twelve bits for each card, the leftmost card lowest."""
    parts = [z3.Extract(11, 0, field.term) for field in reversed(fields)]
    return Term(z3.Concat(z3.BitVecVal(0, WIDTH - 12 * len(parts)), *parts) if parts else z3.BitVecVal(0, WIDTH))


@pytest.fixture(autouse=True)
def lookups(monkeypatch):
    assert len(set(lines.BITS.values())) == len(FACES)
    monkeypatch.setattr(lines, "_AT", [Lookup(table, 12 * at) for at, table in enumerate(lines._AT)])
    for name in ("BITS", "_CARD", "_ROTATION"):
        monkeypatch.setattr(lines, name, Lookup(getattr(lines, name)))


def prove_the_verbs_of_a_line(size):
    def run():
        cards, fields = CARDS[:size], [BITS[card] for card in CARDS[:size]]
        line = side_by_side(fields)
        must(same(lines.pack_line(cards), line), "pack_line")
        assert lines.length(line) == size
        must(every(same(*pair) for pair in zip(lines.unpack_line(line), cards, strict=True)), "unpack_line")
        if size < LONGEST:
            new = CARDS[size]
            must(lines.with_left(line, new) == side_by_side([BITS[new], *fields]), "with_left")
            must(lines.with_right(line, new) == side_by_side([*fields, BITS[new]]), "with_right")
        for at, card in enumerate(cards):
            must(same(lines.is_double(line, at), SYMBOLS[card] == 2), "is_double")
            turned = [*fields[:at], BITS[TURNED[card]], *fields[at + 1 :]]
            must(lines.rotated(line, at) == side_by_side(turned), "rotated")
        for first, second in combinations(range(size), 2):
            changed = [*fields]
            changed[first], changed[second] = fields[second], fields[first]
            must(lines.switched(line, first, second) == side_by_side(changed), "switched")

    assert prove(run, *ARE_CARDS) == 1


@pytest.mark.parametrize("size", range(LONGEST + 1))
def test_the_verbs_of_a_line(size):
    prove_the_verbs_of_a_line(size)


def prove_the_verbs_of_a_hand():
    def size(kind):
        """The bits that count its copies: one for a single or a double, and two for the three wilds."""
        return combo.DECK.count(kind).bit_length()

    counts = {kind: Term(z3.ZeroExt(WIDTH - size(kind), z3.BitVec(kind, size(kind)))) for kind in KINDS}
    bits = {kind: hands.pack_hand([kind]).bit_length() - 1 for kind in KINDS}
    assert all(hands.pack_hand([face]) == 1 << bits[face.upright] for face in FACES)

    def packed(counts):
        return Term(hands.hand_of(count.term << bits[kind] for kind, count in counts.items()))

    def run(face):
        hand, kind = packed(counts), face.upright
        must(same(hands.holds(hand, face), counts[kind] != 0), "holds")
        if counts[kind]:
            left = z3.Extract(size(kind) - 1, 0, counts[kind].term) - 1
            rest = packed(counts | {kind: Term(z3.ZeroExt(WIDTH - size(kind), left))})
            for seat, players in filter(lambda pair: pair[0] < pair[1], product(range(5), range(2, 6))):
                table = [Term(z3.BitVec(f"hand{other}", WIDTH)) for other in range(players)]
                before, after = ([*table[:seat], own, *table[seat + 1 :]] for own in (hand, rest))
                pairs = zip(hands.without_card(tuple(before), seat, face), after, strict=True)
                must(every(same(*pair) for pair in pairs), "without_card")
        for other in ("X", "", None, 1):
            must(same(hands.holds(hand, other), False), "holds")

    assert [prove(lambda face=face: run(face)) for face in FACES] == [2] * len(FACES)


def test_the_verbs_of_a_hand():
    prove_the_verbs_of_a_hand()


def test_every_hand_unpacks_and_offers_its_plays():
    """These two verbs are tables, so all 131,072 hands are tried."""
    plays = {
        kind: [combo.Play(face, end) for face in dict.fromkeys([kind, kind[::-1]]) for end in ("left", "right")]
        for kind in KINDS
    }
    for counts in product(*(range(combo.DECK.count(kind) + 1) for kind in KINDS)):
        cards = tuple(kind for kind, count in zip(KINDS, counts, strict=True) for _ in range(count))
        hand = hands.pack_hand(cards)
        assert hands.unpack_hand(hand) == cards
        assert [*map(id, menus.plays_from(hand))] == [
            id(play) for kind in dict.fromkeys(cards) for play in menus._PLAYS[KINDS.index(kind)]
        ]
    assert [list(each) for each in menus._PLAYS] == list(plays.values())


def test_every_line_offers_its_rotations_and_switches():
    """z3 shows that the tables' keys depend only on which cards are doubles, and then every such key is tried."""
    marks = menus._LEFT_MARKS | menus._RIGHT_MARKS

    def run():
        flags = [Term(z3.If((SYMBOLS[card] == 2).term, z3.BitVecVal(lines.DOUBLE, WIDTH), 0)) for card in CARDS]
        must(side_by_side([BITS[card] for card in CARDS]) & marks == side_by_side(flags), "the marks")

    prove(run, *ARE_CARDS)
    for doubles in (each for count in range(LONGEST + 1) for each in combinations(range(LONGEST), count)):
        offered = menus.rotations_of_doubles(sum(lines.DOUBLE << 12 * at for at in doubles))
        assert tuple(rotate.position for rotate in offered) == doubles
    for size in range(LONGEST + 1):
        assert menus.SWITCHES_AMONG[size] == tuple(combo.Switch(*pair) for pair in combinations(range(size), 2))


@pytest.mark.parametrize(
    ("module", "verb", "old", "new"),
    [
        (lines, "switched", "& FIELD", "& 2047 - DOUBLE"),
        (lines, "rotated", "^ _ROTATION", "| _ROTATION"),
        (lines, "is_double", "& DOUBLE", "& DOUBLE + 1"),
        (lines, "with_left", "<< WIDTH", "<< 11"),
        (hands, "holds", "MASK", "UNIT"),
        (hands, "without_card", "-= UNIT[card]", "^= MASK[card]"),
    ],
)
def test_a_planted_fault_is_disproved(monkeypatch, module, verb, old, new):
    plant(monkeypatch, module, verb, old, new)
    with pytest.raises(Disproved, match=verb):
        prove_the_verbs_of_a_line(3) if module is lines else prove_the_verbs_of_a_hand()
