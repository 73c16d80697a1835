"""What the pictures show, what they keep back, and that they stay well formed whatever an edition's names."""

import random
import subprocess
import sys
from xml.etree import ElementTree

import attrs
import pytest

from cardrules import InvalidArgument, combo, sk8combo, svg
from cardrules.combo.formats.pictures import draw_line
from tools import banner

SVG = "{http://www.w3.org/2000/svg}"
TAGS = {"svg", "title", "desc", "rect", "circle", "polygon", "polyline", "path", "text", "g"}
SEED = 918273645546372819
GAMES = pytest.mark.parametrize("rules", [combo, sk8combo], ids=lambda rules: rules.name)


def contrast(*colours):
    """The contrast ratio of WCAG 2, with a plain gamma."""
    weights = {1: 0.2126, 3: 0.7152, 5: 0.0722}
    lights = [sum(w * (int(colour[at : at + 2], 16) / 255) ** 2.2 for at, w in weights.items()) for colour in colours]
    return (max(lights) + 0.05) / (min(lights) + 0.05)


def parsed(value):
    """The picture of a value, checked for all that every picture promises."""
    text = value if isinstance(value, str) else value._repr_svg_()
    root = ElementTree.fromstring(text)
    width, height = float(root.get("width")), float(root.get("height"))
    title, description, sheet = root[:3]
    assert (root.get("role"), title.tag, description.tag) == ("img", f"{SVG}title", f"{SVG}desc")
    assert title.text
    assert description.text
    if sheet.get("class") is None:  # a single card has no cloth
        assert (float(sheet.get("width")), float(sheet.get("height"))) == (width - 1, height - 1)
        for text in root.findall(f"{SVG}text"):
            assert contrast(text.get("fill"), sheet.get("fill")) >= 4.5
    for part in root.iter():
        assert part.tag.removeprefix(SVG) in TAGS
        assert "id" not in part.attrib, "it would clash with another picture on the page"
        assert part.tag != f"{SVG}text" or part.get("fill"), "a page's own text colour must not show through"
    for part in root:
        assert 0 <= float(part.get("x", 0)) <= width - float(part.get("width", 0))
        assert 0 <= float(part.get("y", 0)) <= height - float(part.get("height", 0))
    return root


def words(value):
    """The text that is drawn."""
    return " ".join(text.text or "" for text in parsed(value).iter(f"{SVG}text"))


def hooked(value, name):
    """The elements of that class."""
    root = value if isinstance(value, ElementTree.Element) else parsed(value)
    return [part for part in root.iter() if name in part.get("class", "").split()]


def cards_in(value):
    return [card.get("data-card") for card in hooked(value, "card")]


def slots_of(value, name, key="data-slot"):
    return [int(slot.get(key)) for slot in hooked(value, name)]


def short_match(rules, seed):
    """Each state of a random match, due shuffles included."""
    if rules is combo:
        options = combo.Options(rounds_to_win=1, stall_limit=3)
    else:
        small = attrs.evolve(sk8combo.HOUSE, max_players=3, tricks=sk8combo.HOUSE.tricks[:2], combos=())
        options = sk8combo.Options(edition=small, round_limit=2)
    chance, state = random.Random(seed), rules.new_game(3, options=options, manual_shuffles=True)
    yield state
    while not state.is_over:
        actions = rules.legal_actions(state) or [rules.Shuffle(chance.sample(state.to_shuffle, len(state.to_shuffle)))]
        if rules is sk8combo and state.phase == "turn" and state.turns < 7:
            actions = [sk8combo.Draw()]
        state = rules.apply(state, chance.choice(actions))
        yield state


def stages(rules):
    """One state for each phase and way that a round ends."""
    found = {}
    for seed in range(4):
        for state in short_match(rules, seed):
            stage = state.phase if rules is sk8combo else (len(state.line) > 4, state.to_act is None, state.is_over)
            found[stage, state.last_round is None] = state
    if rules is sk8combo:
        assert {stage for stage, _ in found} == {"deal", "anchor", "turn", "drawn", "effect", "reshuffle", "over"}
    return found.values()


