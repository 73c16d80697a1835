"""The library against the model on every state and action of a small SK8COMBO: two players, twelve cards, one round."""

from collections import Counter, deque
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice, permutations
from operator import attrgetter

import attrs
import pytest

from cardrules import IllegalAction, Shuffle, sk8combo
from cardrules.conformance.library import position, seen, setup_of
from cardrules.conformance.process import running
from tools.vectors.lean import PROJECT, lake

CARDS = 12
SPECIALS = ("spy-drone", "switch-up", "wipeout", "goat")
NEVER_LEGAL = (sk8combo.Swap(5), sk8combo.Peek(2, 0), sk8combo.Switch(0, 0, 0, 1), Shuffle(["ollie"] * 3))
AT_ONCE = 50  # states in one request, whose answer must fit in the longest line that a port may print

# With the count of turns, these are all that the model says of a state.
fields_of = attrgetter(
    *("phase", "to_act", "caller", "rows", "hands", "drawn", "pile", "deck", "to_shuffle"),
    *("round", "dealer", "scores", "winners", "last_round"),
)


def new_game(deck, combo, **options):
    copies = Counter(deck)
    edition = attrs.evolve(
        sk8combo.HOUSE,
        tricks=[sk8combo.Trick(card.title(), copies=copies[card]) for card in copies if card not in SPECIALS],
        specials=sk8combo.Specials(**{card.replace("-", "_"): copies[card] for card in SPECIALS}),
        combos=[sk8combo.Combo("The combo", bonus=15, cards=[card.title() for card in combo], placement="ordered")],
        max_players=2,
    )
    options = sk8combo.Options(edition=edition, round_limit=1, **options)
    return sk8combo.new_game(2, options=options, manual_shuffles=True)


def every_shuffle(state):
    """Every order of the cards that await a shuffle. Only Ollies have more than one copy."""
    cards = state.to_shuffle
    others = [card for card in cards if card != "ollie"]
    layouts = (dict(zip(places, others, strict=True)) for places in permutations(range(len(cards)), len(others)))
    return [Shuffle([layout.get(place, "ollie") for place in range(len(cards))]) for layout in layouts if cards]


def moves_of(path):
    """A path is `None`, or a shorter path and one more action."""
    return [] if path is None else [*moves_of(path[0]), str(path[1])]


def must_agree(library, model, path):
    """The model lists actions in an order of its own."""
    if isinstance(model, dict) and "legal" in model:
        model["legal"].sort()
    elif isinstance(model, dict):
        model["view"]["legal_actions"].sort()
        model["without_recall"]["legal_actions"].sort()
    assert library == model, f"they differ after: {'; '.join(moves_of(path))}"


class Search:
    """The library's side of `Explore.lean`. It numbers the states in the same order, and gives outcomes in that form.

    A round can go on for ever. So of the states that differ only by whole laps of turns, or in what the model's state
    lacks (who has seen what, and the count of reshuffles), only the first that is found is played on from.
    """

    def __init__(self, actions_in):
        self.actions_in = actions_in
        self.numbers = {}
        self.waiting = deque()
        self.outcomes = Counter()

    def reached(self, state, path):
        likeness = fields_of(state), state.turns % 2
        if (number := self.numbers.get(likeness)) is not None:
            return [number, state.turns]
        number = self.numbers[likeness] = len(self.numbers)
        self.waiting.append((number, state, path, self.actions_in(state)))
        self.waiting.extend((number, state, path, [shuffle]) for shuffle in every_shuffle(state))
        return position(state)

    def compare(self, state, path, actions, answers):
        for action, answer in zip(actions, answers, strict=True):
            try:
                after = sk8combo.apply(state, action)
            except IllegalAction as refusal:
                outcome = refusal.rule
            else:
                outcome = self.reached(after, (path, action))
            if outcome != answer:
                must_agree(outcome, answer, (path, action))
        self.outcomes.update([answer if type(answer) is str else "accepted" for answer in answers])


def compare_play(specials, refusals=True):
    """From every deal, compare every action in every state, or only the legal ones. Five Ollies are the combo."""
    start = new_game([*specials, *["ollie"] * (CARDS - len(specials))], combo=["ollie"] * 5)
    table = [*sk8combo.action_table(start), *NEVER_LEGAL]
    search = Search((lambda state: table) if refusals else sk8combo.legal_actions)

    def pairs(number, actions):
        return [[number, None]] if actions is table else [[number, str(action)] for action in actions]

    lake("build", "--wfail", "explore")
    with running([PROJECT / ".lake" / "build" / "bin" / "explore"]) as model, ThreadPoolExecutor(1) as asker:
        must_agree(search.reached(start, None), model(setup_of(start) | {"actions": [*map(str, table)]}), None)
        asked = deque()
        while search.waiting or asked:
            while search.waiting and len(asked) < 3:  # the model works ahead while the library catches up
                batch = [search.waiting.popleft() for _ in range(min(AT_ONCE, len(search.waiting)))]
                request = {"try": [pair for number, _, _, actions in batch for pair in pairs(number, actions)]}
                asked.append((batch, asker.submit(model, request)))
            batch, answer = asked.popleft()
            answers = chain.from_iterable(answer.result()["outcomes"])
            for _, state, path, actions in batch:
                search.compare(state, path, actions, [*islice(answers, len(actions))])
    return len(search.numbers), search.outcomes


