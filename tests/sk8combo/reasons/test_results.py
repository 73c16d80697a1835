"""`sk8combo.explain`."""

import random
import re
from collections import Counter

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardrules
from cardrules import InvalidArgument, sk8combo, testing
from cardrules.sk8combo import HOUSE, Discard, Options, ScoreSheet, Specials, Values, explain, score_round, score_row
from examples.house_rules import club

CHOICES = {
    "dealer_rotates": (True, False),
    "failed_drop_keeps_bonus": (False, True),
    "drop_compares": ("total", "cards"),
    "drop_needs_combo": (False, True),
    "all_past_target_tie": (False, True),
    "tie_break": ("bonus", "bonus_and_cards"),
}
OLLIES, MANUALS = (
    ["ollie", "ollie", "ollie", "manual", "shove-it"],
    ["manual", "manual", "manual", "kickflip", "hardflip"],
)


def told(value, **options):
    texts = {}
    for reason in explain(value, options=Options(**options)):
        texts[reason.option or reason.rule] = f"{texts.get(reason.rule, '')}{reason.text}"
    return texts


def single_changes(options):
    for key, values in CHOICES.items():
        (value,) = set(values) - {getattr(options, key)}
        yield f"{key}={str(value).lower()}", attrs.evolve(options, **{key: value})


def named_options(reasons):
    named = [reason.option for reason in reasons if reason.option]
    assert [reason.option for reason in reasons[len(reasons) - len(named) :]] == named
    return sorted(named)


def test_every_option_is_a_reading_a_limit_a_target_or_the_edition():
    assert {*attrs.fields_dict(Options)} == {*CHOICES, "turn_limit", "round_limit", "target", "edition"}


@pytest.mark.parametrize(
    ("row", "rule", "words"),
    [
        ("kickflip wipeout ollie manual manual", "S7.1", "the Kickflip in slot 1, the Wipeout in slot 2 and the Ollie"),
        ("goat wipeout ollie manual manual", "S7.2", "Even a G.O.A.T. is dead"),
        ("spy-drone ollie ollie manual kickflip", "S7.3", "The Spy Drone in slot 1 is in no combo, and is worth 0."),
        ("ollie ollie goat hardflip kickflip", "S7.5", "stands in for Hardflip, and is worth 10."),
        ("ollie boardslide goat laser-flip kickflip", "S7.5", "is itself, and is worth 15."),
        ("ollie ollie ollie ollie kickflip", "S8.3", "nothing is paid for Three of a kind in slots 1, 2 and 3."),
        ("ollie ollie ollie manual shove-it", "S8.6", "Line of three has the same bonus"),
    ],
)
def test_each_case_of_a_row_cites_its_rule(row, rule, words):
    assert words in told(row.split())[rule]


def test_s7_6_a_special_card_with_a_value():
    edition = attrs.evolve(HOUSE, values=Values(switch_up=-3))
    assert told(["switch-up", *OLLIES[1:]], edition=edition)["S7.6"].endswith("is worth -3.")


def test_a_special_card_that_the_deck_lacks_is_explained_as_it_is_scored():
    reasons = told(["wipeout", *OLLIES[:3], "spy-drone"], edition=attrs.evolve(HOUSE, specials=Specials(goat=1)))
    assert "the Wipeout in slot 1" in reasons["S7.1"]
    assert "The Spy Drone in slot 5" in reasons["S7.3"]


@given(st.data())
def test_the_numbers_of_a_row_are_its_scores(data):
    edition = data.draw(testing.editions())
    row = data.draw(testing.rows(edition))
    score, reasons = score_row(row, edition), explain(row, options=Options(edition))
    assert [*map(int, re.findall(r"-?\d+", reasons[-1].text))] == [score.total - score.bonus, score.bonus, score.total]
    text = " ".join(reason.text for reason in reasons)
    cards = re.findall(r"(?:row come to|is worth) (-?\d+)(?::|\. )", text)
    assert sum(map(int, cards)) == score.total - score.bonus
    assert [*map(int, re.findall(r"earns a bonus of (\d+)\.", text))] == [made.bonus for made in score.combos]
    assert all(cardrules.rule(reason.rule) and reason.option is None for reason in reasons)


