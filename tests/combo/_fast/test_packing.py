"""Each verb on a packed line or hand does what the same thing does on a tuple of cards."""

from hypothesis import given
from hypothesis import strategies as st

from cardrules import testing
from cardrules.combo import DECK, Card, Play, Rotate
from cardrules.combo._fast import hands, lines, menus

some_cards = st.builds(lambda cards, size: cards[:size], st.permutations(DECK), st.integers(0, 18))


@given(testing.lines())
def test_a_packed_line_has_its_cards_its_length_and_its_doubles(line):
    packed = lines.pack_line(line)
    doubles = [at for at, card in enumerate(line) if card.is_double]
    assert lines.unpack_line(packed) == line
    assert repr(lines.length(packed)) == str(len(line))
    assert [at for at in range(len(line)) if lines.is_double(packed, at)] == doubles
    assert menus.rotations_of_doubles(packed) == tuple(map(Rotate, doubles))


@given(testing.lines(min_size=2, max_size=17), st.sampled_from(Card), st.data())
def test_the_changes_to_a_packed_line(line, card, data):
    first, second = data.draw(st.permutations(range(len(line))))[:2]
    turned, exchanged, packed = [*line], [*line], lines.pack_line(line)
    turned[first] = line[first].rotated
    exchanged[first], exchanged[second] = line[second], line[first]
    assert lines.unpack_line(lines.with_left(packed, card)) == (card, *line)
    assert lines.unpack_line(lines.with_right(packed, card)) == (*line, card)
    assert lines.unpack_line(lines.rotated(packed, first)) == tuple(turned)
    assert lines.unpack_line(lines.switched(packed, first, second)) == tuple(exchanged)


@given(some_cards)
def test_a_packed_hand_holds_and_offers_its_cards(cards):
    packed = hands.pack_hand(cards)
    faces = {face for card in cards for face in (card, card.rotated)}
    assert hands.unpack_hand(packed) == tuple(sorted(cards))
    assert {face for face in Card if hands.holds(packed, face)} == faces
    assert sorted(menus.plays_from(packed), key=str) == [
        Play(f, end) for f in sorted(faces) for end in ("left", "right")
    ]
    for card in cards:
        kept, less = hands.without_card((packed, packed), 1, card.rotated)
        assert (kept, sorted([*hands.unpack_hand(less), card])) == (packed, sorted(cards))