def compare_what_is_seen(model, deal, turn_limit):
    """Compare each viewer's events and views after every move of a short round, dealt so and anchored in slot 3.

    Only equal states are taken for one. It counts the moves, and collects the kinds of event.
    """
    start = new_game(deal.split(), combo=["ollie", "manual"], turn_limit=turn_limit)
    found, moves, kinds = {start}, 0, set()

    def actions_in(state):
        if state.phase == "anchor":
            return [sk8combo.Anchor(state.hand[0], 2)]
        return [Shuffle(deal.split())] if state is start else every_shuffle(state) or sk8combo.legal_actions(state)

    def explore(before, so_far, depth):
        nonlocal moves
        assert model({"save": depth}) == {}
        for action in actions_in(before):
            path, after, moves = (so_far, action), sk8combo.apply(before, action), moves + 1
            assert model({"load": depth}) == {}
            must_agree(position(after), model(str(action)), path)
            for viewer in (0, 1, None):
                told = seen(before, str(action), after, viewer)
                must_agree(told, model({"seat": viewer}), path)
                kinds.update(event["type"] for event in told["events"])
            if after not in found:
                found.add(after)
                explore(after, path, depth + 1)

    must_agree(position(start), model(setup_of(start)), None)
    explore(start, None, 0)
    return moves, kinds


def test_every_state_and_legal_action_with_all_four_specials():
    """To try the illegal actions too would take three times as long, so the next test does that with fewer states."""
    states, outcomes = compare_play(SPECIALS, refusals=False)
    print(f"{states:,} states and {outcomes['accepted']:,} moves agree")
    assert (states, [*outcomes]) == (300_961, ["accepted"])


def test_every_state_and_every_refusal_without_the_goat():
    states, outcomes = compare_play(["spy-drone", "switch-up", "wipeout"])
    moves = outcomes.pop("accepted")
    print(f"{states:,} states, {moves:,} moves and {outcomes.total():,} refusals agree")
    assert states == 33_441
    rules = "S2.1 S2.2 S2.3 S2.5 S3.3 S3.4 S4.2 S4.3 S4.4 S4.5 S5.1 S5.2 S5.4 S5.5 S6.1 S6.2"
    assert sorted(outcomes) == rules.split()


def test_events_and_views_after_every_move_of_two_short_rounds(model):
    """In the first, each row holds a card that fires. In the second, a Spy Drone is the deck's last card."""
    first = "ollie kickflip manual heelflip boardslide hardflip spy-drone switch-up nosegrind impossible goat wipeout"
    second = "ollie kickflip manual heelflip boardslide spy-drone hardflip ollie nosegrind impossible goat wipeout"
    moves, kinds = zip(compare_what_is_seen(model, first, 2), compare_what_is_seen(model, second, 3), strict=True)
    assert sum(moves) == 5_733
    assert len(set.union(*kinds)) == len(sk8combo.event_types)


@pytest.mark.parametrize(
    ("asked", "made", "refusals"),
    [(sk8combo.Take(4), sk8combo.Take(3), False), (sk8combo.Drop(), sk8combo.Skip(), True)],
    ids=["a wrong move", "a wrong refusal"],
)
def test_a_fault_in_the_last_turn_is_found(monkeypatch, asked, made, refusals):
    right = sk8combo.apply

    def wrong(state, action):
        return right(state, made if action == asked and state.caller == 1 else action)

    monkeypatch.setattr(sk8combo, "apply", wrong)
    with pytest.raises(AssertionError, match=rf"they differ after: shuffle .*; drop; {asked}\n"):
        compare_play(["goat"], refusals)


def test_a_wrong_count_of_turns_is_found_in_a_state_that_is_not_new(monkeypatch):
    right = sk8combo.apply

    def wrong(state, action):
        after = right(state, action)
        return attrs.evolve(after, turns=after.turns + 2) if action == sk8combo.Take(4) else after

    monkeypatch.setattr(sk8combo, "apply", wrong)
    with pytest.raises(AssertionError, match=r"they differ after: .*; take 5\nassert \[\d+, 4\] == \[\d+, 2\]"):
        compare_play([])


def test_a_view_that_remembers_without_recall_is_found(monkeypatch, model):
    right = sk8combo.view

    def wrong(state, seat, recall=True):
        return attrs.evolve(right(state, seat, recall=recall), rows=right(state, seat).rows)

    monkeypatch.setattr(sk8combo, "view", wrong)
    with pytest.raises(AssertionError, match=r"they differ after: shuffle .*; anchor ollie 3\n"):
        compare_what_is_seen(model, "ollie manual " * 6, 1)
