from pathlib import Path

from cardrules import sk8combo


def test_score_counts_slots_from_1(cli):
    answer = cli("score", "Smith Grind, smith_grind, G.O.A.T., Shove-it, Spy Drone", "--json").json
    assert (answer["total"], answer["edition"]) == (45, sk8combo.HOUSE.label)
    assert answer["combos"] == [{"name": "Three of a kind", "bonus": 15, "slots": [1, 2, 3]}]
    assert answer["slots"][2] == {"card": "goat", "value": 9, "dead": False, "stands_for": "smith-grind"}


def test_more_copies_than_the_deck_holds_get_a_warning(cli):
    run = cli("score", "goat goat goat goat goat")
    assert (run.status, "Total 75" in run.out) == (0, True)
    assert run.err == "Warning: no game can have this row: it has 5 of goat, and the deck has 1 (rule S1.1).\n"
    assert cli("score", "ollie ollie ollie ollie goat").err == ""


def test_a_special_with_a_value_has_its_rule(cli, park):
    prose = cli("score", "ollie nollie spy-drone switch-up wipeout", "--edition", park).prose
    assert "spy-drone 1 its value in this edition (rule S7.6) 4 switch-up 0 dead" in prose
    assert "spy-drone 0 worth nothing in a row (rule S7.3)" in cli("score", "ollie ollie spy-drone goat manual").prose


def test_combos_that_share_cards_say_why_both_count(cli, park):
    Path("all.toml").write_text(park.read_text().partition("examples =")[0].replace('"best"', '"all"'))
    prose = cli("score", "kickflip switch-flip hardflip spy-drone ollie", "--edition", "all.toml").prose
    assert "Both ways 4 bonus for slots 1 and 2 Three flips 12 bonus for slots 1, 2 and 3" in prose
    assert prose.endswith("combos may share cards. Total 29.")
