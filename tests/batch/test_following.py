"""A batch is held to the single game, move for move: states, masks and observations."""

from collections import Counter

import attrs
import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardrules import combo, sk8combo, testing
from cardrules.sk8combo import Combo, Edition, Specials, Trick
from tests.batch.twins import MANY, PARK, assert_holds, assert_sees, flat, follow, largest_edition, played
from tests.oracles.games import both_games, games

GOALS = {
    combo: {
        "void": lambda state: state.last_round and state.last_round.winner is None,
        "full line": lambda state: len(state.line) == 18,
        "same starter": lambda state: state.round > 1 and state.options.next_starter == "same",
    },
    sk8combo: {
        "peeked": lambda state: state.peeked,
        "second reshuffle": lambda state: state._match.reshuffles > 1,
        "no caller": lambda state: state.last_round and state.last_round.caller is None,
        "combo": lambda state: state.last_round and state.last_round.readings[0].combos,
    },
}
TIGHT = Edition(  # two cards are left once three rows are dealt
    name="Tight",
    min_players=2,
    max_players=3,
    target=200,
    tricks=[Trick("Ollie", 6), Trick("Manual", 6)],
    specials=Specials(spy_drone=2, switch_up=2, goat=1),
    combos=[Combo("Pair", groups=[2], bonus=5)],
)
AIMED = {  # for two players, three, four and five. Between them they reach the goals.
    combo: [
        combo.Options(chains_cross_lanes=False),
        combo.Options(stall_limit=2, next_starter="same"),
        combo.Options(rounds_to_win=1),
        combo.Options(stall_limit=9, next_starter="winner"),
    ],
    sk8combo: [
        sk8combo.Options(edition=TIGHT, drop_compares="cards", failed_drop_keeps_bonus=True),
        sk8combo.Options(edition=TIGHT, drop_needs_combo=True),
        sk8combo.Options(turn_limit=2, dealer_rotates=False),
        sk8combo.Options(target=30),
    ],
}