def test_s9_2_s9_3_the_drop():
    landed, failed = (told(score_round([OLLIES, MANUALS], caller=caller)) for caller in (1, 0))
    assert landed["S9.2"] == "The drop lands, so p2's row is doubled, from 38 to 76."
    assert failed["S9.3"] == "The drop fails, so p1 scores -10 in place of the row's 23."
    assert failed["failed_drop_keeps_bonus=true"].endswith("p1 would score 5, not -10.")


def test_s10_3_s10_6_a_tie_break():
    rows = [["kickflip"] * 3 + ["ollie", "manual"], ["ollie"] * 3 + ["hardflip", "tre-flip"]]
    reasons = explain(ScoreSheet(2, Options(target=30)).add(rows), names=["Jo", "Al"])
    assert [str(reason) for reason in reasons[-3:]] == [
        "Jo and Al are tied on 39. (S10.3)",
        "Their best combos of the last round count 15 for Jo and 15 for Al, so Jo and Al share the win. (S10.3)",
        "If a combo's cards counted in a tie, Jo would win. (S10.6)",
    ]
    assert explain(ScoreSheet(2))[-1].text == "Nobody has reached the target of 300, so the game goes on."


def test_each_named_option_changes_the_verdict_and_no_other_does():
    def played(rounds, options):
        sheet = ScoreSheet(3, options)
        for rows, caller in rounds:
            sheet = sheet if sheet.is_over else sheet.add(rows, caller)
        return sheet

    chance, met = random.Random(1), Counter()
    few = [card for card in HOUSE.deck if card in ("ollie", "manual", "shove-it", "kickflip", "goat", "wipeout")]
    for _ in range(200):
        options = Options(target=chance.randrange(20, 90), **{key: chance.choice(of) for key, of in CHOICES.items()})
        deals = [chance.sample(few, 15) for _ in range(3)]
        sheet = played([([d[:5], d[5:10], d[10:]], chance.choice([0, 1, 2, None])) for d in deals], options)
        rounds, last = [(result.rows, result.caller) for result in sheet.rounds], sheet.rounds[-1]
        by_points, by_winners = [], []
        for change, other in single_changes(options):
            by_points += [change] * (score_round(last.rows, caller=last.caller, options=other).points != last.points)
            by_winners += [change] * (played(rounds, other).winners != sheet.winners)
        reasons = explain(last, options=options)
        assert named_options(reasons) == sorted(by_points)
        assert named_options(explain(sheet)) == sorted(by_winners)
        text = " ".join(reason.text for reason in reasons if reason.rule in ("S9.1", "S9.2", "S9.3", "S9.5"))
        assert set(last.points) <= set(map(int, re.findall(r"-?\b\d+", text)))
        met.update(by_points + by_winners)
    assert len(met) == 10  # both ways of each reading but the dealer's


@pytest.mark.parametrize("game", [sk8combo, club], ids=lambda game: game.name)
def test_a_rounds_last_move_names_just_the_options_that_change_its_points_or_the_winners(game):
    def after_the_move(text, options):
        after = game.apply(game.position(text, options=options, seed=0), Discard())
        return after.last_round.points, after.winners

    chance, met = random.Random(2), Counter()
    few = [card for card in HOUSE.deck if card in ("ollie", "manual", "shove-it", "kickflip", "goat")]
    for _ in range(100):
        options = Options(target=40, **{key: chance.choice(of) for key, of in CHOICES.items()})
        cards, scores = chance.sample(few, 10), chance.choices([0, 18, 19, 39], k=2)
        rows = f"p1: {' '.join(cards[:5])} \n p2: {' '.join(cards[5:])}"
        text = f"{rows} \n caller: p2 \n drawn: hardflip \n scores: {scores[0]} {scores[1]}"
        verdict = after_the_move(text, options)
        changes = [change for change, other in single_changes(options) if after_the_move(text, other) != verdict]
        reasons = game.explain_move(game.position(text, options=options, seed=0), Discard(), None)
        assert named_options(reasons) == sorted(changes)
        met.update(change.partition("=")[0] for change in changes)
    assert {*met} == {*CHOICES} - {"dealer_rotates"}


def test_a_result_must_fit_the_options():
    result = score_round([OLLIES, MANUALS], caller=0)
    for wrong, options in [(result, {"failed_drop_keeps_bonus": True}), (attrs.evolve(result, points=(0, 0)), {})]:
        with pytest.raises(InvalidArgument, match="would not give"):
            told(wrong, **options)
