"""Combo's own `apply` and `legal_actions` are a plain statement of the rules, for 2 to 5 players and every option.

Counts, scores and positions are unbounded. The verbs on lines and hands and the chain checker are proved apart, so here
they are unknown functions, which may be given only positions of the line and cards of the hand. `apply` is proved up to
its call of `end_round`, which is proved by itself. The other stand-ins are `type`, for a term that is a whole number,
the seeded shuffle, the reading of a word as a card, and the test of whether a shuffle holds the deck.

Each proof's state lacks the fields that the proof says nothing about, so code that reads one fails.
"""

from collections import defaultdict
from functools import partial
from itertools import product
from types import SimpleNamespace

import pytest
import z3

from cardrules import IllegalAction, combo
from cardrules.combo import Play, Rotate, Shuffle, Switch, rounds, rules
from cardrules.combo import state as states
from cardrules.combo._fast.hands import pack_cards
from tests.proofs.python.symbolic import (
    Disproved,
    Term,
    choose,
    every,
    must,
    negated,
    plant,
    prove,
    raw,
    same,
    some,
    truth,
    whole,
)

SEATS = [(players, seat) for players in range(2, 6) for seat in range(players)]
LINE, LENGTH, IDLE, CARD, CROSS = whole("line"), whole("length"), whole("idle"), whole("card"), truth("cross")
LIMIT, TO_WIN, ROUND, STARTER, SEED = map(whole, ("limit", "to_win", "round", "starter", "seed"))
FIRST, SECOND, DECK = whole("first"), whole("second"), [whole(f"deck{at}") for at in range(18)]


def unknown(name, result, *arguments):
    """A function of which nothing is known. Lines, hands and cards are numbered in some way."""
    function = z3.Function(name, *(z3.BoolSort() if kind is bool else z3.IntSort() for kind in (*arguments, result)))
    return lambda *given: Term(function(*map(raw, given)))


holds, is_double, is_card = (
    unknown("holds", bool, int, int),
    unknown("double", bool, int, int),
    unknown("is", bool, int),
)
has_chain, switched = unknown("chain", bool, int, bool), unknown("switched", int, int, int, int)
with_left, with_right, rotated, without = (unknown(name, int, int, int) for name in ("left", "right", "turned", "less"))
upright, packed = unknown("upright", int, int), unknown("packed", int, int)


def in_line(position):
    return every([position >= 0, position < LENGTH]) if isinstance(position, Term) else False


class Menu:
    """A tuple of actions, as the test of whether it holds one. A part may be added only after the earlier parts."""

    def __init__(self, *parts):
        self.parts = parts

    def __add__(self, other):
        return Menu(*self.parts, *other.parts)

    def offers(self, action):
        assert [kind for kind, _ in self.parts] == [Play, Rotate, Switch][: len(self.parts)]
        return some(test(action) for kind, test in self.parts if type(action) is kind)


@pytest.fixture(autouse=True)
def stand_ins(monkeypatch):
    def on_positions(verb):
        def checked(line, *positions):
            must(
                every([line == LINE, *map(in_line, positions), *(positions[0] < at for at in positions[1:])]), "a verb"
            )
            return verb(line, *positions)

        return checked

    def without_card(hands, seat, card):
        must(holds(hands[seat], card), "without_card")
        return tuple(without(hand, card) if owner == seat else hand for owner, hand in enumerate(hands))

    class Switches:
        def __getitem__(self, length):
            must(length == LENGTH, "the switches")
            return Menu((Switch, lambda a: in_line(a.first) and in_line(a.second) and a.first < a.second))

    for name, stand_in in {
        "type": lambda value: int if isinstance(value, Term) else type(value),
        "holds": holds,
        "holds_chain": has_chain,
        "with_left": with_left,
        "with_right": with_right,
        "without_card": without_card,
        "is_double": on_positions(is_double),
        "rotated": on_positions(rotated),
        "switched": on_positions(switched),
        "end_round": lambda state, winner: SimpleNamespace(state=state, winner=winner),
        "plays_from": lambda hand: Menu((Play, lambda a: a.end in ("left", "right") and holds(hand, a.card))),
        "rotations_of_doubles": lambda line: Menu(
            (Rotate, lambda a: in_line(a.position) and is_double(line, a.position))
        ),
        "SWITCHES_AMONG": Switches(),
    }.items():
        monkeypatch.setattr(rules, name, stand_in, raising=name != "type")
    monkeypatch.setattr(states, "unpack_line", lambda line: AnyCard())  # for the words of a refusal


class AnyCard:
    def __getitem__(self, position):
        return "a card"


def state_of(match, mover):
    return states.State(match, mover, LINE, LENGTH, tuple(whole(f"hand{seat}") for seat in range(match.players)), IDLE)


def outcome(state, action):
    try:
        return rules.apply(state, action)
    except IllegalAction as refusal:
        return refusal.rule


