"""z3 proves that the chain checker which `apply` and `has_chain` call is section 7 of the rules, on every line."""

from itertools import pairwise
from random import Random

import pytest
import z3

from cardrules import combo
from cardrules.combo import rules
from cardrules.combo._fast import lines

FACES = list(combo.Card)
LONGEST = 18
BITS = lines.WIDTH * LONGEST + 8  # z3 shifts the sign bit in from the left, so the top bits must stay clear
LANES = {"top": 0, "bottom": -1}


def shows(face: str, lane: str, symbol: str) -> bool:
    """C7.2 and C7.3, from the card's notation alone."""
    return face == "W" or face[LANES[lane]] == symbol


def plain_chain(cards: list[z3.BitVecRef], cross_lanes: bool) -> z3.BoolRef:
    """C7.1 and C7.3 to C7.5, for cards given as indices into `FACES`."""
    shown = {
        (position, lane, symbol): z3.Or([card == n for n, face in enumerate(FACES) if shows(face, lane, symbol)])
        for position, card in enumerate(cards)
        for lane in LANES
        for symbol in "HCSTD"
    }

    def connect(left: int, lanes: list[str], symbol: str) -> z3.BoolRef:
        return z3.Or([z3.And(shown[left, lane, symbol], shown[left + 1, lane, symbol]) for lane in lanes])

    return z3.Or(
        [
            z3.And([connect(left, lanes, symbol) for left in range(start, start + 4)])
            for start in range(len(cards) - 4)
            for symbol in "HCSTD"
            for lanes in ([["top", "bottom"]] if cross_lanes else [["top"], ["bottom"]])
        ]
    )


def encoded(position: int, card: z3.BitVecRef) -> z3.BitVecRef:
    """The library's own table of card bits, looked up at a symbolic index."""
    bits = z3.BitVecVal(0, BITS)
    for index, face in enumerate(FACES):
        bits = z3.If(card == index, z3.BitVecVal(lines._AT[position][face], BITS), bits)
    return bits


def refuse_to_branch(_):
    raise TypeError("the checker branches on the line, so running it on symbols would prove nothing")


def counterexample(checker, length: int, cross_lanes: bool) -> list[combo.Card] | None:
    """A line of this length that the checker gets wrong. The real `pack_line` and the checker both run on symbols."""
    cards = [z3.BitVec(f"card{position}", 5) for position in range(length)]
    tables = [{position: encoded(position, card)} for position, card in enumerate(cards)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lines, "_AT", tables)
        patch.setattr(z3.AstRef, "__bool__", refuse_to_branch)
        found = checker(lines.pack_line(range(length)), cross_lanes)
    solver = z3.SolverFor("QF_BV")
    solver.set(timeout=120_000)
    solver.add([z3.ULT(card, len(FACES)) for card in cards])
    solver.add(z3.Xor(found != 0, plain_chain(cards, cross_lanes)))
    verdict = solver.check()
    if verdict == z3.unsat:
        return None
    assert verdict == z3.sat, solver.reason_unknown()
    return [FACES[solver.model().eval(card, model_completion=True).as_long()] for card in cards]


@pytest.mark.parametrize("cross_lanes", [True, False])
def test_the_checker_is_the_plain_definition(cross_lanes):
    assert len(FACES) == 26
    assert lines.pack_line([combo.Card.W] * LONGEST).bit_length() < BITS
    for length in range(LONGEST + 1):
        assert counterexample(rules.holds_chain, length, cross_lanes) is None


@pytest.mark.parametrize(
    "wrong",
    [
        pytest.param(lambda line, cross: rules.holds_chain(line, not cross), id="the other reading"),
        pytest.param(lambda line, cross: rules.holds_chain(line & 2 ** (17 * lines.WIDTH) - 1, cross), id="17 cards"),
    ],
)
@pytest.mark.parametrize("cross_lanes", [True, False])
def test_a_wrong_checker_gives_a_real_counterexample(wrong, cross_lanes):
    line = counterexample(wrong, LONGEST, cross_lanes)
    assert line is not None
    assert bool(wrong(lines.pack_line(line), cross_lanes)) != bool(combo.find_chain(line, cross_lanes=cross_lanes))


def test_a_checker_that_branches_is_not_proved():
    with pytest.raises(TypeError, match="branches"):
        counterexample(lambda line, cross: 1 if line == 0 else rules.holds_chain(line, cross), 5, True)


@pytest.mark.parametrize("cross_lanes", [True, False])
def test_apply_asks_that_checker_about_the_packed_line_and_obeys_it(monkeypatch, cross_lanes):
    rng, asked = Random(0), []

    def on_the_300th_turn(line, cross):
        asked.append((line, cross))
        return len(asked) == 300

    monkeypatch.setattr(rules, "holds_chain", on_the_300th_turn)
    state = combo.new_game(2, seed=0, options=combo.Options(chains_cross_lanes=cross_lanes, rounds_to_win=1))
    chains_passed_over = 0
    for turn in range(300):
        assert not state.is_over
        chains_passed_over += combo.has_chain(state.line, cross_lanes=cross_lanes)
        state = combo.apply(state, rng.choice(combo.legal_actions(state)))
        assert asked[turn:] == [(lines.pack_line(state.line), cross_lanes)]
    assert state.is_over
    assert chains_passed_over


@pytest.mark.parametrize("cross_lanes", [True, False])
def test_find_chain_agrees_with_the_proved_checker_and_shows_true_lanes(cross_lanes):
    rng, chains = Random(0), 0
    for _ in range(20_000):
        line = rng.choices([*FACES, *"WWWWWHHHCCC"], k=rng.randint(0, LONGEST))
        chain = combo.find_chain(line, cross_lanes=cross_lanes)
        assert (chain is not None) == combo.has_chain(line, cross_lanes=cross_lanes)
        if chain is not None:
            chains += 1
            assert cross_lanes or len(set(chain.lanes)) == 1
            for joint, lane in zip(pairwise(line[chain.start : chain.start + 5]), chain.lanes, strict=True):
                assert all(shows(card, lane, chain.symbol) for card in joint)
    assert chains > 1_000