@GAMES
def test_every_phase_draws_and_its_description_tells_the_view(rules):
    for state in stages(rules):
        assert f"round {state.round}" in words(state)
        for seen in (rules.view(state, 0), rules.view(state, 1, recall=False), rules.view(state, None)):
            assert parsed(seen)[1].text == str(seen)
            assert str(seen).splitlines()[-1] in words(seen)
        if state.last_round:
            assert str(state.last_round) in parsed(state.last_round)[1].text


@GAMES
def test_a_state_never_shows_its_seed(rules):
    state = rules.new_game(3, seed=SEED)
    assert str(SEED) not in state._repr_svg_()
    assert rules.reseed(state, 1)._repr_svg_() == state._repr_svg_()


@pytest.mark.parametrize(
    ("rules", "position"),
    [(combo, "players: 4 \n line: H C S T \n p1: only W HC D"), (sk8combo, "p1: goat ? ? ? ? \n p1 knows: p1:1")],
    ids=["combo", "sk8combo"],
)
def test_unseen_cards_change_the_picture_of_the_state_and_not_of_the_view(rules, position):
    states = [rules.position(position, seed=seed) for seed in range(5)]
    assert len({state._repr_svg_() for state in states}) == 5
    assert len({rules.view(state, 0)._repr_svg_() for state in states}) == 1
    assert len({rules.view(state, None)._repr_svg_() for state in states}) == 1


def test_a_view_shows_the_cards_that_its_seat_knows():
    state = sk8combo.position(
        "p1: goat ollie ? ? ? \n p1 knows: p1:1 \n drawn: kickflip \n pile: manual hardflip", seed=0
    )
    names = ("G.O.A.T.", "Ollie", "Kickflip", "Hardflip")
    pictures = [sk8combo.view(state, 0), sk8combo.view(state, 0, recall=False), sk8combo.view(state, 1)]
    assert [[name for name in names if name in words(picture)] for picture in [state, *pictures]] == [
        ["G.O.A.T.", "Ollie", "Kickflip", "Hardflip"],
        ["G.O.A.T.", "Kickflip", "Hardflip"],
        ["Kickflip", "Hardflip"],
        ["Hardflip"],
    ]


def test_the_hooks_of_a_combo_view_give_its_cards_and_no_others():
    for state in stages(combo):
        for seen in (combo.view(state, 0), combo.view(state, None)):
            root = parsed(seen)
            line = {int(slot.get("data-position")): cards_in(slot) for slot in hooked(root, "slot")}
            assert line == {at: [card] for at, card in enumerate(seen.line)}
            hands = {int(hand.get("data-seat")): cards_in(hand) for hand in hooked(root, "hand")}
            sizes = enumerate(seen.hand_sizes)
            assert hands == {seat: [*seen.hand] if seat == seen.seat else [None] * size for seat, size in sizes}
            assert len(cards_in(root)) == len(seen.line) + sum(seen.hand_sizes)


def test_the_hooks_of_a_sk8combo_view_give_its_cards_and_no_others():
    for state in stages(sk8combo):
        for seen in (sk8combo.view(state, 0), sk8combo.view(state, 1, recall=False), sk8combo.view(state, None)):
            root, rows = parsed(seen), [[] for _ in range(seen.players)]
            for slot in hooked(root, "slot"):
                rows[int(slot.get("data-seat"))].insert(int(slot.get("data-slot")), (cards_in(slot) or [None])[0])
            assert rows == [[*row] for row in seen.rows]
            known = [*(card for row in seen.rows for card in row), *seen.pile[-1:], seen.drawn, *seen.hand]
            assert [*filter(None, cards_in(root))] == [*filter(None, known)]
            assert slots_of(root, "deck", "data-size") == [seen.deck_size]


