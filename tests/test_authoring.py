"""The base classes for another game. docs/rulesets.md has a game of one deal; this one has rounds and options."""

import json

import attrs
import pytest
from hypothesis import settings

from cardrules import IllegalAction, InvalidArgument, ParseError, Ruleset, Shuffle, shuffled, tables, testing
from cardrules.authoring import BaseRuleset, BaseState, BaseView, Told


@attrs.frozen
class Options:
    rounds: int = 3


@attrs.frozen
class Call:
    cards: tuple[str, ...]

    def __str__(self):
        return f"call {' '.join(self.cards)}"


@attrs.frozen
class Face:
    name: str


@attrs.frozen(kw_only=True)
class State(BaseState):
    options: Options
    top: str | None = None


@attrs.frozen(kw_only=True)
class View(BaseView):
    options: Options


class Bare(BaseRuleset):
    """In each round one player calls the top card of a new shuffle. The first call of a match may not be `c`."""

    name, players, deck, Options, State, View = "calls", range(2, 4), ("a", "b", "c"), Options, State, View
    actions = tuple(Call((card,)) for card in deck)

    def legal_actions(self, state):
        return super().legal_actions(state)[: 2 if state.round == 1 else 3]

    def deal(self, state, cards):
        return attrs.evolve(state, top=cards[0], to_act=(state.first + state.round - 1) % state.players)

    def play(self, state, action):
        scores = tuple(n + (seat == state.to_act and state.top in action.cards) for seat, n in enumerate(state.scores))
        state = attrs.evolve(state, scores=scores, to_act=None, top=None)
        if state.round < state.options.rounds:
            return attrs.evolve(state, round=state.round + 1, to_shuffle=self.deck)
        return attrs.evolve(state, winners=tuple(seat for seat, n in enumerate(scores) if n == max(scores)))

    def visible(self, state, seat):
        return {}

    def tell_deal(self, state, seat):
        return f"Round {state.round}."

    def tell_move(self, state, action, seat):
        yield f"It was {state.top}."


class Calls(Bare):
    def imagine(self, view, seed):
        return {"top": None if view.to_act is None else shuffled(self.deck, seed, 0)[0]}

    def features(self, view):
        return {"round": [view.round / view.options.rounds]}

    def card_faces(self, options):
        return {card: Face(card.upper()) for card in self.deck}


CALLS = Calls()


def test_a_game_of_several_shuffles_keeps_the_protocol():
    class Machine(testing.RulesetMachine):
        ruleset, options = CALLS, Options(rounds=4)
        secrets = False  # the last call tells a card that no view shows

    assert isinstance(CALLS, Ruleset)
    assert Machine.run(settings(max_examples=12, stateful_step_count=10))["refusal by turn"]


def test_a_move_is_told_and_then_the_shuffle_that_follows_it():
    state = CALLS.new_game(2, seed=1)
    told = (Told("calls", f"It was {shuffled('abc', 1, 0)[0]}."), Told("calls", "Round 2."))
    assert CALLS.events(state, Call(("a",)), None) == told
    assert CALLS.opening_events(state, 0) == (Told("calls", "Round 1."),)
    assert CALLS.opening_events(CALLS.new_game(2, manual_shuffles=True), 0) == ()


def test_notation_is_read_as_people_type_it():
    state = CALLS.new_game(2, manual_shuffles=True)
    assert CALLS.parse_action(state, "  CALL\u00a0 b ") == Call(("b",))
    assert CALLS.parse_action(state, "Shuffle c a b") == Shuffle(["c", "a", "b"])
    with pytest.raises(ParseError, match="did you mean 'call b'"):
        CALLS.parse_action(state, "cal b")
    with pytest.raises(IllegalAction, match="too many of c; too few of b"):
        CALLS.apply(state, Shuffle(["c", "a", "c"]))


@pytest.mark.parametrize(
    "damage", [{"game": "x"}, {"players": 4}, {"to_act": 2}, {"to_act": None}, {"scores": (0,)}, {"round": 0}], ids=str
)
def test_the_common_fields_are_checked(damage):
    with pytest.raises(InvalidArgument):
        CALLS.check_state(attrs.evolve(CALLS.new_game(2), **damage))


def test_what_was_left_out_is_named_when_it_is_needed():
    view = Bare().view(Bare().new_game(2), 0)
    with pytest.raises(InvalidArgument, match="calls has no `imagine`"):
        Bare().sample_state(view, 0)
    with pytest.raises(InvalidArgument, match="calls has no `features`"):
        Bare().features(view)


@pytest.mark.parametrize(("rules", "cards"), [(Bare(), {}), (CALLS, {card: {"name": card.upper()} for card in "abc"})])
def test_it_has_a_table(rules, cards):
    table = tables.Table.start(rules.new_game(2, seed=1), rulesets=[rules]).submit(0, "call a", at=0)
    table.update(1)["actions"][2]["cards"].clear()
    update = json.loads(json.dumps(table.update(1)))
    assert update["actions"][2] == {"id": 2, "text": "call c", "type": "call", "cards": ["c"]}
    assert [(event["move"], event["type"]) for event in update["events"]] == [(0, "told"), (1, "told"), (1, "told")]
    assert update["cards"] == cards
    assert tables.loads(tables.dumps(table), rulesets=iter([rules])) == table


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"players": 2}, "the players of calls must be a range"),
        ({"deck": (1, 2, 3)}, "each card in the deck of calls must be text with no space"),
        ({"legal_actions": lambda *_: [Call(("z",))]}, "'call z' is legal in calls, but is not among its actions"),
        ({"play": lambda _, state, action: attrs.evolve(state, to_act=None)}, "for a draw, make every seat a winner"),
    ],
)
def test_an_authors_slip_is_named(members, message):
    def play_a_move(rules):
        state = rules.new_game(2)
        rules.apply(state, rules.view(state, 0).legal_actions[0])

    with pytest.raises(InvalidArgument, match=message):
        play_a_move(type("Slipped", (Bare,), members)())


def test_a_list_of_actions_will_do_and_a_table_loses_no_field_of_an_event():
    @attrs.frozen
    class Said:
        game: str
        move: str
        text: str

    members = {"legal_actions": lambda self, _: [*self.actions], "tell_deal": lambda *_: [Said("calls", "go", "hi")]}
    rules = type("Talkative", (Bare,), members)()
    state = rules.new_game(2)
    assert rules.view(state, 0).legal_actions == Bare.actions
    (event,) = tables.Table.start(state, rulesets=[rules]).update(0)["events"]
    assert (event["move"], event["move_"], event["text_"]) == (0, "go", "hi")
