import pytest

TIE = """Ann: ollie, ollie, ollie, kickflip, spy drone
Ben: tre flip, laser flip, manual, spy drone, switch up
Cy: manual, manual, manual, spy drone, switch up
Cy called"""


def test_the_working_and_the_totals(cli, games):
    run = cli("sheet", games / "evening.txt")
    assert run.status == 0
    for words in [
        "Ollie (1) + G.O.A.T. as Kickflip (7) + 33 66 66 Manual (2) + Kickflip (7) + Two pair bonus (15)",
        "Heelflip, wiped out (0) + Wipeout! (0)",
        "Ann called the drop and landed it: 33 beats Cy's 20. The row is doubled, from 33 to 66.",
        "Cy called the drop and failed: 42 loses to Ben's 105. In place of the row, Cy scores -10.",
        "Ben leads with 121. The match goes on to 300.",
    ]:
        assert words in run.prose
    data = cli("sheet", games / "evening.txt", "--json", "-o", "target=100").json
    assert (data["scores"], data["winners"], data["tie_break"]) == ({"Ann": 98, "Ben": 121, "Cy": 10}, ["Ben"], {})
    assert data["rounds"][0]["rows"]["Ann"]["combos"] == [{"name": "Two pair", "bonus": 15, "slots": [1, 2, 3, 5]}]
    assert [(each["caller"], each["landed"]) for each in data["rounds"]] == [("Ann", True), ("Cy", False)]


@pytest.mark.parametrize(
    ("caller", "options", "words"),
    [
        (
            "Cy",
            [],
            "Ann and Ben are tied on 25. The best combo of the last round breaks the tie: Ann 15, Ben 0. Ann wins",
        ),
        (
            "Cy",
            ["tie_break=bonus_and_cards"],
            "counted with its cards, breaks the tie: Ann 18, Ben 0.",
        ),
        (
            "Nobody",
            ["all_past_target_tie=true"],
            "breaks the tie: Ann 15, Ben 0, Cy 15. Ann and Cy share the win.",
        ),
        (
            "Ann",
            ["failed_drop_keeps_bonus=true"],
            "only ties with Ben's 25. In place of the row, Ann scores 5, the bonus of 15 less 10.",
        ),
        (
            "Ben",
            ["drop_compares=cards"],
            "landed it: without bonuses, 25 beats Ann's 10.",
        ),
        (
            "Ben",
            ["drop_compares=cards", "drop_needs_combo=true"],
            "failed: a drop needs a combo",
        ),
    ],
)
def test_what_decided_it(cli, folder, caller, options, words):
    (folder / "tie.txt").write_text(TIE.replace("Cy called", f"{caller} called"))
    assert words in cli("sheet", "tie.txt", "-o", "target=20", *(f"-o{option}" for option in options)).prose


def test_a_slip_is_told_after_the_rounds_before_it(cli, folder, games):
    (folder / "slip.txt").write_text((games / "evening.txt").read_text().replace("smith", "smiht"), "utf-16")
    run, data = cli("sheet", "slip.txt"), cli("sheet", "slip.txt", "--json")
    assert (run.status, data.status) == (2, 2)
    assert "from 33 to 66. Nothing after round 1 is counted" in run.prose
    assert run.err.startswith("Error: slip.txt, line 11, card 3: 'smiht grind' is not a card")
    assert (data.json["scores"]["Ann"], data.json["error"]["where"]) == (66, "slip.txt, line 11, card 3")


def test_an_unfinished_round_of_another_edition(cli, folder, park):
    (folder / "park.txt").write_text("Ann: ollie, nollie, spy drone, switch up, the 900\nBen: nollie")
    run = cli("sheet", "park.txt", "--edition", park)
    assert run.status == 0
    assert "Round 1 is not finished, so it is not counted yet. See line 2: this row has 1 card" in run.prose