@GAMES
def test_all_backs_are_alike(rules):
    state = combo.new_game(3, seed=1) if rules is combo else sk8combo.position("players: 3", seed=0)
    backs = hooked(rules.view(state, 0), "face-down")
    assert len(backs) > 10
    assert len({b"".join(map(ElementTree.tostring, back)) for back in backs}) == 1
    assert {key for back in backs for key in back.attrib} <= {"class", "transform"}


def test_shape_alone_or_colour_alone_tells_the_cards_of_combo_apart():
    def look(card, *keys):
        symbols = [part for part in parsed(svg(card)).iter() if part.tag[-4:] in ("ygon", "rcle")]
        return tuple(part.get(key) for part in symbols for key in keys)

    assert len({look(card, "points", "cy") for card in combo.Card}) == len(combo.Card)
    assert len({look(card, "fill") for card in combo.Card}) == len(combo.Card)


def test_a_single_card_is_drawn_with_its_name():
    edition = attrs.evolve(sk8combo.HOUSE, tricks=[sk8combo.Trick("Darkslide", 40, value=77)], combos=())
    assert (cards_in(svg("HC")), parsed(svg("HC"))[0].text) == (["HC"], "Hexagon over circle")
    assert (cards_in(svg("smith-grind")), words(svg("smith-grind"))) == (["smith-grind"], "Smith Grind 9")
    assert words(svg("darkslide", edition=edition)) == "Darkslide 77"
    assert all(cards_in(svg(card)) == [card] for card in sk8combo.HOUSE.cards)


def test_a_plain_row_is_drawn_as_it_lies():
    row = ["ollie", None, "goat", "wipeout", None]
    assert cards_in(svg(row)) == row
    assert sk8combo.HOUSE.label in words(svg(row))


@pytest.mark.parametrize(
    ("value", "edition", "message"),
    [
        ("HX", None, "'HX' is not a card of Combo"),
        (["H", "Q"], None, "'Q' is not a card of Combo"),
        ("olie", None, "'olie' is not a card of this edition; did you mean 'ollie'"),
        ("", None, "'' is not a card of this edition"),
        (["ollie", "H"], None, "'H' is not a card of this edition"),
        (["ollie"] * 6, None, "the number of cards in a row .* 6"),
        ([], sk8combo.HOUSE, "the number of cards in a row .* 0"),
        ("ollie", "House", "edition must be of type"),
    ],
)
def test_bad_cards_are_refused_by_name(value, edition, message):
    with pytest.raises(InvalidArgument, match=message):
        svg(value, edition=edition)


def test_a_chain_is_joined_and_a_near_miss_is_crossed_where_it_breaks():
    chain, miss = combo.parse_line("T HC H SH W HT"), combo.parse_line("CH HS H W HT")
    assert "The five cards at positions 2 to 6 all show a hexagon." in words(chain)
    assert "Positions 1 and 2 show the hexagon in different lanes" in words(miss)
    assert {"top", "bottom"} <= set(words(chain).split())
    assert [slots_of(line, "in-chain", "data-position") for line in (chain, miss)] == [[1, 2, 3, 4, 5], []]
    assert [len(hooked(chain, name)) for name in ("link", "break")] == [4, 0]
    assert [len(hooked(miss, name)) for name in ("link", "break")] == [3, 1]
    assert hooked(chain, "lane-change")


def test_the_one_lane_option_reaches_every_picture():
    options = combo.Options(chains_cross_lanes=False, stall_limit=1)
    state = combo.position("line: HC H SH W HT D T", options=options, seed=0)
    void = combo.apply(state, combo.Switch(5, 6)).last_round
    for value in (state, combo.view(state, 0), void, draw_line(state.line, cross_lanes=False)):
        assert "may not change lane" in words(value)


def test_a_line_longer_than_the_deck_is_drawn_whole():
    line = combo.parse_line("H C " * 10 + "W S S S S")
    assert (cards_in(line), slots_of(line, "in-chain", "data-position")) == ([*line], [20, 21, 22, 23, 24])