def must_refuse_by_the_lowest(broken, found):
    """`broken` says when each rule forbids the action. Returns whether the action was accepted."""
    ids = sorted(broken)
    earlier = ids[: ids.index(found)] if isinstance(found, str) and found in ids else ids
    must(negated(some(broken[rule] for rule in earlier)), "a lower rule forbids it, or it is not refused")
    if isinstance(found, str):
        must(broken.get(found, False), f"{found} does not forbid it")
    return not isinstance(found, str)


def all_same(found, wanted):
    return every(same(*pair) for pair in zip(found, wanted, strict=True))


def forbidding(state, action):
    first_turn = state.players > LENGTH
    match action:
        case Play(card, end):
            return {"C4.1": negated(holds(state._hands[state.to_act], card)), "C4.2": end not in ("left", "right")}
        case Rotate(at):
            single = isinstance(at, Term) and negated(is_double(LINE, at))
            return {"C3.5": first_turn, "C5.1": negated(in_line(at)), "C5.2": single}
        case Switch(one, other) if isinstance(one, Term) and isinstance(other, Term):
            two = every([in_line(one), in_line(other), one != other])
            return {"C3.5": first_turn, "C6.1": negated(two), "C6.3": one > other}
        case Switch():
            return {"C3.5": first_turn, "C6.1": True}
    return {"C3.2" if isinstance(action, Shuffle) else "C3.4": True}


def check_a_turn(state, action):
    found, mover, limit = outcome(state, action), state.to_act, state.options.stall_limit
    accepted = must_refuse_by_the_lowest(forbidding(state, action), found)
    must(same(rules.legal_actions(state).offers(action), accepted), "legal_actions")
    if not accepted:
        return
    hands, length, idle = list(state._hands), LENGTH, 0 if limit is None else IDLE + 1  # C8.7
    if isinstance(action, Play):
        line = (with_left if action.end == "left" else with_right)(LINE, CARD)  # C4.2
        hands[mover], length, idle = without(hands[mover], CARD), LENGTH + 1, 0  # C4.1
    else:
        line = rotated(LINE, FIRST) if isinstance(action, Rotate) else switched(LINE, FIRST, SECOND)  # C5.1, C6.1
    ended = isinstance(found, SimpleNamespace)
    after, won, stalled = found.state if ended else found, has_chain(line, CROSS), limit is not None and limit == idle
    must(all_same([after._line, after._length, after.idle, *after._hands], [line, length, idle, *hands]), "the move")
    must(same(after._match is state._match and after.to_act == (mover + 1) % state.players, True), "the turn")  # C3.4
    must(same(ended, some([won, stalled])), "whether the round ends")  # C8.1, C8.6, C8.7
    if ended:
        must(choose(won, found.winner == mover, found.winner is None), "who wins the round")  # C8.2


def prove_the_turns(players, mover):
    plays = [Play(CARD, end) for end in ("left", "right", "middle", None)]
    wrong = [Rotate(0.5), Switch(FIRST, None), Switch("1", SECOND), Shuffle(combo.DECK), "rotate 1"]
    paths = 0
    for limit, action in product([None, LIMIT], [*plays, Rotate(FIRST), Switch(FIRST, SECOND), *wrong]):
        options = SimpleNamespace(chains_cross_lanes=CROSS, stall_limit=limit)
        state = state_of(SimpleNamespace(players=players, options=options), mover)
        facts = LENGTH >= 0, IDLE >= 0, (1 if limit is None else limit) > IDLE
        paths += prove(partial(check_a_turn, state, action), *facts)
    return paths


@pytest.mark.parametrize(("players", "mover"), SEATS)
def test_every_move_and_refusal_of_a_turn(players, mover):
    assert prove_the_turns(players, mover) > 80


def check_the_deal(after, deck, starter, players):
    """A hand is the sum of its packed cards."""
    hands, size = defaultdict(int), {2: 9, 3: 6, 4: 4, 5: 3}[players]  # C2.1
    for at, card in enumerate(deck[: size * players]):
        hands[(starter.__index__() + at) % players] += card  # C2.3
    must(all_same([after.to_act, *after._hands], [starter, *map(hands.get, range(players))]), "the deal")
    assert (after._line, after._length, after.idle) == (0, 0, 0)


def check_the_end(state, winner, asked):
    asked.clear()
    after, players, how = rounds.end_round(state, winner), state.players, state.options.next_starter
    scores = [score + 1 if seat == winner else score for seat, score in enumerate(state.scores)]  # C8.1, C9.2
    must(all_same([*after.scores, after._match.last.line], [*scores, LINE]), "the scores")
    assert (after._match.last.winner, after.options, after.seed) == (winner, state.options, state.seed)
    must(all_same([after.players, after.idle], [players, 0]), "the players and the idle turns")
    must(same(after.is_over, winner is not None and scores[winner] == TO_WIN), "whether the match ends")  # C9.1, C9.3
    if after.is_over:
        assert (after.winners, after.to_act) == ((winner,), None)
        must(all_same([after.round, after.starter], [ROUND, STARTER]), "the last round")
        must(all_same([after._line, after._length, *after._hands], [LINE, LENGTH, *state._hands]), "the last cards")
        return
    starter = choose(players - 1 == STARTER, 0, STARTER + 1)  # C8.4
    if how == "same" or (how == "winner" and winner is not None):
        starter = STARTER if how == "same" else winner  # C8.8, C8.5
    must(all_same([after.round, after.starter], [ROUND + 1, starter]), "the next round")  # C8.3
    if state.seed is None:
        assert (after.to_act, after.to_shuffle, asked) == (None, combo.DECK, [])
        assert (after._line, after._length, after._hands) == (0, 0, (0,) * players)
    else:
        must(len(asked) == 1, "one shuffle is made")
        [(deck, *numbers)] = asked
        assert deck == pack_cards(combo.DECK)
        must(all_same(numbers, [SEED, ROUND]), "the seed and the shuffle's number")
        check_the_deal(after, DECK, starter, players)


