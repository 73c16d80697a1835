import attrs

from cardrules import sk8combo


def test_score_counts_slots_from_1(cli):
    answer = cli("score", "Smith Grind, smith_grind, G.O.A.T., Shove-it, Spy Drone", "--json").json
    assert (answer["total"], answer["edition"]) == (45, sk8combo.HOUSE.label)
    assert answer["combos"] == [{"name": "Three of a kind", "bonus": 15, "slots": [1, 2, 3]}]
    assert answer["slots"][2] == {"card": "goat", "value": 9, "dead": False, "stands_for": "smith-grind"}


def test_more_copies_than_the_deck_holds_get_a_warning(cli):
    run = cli("score", "goat goat goat goat goat")
    assert (run.status, "Total 75" in run.out) == (0, True)
    assert run.err == "Warning: no game can have this row: it has too many of goat (rule S1.1).\n"
    assert cli("score", "ollie ollie ollie ollie goat").err == ""


def test_the_reasons_are_the_librarys_in_text_and_in_json(cli):
    row = ["ollie", "nollie", "spy-drone", "switch-up", "wipeout"]
    reasons = sk8combo.explain(row, options=sk8combo.Options(sk8combo.load_edition("park")))
    command = ["score", *row, "--edition", "park", "--option", "target=50"]
    assert cli(*command, "--json").json["reasons"] == [attrs.asdict(reason) for reason in reasons]
    prose = cli(*command).prose
    assert all(f"{reason.text} (rule {reason.rule})" in prose for reason in reasons)
