"""The machine finds leaks by default, and `twins` gives states that a seat cannot tell apart."""

import attrs
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cardrules import InvalidArgument, combo, shuffled, sk8combo, testing
from cardrules.authoring import BaseRuleset, BaseState, BaseView
from examples.house_rules import club, strict
from tests.oracles.games import altered

BRIEF = settings(max_examples=8, stateful_step_count=6, phases=[Phase.generate], database=None)


@attrs.frozen
class State(BaseState):
    cards: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()


@attrs.frozen
class View(BaseView):
    cards: tuple[str | None, ...]
    moves: tuple[str, ...]


class Kuhn(BaseRuleset):
    """Kuhn poker. The two cards are shown unless someone folds."""

    name, players, deck, actions, State, View = "kuhn", range(2, 3), ("1", "2", "3"), ("pass", "bet"), State, View

    def deal(self, state, cards):
        return attrs.evolve(state, cards=cards, to_act=state.first)

    def play(self, state, action):
        moves, rival = (*state.moves, action), 1 - state.to_act
        if len(moves) == 1 or moves == ("pass", "bet"):
            return attrs.evolve(state, moves=moves, to_act=rival)
        winner = rival if moves[-2:] == ("bet", "pass") else int(state.cards[1] > state.cards[0])
        return attrs.evolve(state, moves=moves, to_act=None, winners=(winner,))

    def visible(self, state, seat):
        shown = (0, 1) if state.is_over and state.moves[-2:] != ("bet", "pass") else (seat,)
        cards = tuple(card if place in shown else None for place, card in enumerate(state.cards))
        return {"cards": cards, "moves": state.moves}

    def tell_deal(self, state, seat):
        yield "The cards are dealt." if seat is None else f"You hold {state.cards[seat]}."

    def tell_move(self, state, action, seat):
        yield f"p{state.to_act + 1} chooses to {action}."
        if state.moves[-1:] == (action,):
            yield f"The cards are {state.cards[0]} and {state.cards[1]}."

    def imagine(self, view, seed):
        unseen = list(shuffled([card for card in self.deck if card not in view.cards], seed, 0))
        return {"cards": tuple(card or unseen.pop() for card in view.cards), "moves": view.moves}

    def features(self, view):
        return {"cards": [float(card in view.cards) for card in self.deck]}


class TellsABet(Kuhn):
    def tell_move(self, state, action, seat):
        yield f"A bet on {state.cards[state.to_act]}." if action == "bet" and not state.moves else "A move."


class TellsAFold(Kuhn):
    def tell_move(self, state, action, seat):
        yield f"It was {state.cards[state.to_act]}." if (*state.moves[-1:], action) == ("bet", "pass") else "A move."


class TellsTheSpare(Kuhn):
    def tell_deal(self, state, seat):
        yield f"The spare card is {state.cards[2]}." if seat == 1 else "The cards are dealt."


class HidesNothing(Kuhn):
    def visible(self, state, seat):
        return {"cards": state.cards, "moves": state.moves}


class HidesOnlyFromSpectators(Kuhn):
    def visible(self, state, seat):
        return super().visible(state, seat) if seat is None else {"cards": state.cards, "moves": state.moves}


def run(rules, base=testing.RulesetMachine, using=BRIEF, **members):
    return type("Machine", (base,), {"ruleset": rules} | members).run(using)


def test_kuhn_poker_passes():
    assert run(Kuhn(), using=settings(BRIEF, max_examples=30))["hidden card"]


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (TellsABet, "the events of 'bet' leak to"),
        (TellsAFold, "the events of 'pass' leak to"),
        (TellsTheSpare, "leak to p2: it is told .*The spare card"),
        (HidesNothing, "no view hid a card"),
        (HidesOnlyFromSpectators, "no view hid a card"),
    ],
)
def test_a_leak_is_found_unless_the_game_has_no_secrets(game, message):
    with pytest.raises(AssertionError, match=message):
        run(game(), using=settings(BRIEF, max_examples=2 if "no view" in message else 50), must_reach=())
    assert run(game(), secrets=False)["end of a match"]


def tells_the_first_seats_deal(state, action, seat):
    return combo.events(state, action, 0 if state.to_shuffle else seat)


def tells_a_drawn_card(state, action, seat):
    return sk8combo.events(state, action, state.to_act if action == sk8combo.Draw() else seat)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (altered(combo, events=tells_the_first_seats_deal), "the events of 'shuffle"),
        (altered(combo, opening_events=lambda state, seat: combo.opening_events(state, 0)), "the deal's events leak"),
        (altered(sk8combo, events=tells_a_drawn_card), "the events of 'draw' leak"),
    ],
)
def test_a_leak_planted_in_our_games_is_found(rules, message):
    with pytest.raises(AssertionError, match=message):
        run(rules, using=settings(BRIEF, max_examples=100))


@pytest.mark.parametrize(
    ("rules", "base", "options"),
    [
        (strict, testing.ComboMachine, combo.Options(stall_limit=3)),
        (club, testing.Sk8comboMachine, sk8combo.Options(round_limit=2)),
    ],
)
def test_the_machines_play_a_variant(rules, base, options):
    assert run(rules, base, options=options, must_reach=["end of a round"])["refusal"]


@pytest.mark.parametrize("rules", [combo, sk8combo, strict, club, Kuhn()], ids=lambda rules: rules.name)
@settings(max_examples=8)
@given(data=st.data())
def test_twins_differ_in_what_the_seat_cannot_see(rules, data):
    one, other, seat = data.draw(testing.twins(rules))
    assert rules.reseed(one, 1) != rules.reseed(other, 1)
    assert seat in range(one.players)
    assert None not in (one.seed, other.seed)
    for recall in (True, False):
        assert rules.view(one, seat, recall=recall) == rules.view(other, seat, recall=recall)


def test_two_player_combo_is_refused_as_it_has_no_twins():
    with pytest.raises(InvalidArgument, match="hides no card"):
        testing.twins(combo, players=2)


def test_twins_find_a_screen_that_leaks():
    @settings(BRIEF, max_examples=50)
    @given(testing.twins(club, phase="drawn"))
    def the_screen_is_the_same(twins):
        assert twins[0].drawn == twins[1].drawn

    with pytest.raises(AssertionError):
        the_screen_is_the_same()