@both_games
def test_a_batch_follows_the_single_game(rules):
    reached, goals = Counter(), GOALS[rules] | {"over": lambda state: state.is_over}

    @settings(max_examples=settings().max_examples // 5)
    @given(games(rules))
    def check(game):
        players, options, _, seed = game
        batch = MANY[rules].new_games(4, players, seed=seed, options=options)
        assert_holds(rules, batch, [rules.new_game(players, seed=state.seed, options=options) for state in batch])
        for state in follow(rules, batch, 70, np.random.default_rng(seed), look_every=3):
            reached.update([players, *(goal for goal in goals if not reached[goal] and goals[goal](state))])

    for players, options in enumerate(AIMED[rules], 2):
        check = example((players, options, None, 1))(check)
    check()
    assert all(reached[goal] for goal in (2, 3, 4, 5, *goals)), reached


@pytest.mark.parametrize(
    ("edition", "players"),
    [(PARK, 5), (largest_edition("disjoint"), 20), (largest_edition("all"), 2)],
    ids=["park", "largest", "largest-all"],
)
def test_other_editions(edition, players):
    batch = MANY[sk8combo].new_games(3, players, seed=5, options=sk8combo.Options(edition=edition, turn_limit=6))
    states = list(follow(sk8combo, batch, 2 * players + 30, np.random.default_rng(0), look_every=15))
    assert any(row.combos for state in states if state.last_round for row in state.last_round.readings)


@both_games
def test_any_state_goes_into_a_batch_and_on_from_there(rules):
    @settings(max_examples=settings().max_examples // 5)
    @given(testing.states(rules, options=testing.options(rules)), st.integers(-(2**512) + 1, 2**512 - 1))
    def check(state, seed):
        state = rules.reseed(state, seed)
        states = [state, rules.sample_state(rules.view(state, 0, recall=False), 1)]
        batch = MANY[rules].from_states(iter(states))
        assert_holds(rules, batch, states)
        assert_sees(rules, batch, states, 1)
        assert list(follow(rules, batch, 20, np.random.default_rng(0), look_every=10))

    check()


@both_games
def test_each_seat_is_observed_at_once_or_one_by_one(rules):
    batch, many = played(rules, 14, 4, 3), MANY[rules]
    everyone = [[flat(rules, state, seat) for seat in range(3)] for state in batch]
    np.testing.assert_array_equal(many.observe(batch), np.array(everyone), strict=True)
    seats = np.array([2, -1, 0, 1], np.int8)
    each = [flat(rules, state, None if seat < 0 else seat) for state, seat in zip(batch, seats, strict=True)]
    assert np.array_equal(many.observe(batch, seats), each)


def test_rounds_of_generated_editions_are_scored_alike():
    """Every match lasts one turn, and all who score are tied, so that the best combos decide who wins."""
    reached = Counter()

    @settings(max_examples=settings().max_examples // 3)
    @given(testing.options(sk8combo), st.sampled_from(["bonus", "bonus_and_cards"]))
    @example(sk8combo.Options(edition=PARK), "bonus")
    @example(sk8combo.Options(edition=attrs.evolve(PARK, stacking="disjoint")), "bonus_and_cards")
    @example(sk8combo.Options(edition=attrs.evolve(PARK, stacking="all")), "bonus_and_cards")
    def check(options, tie_break):
        options = attrs.evolve(options, target=1, all_past_target_tie=True, tie_break=tie_break, turn_limit=1)
        many, rng = MANY[sk8combo], np.random.default_rng(0)
        batch = many.new_games(30, options.edition.max_players, seed=0, options=options)
        table = sk8combo.action_table(batch[0])
        for _ in range(4 * batch.players):
            ids = many.random_actions(batch, rng)
            before, batch = batch, many.apply(batch, ids)
            for game in np.flatnonzero(batch.is_over & ~before.is_over):
                state = batch[game]
                assert state == sk8combo.apply(before[game], table[ids[game]])
                reached[options.edition.stacking] += any(len(row.combos) for row in state.last_round.readings)
                reached["stand-in"] += any(slot.stands_for for row in state.last_round.readings for slot in row.slots)
                reached["shared"] += len(state.winners) > 1

    check()
    assert all(reached[goal] for goal in ("best", "disjoint", "all", "stand-in", "shared")), reached


@pytest.mark.parametrize(
    ("stacking", "second", "winners"), [("all", "ollie", (0,)), ("all", "goat", (0, 1)), ("best", "ollie", (0, 1))]
)
def test_a_combo_with_no_bonus_breaks_a_tie_only_where_every_combo_counts(stacking, second, winners):
    edition = attrs.evolve(sk8combo.HOUSE, stacking=stacking, combos=[Combo("Pair", groups=[2], bonus=0)])
    options = sk8combo.Options(edition, 1, turn_limit=1, all_past_target_tie=True, tie_break="bonus_and_cards")
    rows = f"p1: ollie {second} spy-drone spy-drone switch-up \n p2: manual kickflip heelflip hardflip tre-flip"
    state = sk8combo.position(f"{rows} \n drawn: manual", options=options, seed=0)
    discard = sk8combo.action_table(state).index(sk8combo.Discard())
    (ended,) = MANY[sk8combo].apply(MANY[sk8combo].from_states([state]), [discard])
    assert ended.winners == sk8combo.apply(state, sk8combo.Discard()).winners == winners


@pytest.mark.parametrize(("tie_break", "winners"), [("bonus", (0,)), ("bonus_and_cards", (1,))])
def test_a_combo_of_cards_worth_less_than_nothing_can_lose_a_tie_to_no_combo(tie_break, winners):
    edition = attrs.evolve(TIGHT, tricks=[Trick("Bail", 6, -5), *(Trick(f"T{n}", 2, 9) for n in range(5))])
    options = sk8combo.Options(edition, 1, turn_limit=1, all_past_target_tie=True, tie_break=tie_break)
    state = sk8combo.position("p1: bail bail t0 t1 t2 \n p2: t0 t1 t2 t3 t4 \n drawn: t4", options=options, seed=0)
    discard = sk8combo.action_table(state).index(sk8combo.Discard())
    (ended,) = MANY[sk8combo].apply(MANY[sk8combo].from_states([state]), [discard])
    assert ended.winners == sk8combo.apply(state, sk8combo.Discard()).winners == winners
