"""Where a move wins the match in every world that fits the view, the advice and the expert's move is such a move."""

from random import Random

import attrs
import pytest

from cardrules import bots, combo, sk8combo

expert = bots.bot("expert")
PLACES = [f"p{seat}:{slot}" for seat in (1, 2, 3) for slot in range(1, 6)]
ROWS = "p1: ollie ollie manual frontside-180 kickflip\np2: nosegrind manual frontside-180 tre-flip heelflip"
KNOWN = f"p1 knows: {' '.join(PLACES[:10])}"


def advised(state):
    return bots.advise(sk8combo.view(state, 0))[0]


def test_the_switch_that_wins_the_match_is_found():
    state = sk8combo.position(f"{ROWS}\n{KNOWN}\ncaller: p2\nscores: 271 287\nfired: switch-up", seed=0)
    assert str(advised(state)) == "switch p1:3 p2:3: It lets you win the match."
    assert sk8combo.apply(state, expert(sk8combo.view(state, 0), Random(0))).winners == (0,)


def test_a_win_that_takes_two_moves_of_one_turn_is_found():
    state = sk8combo.position(f"{ROWS}\n{KNOWN}\ncaller: p2\nscores: 271 287\ndrawn: switch-up", seed=0)
    for _ in range(2):
        assert advised(state).reason == "It lets you win the match."
        state = sk8combo.apply(state, advised(state).action)
    assert state.winners == (0,)


def last_move(rng, unknown):
    """The last move of a round that may end a close match. p1 knows all but a few of the cards."""
    players, cards = rng.choice([2, 2, 3]), rng.sample(sk8combo.HOUSE.deck, 16)
    lines = [f"p{seat + 1}: {' '.join(cards[5 * seat : 5 * seat + 5])}" for seat in range(players)]
    lines.append(f"p1 knows: {' '.join(rng.sample(PLACES[: 5 * players], 5 * players - unknown))}")
    lines.append(f"scores: {rng.randint(275, 299)} {' '.join(str(rng.randint(235, 299)) for _ in range(players - 1))}")
    spare = cards.count("switch-up") < 4
    lines.append(rng.choice(["fired: switch-up"] * spare + [f"drawn: {cards[-1]}", f"pile: {cards[-1]}"]))
    options = sk8combo.Options(
        drop_compares=rng.choice(["total", "total", "cards"]),
        all_past_target_tie=rng.random() < 0.2,
        failed_drop_keeps_bonus=rng.random() < 0.2,
    )
    return sk8combo.position("\n".join([*lines, "caller: p2", "to act: p1"]), seed=0, options=options)


def worlds(view):
    """A state for each way in which the unknown cards of the rows can lie."""
    (pool,) = view.memory.pools
    for seat, row in enumerate(view.rows):
        if None in row:
            for card in dict.fromkeys(pool.cards):
                filled, rest = [*row], [*pool.cards]
                filled[row.index(None)] = card
                rest.remove(card)
                rows = (*view.rows[:seat], tuple(filled), *view.rows[seat + 1 :])
                memory = attrs.evolve(view.memory, pools=(sk8combo.Pool(0, tuple(rest)),))
                yield from worlds(attrs.evolve(view, rows=rows, memory=memory))
            return
    yield sk8combo.sample_state(view, 0)


def always_wins(states, action, *, alone):
    ends = (sk8combo.apply(state, action).winners for state in states)
    return all(winners == (0,) if alone else 0 in winners for winners in ends)


@pytest.mark.parametrize(("unknown", "positions"), [(0, 50), (1, 40), (2, 12)])
def test_the_advice_wins_in_every_world_whenever_any_move_does(unknown, positions):
    rng, close_calls = Random(unknown), 0
    for _ in range(positions):
        view = sk8combo.view(last_move(rng, unknown), 0)
        states = [*worlds(view)]
        if sure := [action for action in view.legal_actions if always_wins(states, action, alone=True)]:
            assert expert(view, Random(0)) in sure, view
            close_calls += 2 * len(sure) < len(view.legal_actions)
        elif any(always_wins(states, action, alone=False) for action in view.legal_actions):
            assert bots.advise(view)[0].reason.startswith("It lets you"), view
        elif view.phase == "effect":
            assert "lets you" not in bots.advise(view)[0].reason, view
    assert close_calls


@pytest.mark.parametrize(("score", "is_sure"), [(46, True), (47, False)])
def test_a_row_that_is_wholly_unknown_is_taken_at_its_best(score, is_sure):
    """p2 may hold four Laser Flips and the G.O.A.T., which is 135 and doubles. p1 can reach 317."""
    own = f"p1: ollie manual manual kickflip ollie\np1 knows: {' '.join(PLACES[:5])}\ndrawn: manual"
    state = sk8combo.position(f"{own}\nscores: 269 {score}\ncaller: p2", seed=0)
    assert advised(state).action == sk8combo.Swap(3)
    assert ("should let you win the match" in advised(state).reason) == is_sure


def test_the_last_turn_before_the_limit_has_sure_wins_and_an_anchor_has_none():
    options = sk8combo.Options(turn_limit=1)
    state = sk8combo.position(f"{ROWS}\n{KNOWN}\nscores: 290 0\ndrawn: laser-flip", seed=0, options=options)
    assert advised(state).reason == "It lets you win the match."
    assert sk8combo.apply(state, advised(state).action).winners == (0,)
    anchoring = attrs.evolve(sk8combo.view(sk8combo.new_game(2, seed=0, options=options), 0), scores=(400, 0))
    assert not any("win" in advice.reason for advice in bots.advise(anchoring))


def test_a_call_that_cannot_lose_the_match_is_made():
    text = f"{ROWS}\n{KNOWN}\nscores: 280 0\nround: 2"
    assert advised(sk8combo.position(text, seed=0, options=sk8combo.Options(round_limit=2))).action == sk8combo.Drop()


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_chain_that_wins_a_match_of_combo_is_made(players):
    options, rng = combo.Options(rounds_to_win=1), Random(0)
    for seed in range(3):
        state = combo.new_game(players, seed=seed, options=options)
        while not any(combo.apply(state, action).is_over for action in combo.legal_actions(state)):
            state = combo.apply(state, rng.choice(combo.legal_actions(state)))
        view = combo.view(state, state.to_act)
        assert combo.apply(state, expert(view, rng)).winners == (view.seat,)
        if players > 2:  # for two, other tests hold the advice to `analyse`
            assert combo.apply(state, bots.advise(view)[0].action).winners == (view.seat,)
