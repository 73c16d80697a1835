"""The expert and its advice in SK8COMBO."""

import re
from pathlib import Path
from random import Random

import attrs
import pytest

from cardrules import bots, sk8combo
from cardrules.sk8combo import Draw, Drop, Options, Swap, Take

expert = bots.bot("expert")
OWN = "p1 knows: p1:1 p1:2 p1:3 p1:4 p1:5"
ALL = f"{OWN} p2:1 p2:2 p2:3 p2:4 p2:5"


def view_of(*lines, **options):
    return sk8combo.view(sk8combo.position("\n".join(lines), options=Options(**options), seed=0), 0)


def choice(*lines, **options):
    return expert(view_of(*lines, **options), Random(0))


def test_it_counts_the_cards_that_can_still_come():
    lines = ("p1: boardslide boardslide boardslide hardflip laser-flip", OWN)
    draws = {
        pile: next(one for one in bots.advise(view_of(*lines, f"pile: {pile} ollie")) if one.action == Draw())
        for pile in ("manual", "boardslide goat")
    }
    assert draws["manual"].score > draws["boardslide goat"].score
    assert ["Boardslide" in one.reason or "G.O.A.T." in one.reason for one in draws.values()] == [True, False]


def test_it_gives_up_a_point_to_build_towards_a_combo():
    """With the Kickflip in place of a dearer card, a Smith Grind would make a line of five."""
    assert choice("p1: heelflip heelflip laser-flip hardflip tre-flip", OWN, "drawn: kickflip") == Swap(0)


def test_it_keeps_a_switch_up_and_spoils_a_call_with_it():
    assert choice("p1: ollie hardflip hardflip tre-flip tre-flip", OWN, "drawn: switch-up") == Swap(0)
    text = f"p1: switch-up tre-flip ollie tre-flip tre-flip\np2: {'laser-flip ' * 4} manual\n{ALL}\npile: shove-it"
    state = sk8combo.position(f"{text}\ncaller: p2\nto act: p1", seed=0)
    while state.round == 1:
        state = sk8combo.apply(state, expert(sk8combo.view(state, 0), Random(0)))
    assert state.last_round.landed is False


def test_it_calls_on_a_small_lead_when_that_wins_the_match():
    rows = (
        "p1: laser-flip tre-flip laser-flip tre-flip heelflip",
        "p2: hardflip hardflip kickflip kickflip heelflip",
        ALL,
    )
    assert choice(*rows, "scores: 170 230") == Drop()
    assert choice(*rows, "scores: 0 0", "pile: ollie") != Drop()


@pytest.mark.parametrize(
    ("options", "row"),
    [
        ({"drop_needs_combo": True}, "laser-flip heelflip tre-flip laser-flip hardflip"),
        ({"drop_compares": "cards"}, "ollie ollie ollie ollie goat"),
    ],
    ids=["drop_needs_combo", "drop_compares"],
)
def test_the_odds_of_a_call_follow_the_options(options, row):
    def odds(**options):
        view = view_of(f"p1: {row}", "p2: manual shove-it wipeout kickflip boardslide", ALL, **options)
        reason = next(one.reason for one in bots.advise(view) if one.action == Drop())
        return 0 if "likely to fail" in reason else int(re.search(r"(\d+)%", reason)[1])

    assert odds(**options) < 20 < 80 < odds()


def test_a_reason_names_the_combo_and_the_points():
    best = bots.advise(view_of("p1: kickflip kickflip ollie kickflip tre-flip", OWN, "pile: kickflip"))[0]
    assert best.action == Take(2)
    assert best.reason == "Putting Kickflip in place of Ollie raises your row from 48 to 94, with Four of a kind."


@pytest.mark.parametrize("recall", [True, False])
def test_advice_ranks_every_action_in_every_phase_of_an_edition_of_format_2(recall):
    park = sk8combo.load_edition(Path(sk8combo.__file__).with_name("park-edition.toml"))
    options = Options(edition=park, round_limit=1, turn_limit=12)
    state, rng, phases = sk8combo.new_game(3, seed=1, options=options), Random(0), set()
    while not state.is_over:
        view = sk8combo.view(state, state.to_act, recall=recall)
        advice, phases = bots.advise(view), phases | {view.phase}
        assert sorted(str(one.action) for one in advice) == sorted(map(str, view.legal_actions))
        assert [one.score for one in advice] == sorted((one.score for one in advice), reverse=True)
        assert all(re.fullmatch(r"[A-Z].*\.", one.reason) for one in advice)
        state = sk8combo.apply(state, bots.quick_bot(sk8combo.view(state, state.to_act), rng))
    assert phases == {"anchor", "turn", "drawn", "effect"}


def test_it_outscores_the_quick_bot():
    lead = 0
    for seed in range(8):
        seats = ["expert", "quick"] if seed % 2 == 0 else ["quick", "expert"]
        scores = bots.play_match(sk8combo.new_game(2, seed=seed, options=Options(round_limit=1)), seats).state.scores
        lead += scores[seed % 2] - scores[1 - seed % 2]
    assert lead > 8 * 25


@pytest.mark.parametrize("recall", [True, False])
def test_it_plays_on_as_the_deck_runs_out(recall):
    """The last cards of the deck are those that the players put under it, and the pile is then reshuffled."""
    edition = attrs.evolve(sk8combo.HOUSE, max_players=2, tricks=sk8combo.HOUSE.tricks[:2], combos=())
    state, sizes = sk8combo.new_game(2, seed=0, options=Options(edition=edition)), set()
    while state.turns < 14:
        view = sk8combo.view(state, state.to_act, recall=recall)
        assert expert(view, Random(0)) in view.legal_actions
        state, sizes = sk8combo.apply(state, view.legal_actions[0]), sizes | {view.deck_size}
    assert {0, 1, 2} <= sizes


def test_a_reason_says_what_is_gained_when_the_row_falls():
    best = bots.advise(view_of("p1: heelflip heelflip laser-flip hardflip tre-flip", OWN, "drawn: kickflip"))[0]
    assert best.reason.endswith("lowers your row from 49 to 48, but leaves more for later draws to add.")