def test_a_scored_row_shows_its_working():
    score = sk8combo.score_row(sk8combo.parse_row("ollie ollie goat manual wipeout"))
    assert "G.O.A.T. 1 as Ollie Manual 0 dead ! Wipeout! 0 dead +15 for Three of a kind" in words(score)
    assert "Cards 3 + bonus 15 = total 18" in words(score)
    assert (slots_of(score, "in-combo"), slots_of(score, "dead")) == ([0, 1, 2], [3, 4])


def pictured(edition):
    """Each kind of value that draws itself, from a round in which the edition's first trick makes a combo."""
    first = edition.cards[0]
    rows = f"p1: {first}, {first}, goat, spy-drone, spy-drone \n p1 knows: p1:1 \n caller: p2 \n drawn: wipeout"
    state = sk8combo.position(rows, options=sk8combo.Options(edition=edition, round_limit=1), seed=0)
    over = sk8combo.apply(state, sk8combo.Discard())
    return [state, sk8combo.view(state, 0), over, over.last_round, over.last_round.readings[0]]


def test_the_house_edition_is_labelled_as_ours_and_no_other_is():
    other = attrs.evolve(sk8combo.HOUSE, name="Boxed", combos=[sk8combo.Combo("Trio", groups=[3], bonus=9)])
    assert all(sk8combo.HOUSE.label in words(value) for value in pictured(sk8combo.HOUSE))
    assert not any("House" in words(value) for value in pictured(other))


@pytest.mark.parametrize(
    "name",
    [
        "<script>a</script>",
        'A &amp; ]]> "B" <!--',
        "W" * 64,
        "Щёлкающий длинный кикфлип",
        "キック" * 10,
        "قفزة اللوح " * 2 + "قفزة",
    ],
    ids=["tag", "marks", "long", "cyrillic", "japanese", "arabic"],
)
def test_names_stay_text_and_fit(name):
    tricks = [sk8combo.Trick(name, 4), *sk8combo.HOUSE.tricks]
    edition = attrs.evolve(sk8combo.HOUSE, name=name, tricks=tricks, combos=[sk8combo.Combo(name, groups=[3], bonus=9)])
    for value in pictured(edition):
        assert "".join(name.split()) in "".join(words(value).split()).replace("\u2068", "").replace("\u2069", "")
        for space in parsed(value).findall(f".//{SVG}svg"):
            for line in space:
                ems = sum(1 if letter in "Wキック" else 0.3 for letter in line.text)  # no font is narrower
                assert ems * float(line.get("font-size")) <= float(space.get("width"))
                assert 0 < float(line.get("y")) < float(space.get("height"))


def test_a_stored_id_cannot_turn_the_text_round_it():
    slots = (sk8combo.SlotScore("a\u202eb", 1, False, "c\u202ed"),) * 5
    assert "\u202e" not in words(sk8combo.RowScore(5, 0, slots, ()))


def test_a_character_that_xml_forbids_is_replaced():
    slots = (sk8combo.SlotScore("a\x00\ud800b", 1, False, None),) * 5
    assert "a\ufffd\ufffdb" in words(sk8combo.RowScore(5, 0, slots, ()))


def test_the_games_load_no_drawing_code_until_asked():
    code = "import sys, cardrules.combo, cardrules.sk8combo; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "cardrules.combo.state" in loaded
    assert [name for name in loaded if name.endswith(("pictures", "card_art", "_io.svg"))] == []


def test_the_banner_of_the_readme_is_what_the_library_draws():
    assert banner.PICTURE.read_text(encoding="utf-8") == banner.banner(), "run `python -m tools.banner`"


def test_hexagons_are_blue_as_in_the_rulebook():
    (ink,) = {shape.get("fill") for shape in ElementTree.fromstring(svg(combo.Card.H)).iterfind(".//{*}polygon")}
    red, green, blue = bytes.fromhex(ink[1:])
    assert blue > green > red