def prove_the_ends(monkeypatch, players):
    """Nothing is assumed of the mover, the cards or the count of idle turns, so `apply` may pass any."""
    asked, scores = [], tuple(whole(f"score{seat}") for seat in range(players))
    monkeypatch.setattr(rounds, "shuffled", lambda *arguments: asked.append(arguments) or DECK)
    facts = STARTER >= 0, players > STARTER, *(score < TO_WIN for score in scores)
    for winner, how, seed in product([None, *range(players)], ["clockwise", "winner", "same"], [None, SEED]):
        options = SimpleNamespace(rounds_to_win=TO_WIN, next_starter=how)
        match = states.Match(players, options, seed, ROUND, STARTER, scores, last=object())
        prove(partial(check_the_end, state_of(match, whole("mover")), winner, asked), *facts)


@pytest.mark.parametrize("players", range(2, 6))
def test_the_end_of_a_round_and_of_the_match(monkeypatch, players):
    prove_the_ends(monkeypatch, players)


def prove_the_shuffles(monkeypatch, players):
    differs, cards = truth("differs"), [*map(upright, DECK)]

    def difference(given, wanted):
        must(every([all_same(given, cards), wanted is combo.DECK]), "what is compared")
        return differs

    monkeypatch.setattr(rounds, "is_card", is_card)
    monkeypatch.setattr(rounds, "Card", lambda card: SimpleNamespace(upright=upright(card)))
    monkeypatch.setattr(rounds, "difference", difference)
    monkeypatch.setattr(rounds, "pack_cards", lambda cards: tuple(map(packed, cards)))

    def check(state, action):
        wrong_cards = some([differs, negated(every(map(is_card, DECK)))])
        broken = {"C3.1": bool(state.winners), "C3.2": not isinstance(action, Shuffle), "C3.3": wrong_cards}
        assert rules.legal_actions(state) == ()
        if must_refuse_by_the_lowest(broken, found := outcome(state, action)):
            assert found._match is state._match
            check_the_deal(found, [*map(packed, cards)], STARTER, players)

    actions = Shuffle(DECK), Play(CARD, "left"), Rotate(FIRST), Switch(FIRST, SECOND), None
    for winners, action in product([(), *((seat,) for seat in range(players))], actions):
        state = state_of(SimpleNamespace(players=players, starter=STARTER, winners=winners), None)
        prove(partial(check, state, action), STARTER >= 0, players > STARTER)


@pytest.mark.parametrize("players", range(2, 6))
def test_every_action_while_no_seat_is_to_move(monkeypatch, players):
    prove_the_shuffles(monkeypatch, players)


@pytest.mark.parametrize(
    ("module", "function", "old", "new"),
    [
        (rules, "_is_first_turn", "<", "<="),
        (rules, "_switch", "0 <= second", "-1 <= second"),
        (rules, "_rotate", '"C5.1"', '"C5.2"'),
        (rules, "_end_turn", "played or ", ""),
        (rules, "_end_turn", "if holds_chain", "if idle != options.stall_limit and holds_chain"),
        (rules, "legal_actions", "if _is_first_turn(state)", "if state._length < 2"),
        (rounds, "match_winners", "if options.rounds_to_win in scores", "if 3 == options.rounds_to_win in scores"),
        (rounds, "_next_starter", "(match.starter + 1)", "(match.starter + 2)"),
        (rounds, "_start_round", "match.seed is None", "not match.seed"),
        (rounds, "end_round", ", idle=0", ""),
        (rounds, "_deal", "seat - starter", "seat + starter"),
    ],
)
def test_a_planted_fault_is_disproved(monkeypatch, module, function, old, new):
    plant(monkeypatch, module, function, old, new)
    with pytest.raises(Disproved):
        prove_the_turns(3, 2) if module is rules else prove_the_ends(monkeypatch, 3)


@pytest.mark.parametrize(("old", "new"), [(".upright", ".upright + 1"), ('"C3.1"', '"C3.2"')])
def test_a_planted_fault_in_a_shuffle_is_disproved(monkeypatch, old, new):
    plant(monkeypatch, rounds, "apply_shuffle", old, new)
    monkeypatch.setattr(rules, "apply_shuffle", rounds.apply_shuffle)
    with pytest.raises(Disproved):
        prove_the_shuffles(monkeypatch, 3)
