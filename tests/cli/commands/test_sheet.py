import pytest

TIE = """Ann: ollie, ollie, ollie, kickflip, spy drone
Ben: tre flip, laser flip, manual, spy drone, switch up
Cy: manual, manual, manual, spy drone, switch up
Cy called"""


def test_the_working_and_the_totals(cli, games):
    run = cli("sheet", games / "evening.txt")
    assert run.status == 0
    for words in [
        "Ann Ollie, Ollie, G.O.A.T., Manual, Kickflip 33 66 66",
        "Ann's row is doubled, from 33 to 66. (rule S9.2)",
        "--option drop_compares=cards",
        "Nobody has reached the target of 300",
    ]:
        assert words in run.prose
    data = cli("sheet", games / "evening.txt", "--json", "-o", "target=100").json
    assert (data["scores"], data["winners"], data["tie_break"]) == ({"Ann": 98, "Ben": 121, "Cy": 10}, ["Ben"], {})
    assert data["rounds"][0]["rows"]["Ann"]["combos"] == [{"name": "Two pair", "bonus": 15, "slots": [1, 2, 3, 5]}]
    assert [(each["caller"], each["landed"]) for each in data["rounds"]] == [("Ann", True), ("Cy", False)]


def test_the_json_holds_the_reasons_of_each_round_and_of_the_standing(cli, games):
    data = cli("sheet", games / "evening.txt", "--json").json
    assert [reason["option"] for reason in data["rounds"][0]["reasons"]][-2:] == [None, "drop_compares=cards"]
    assert data["reasons"][0] == {
        "rule": "S10.1",
        "text": "The scores are 98 for Ann, 121 for Ben and 10 for Cy.",
        "option": None,
    }


@pytest.mark.parametrize(
    ("caller", "option", "combos", "verdict"),
    [
        ("Cy", "tie_break=bonus", {"Ann": 15, "Ben": 0}, "Ann wins."),
        ("Cy", "tie_break=bonus_and_cards", {"Ann": 18, "Ben": 0}, "Ann wins."),
        ("Nobody", "all_past_target_tie=true", {"Ann": 15, "Ben": 0, "Cy": 15}, "Ann and Cy share the win."),
    ],
)
def test_a_tie_is_broken_and_the_last_line_names_the_winner(cli, folder, caller, option, combos, verdict):
    (folder / "tie.txt").write_text(TIE.replace("Cy called", f"{caller} called"))
    command = ["sheet", "tie.txt", "--edition", "house", "-o", "target=20", "-o", option]
    assert (cli(*command).out.splitlines()[-1], cli(*command, "--json").json["tie_break"]) == (verdict, combos)


def test_no_tables_are_assumed(cli, folder, park):
    (folder / "tie.txt").write_text(TIE)
    run = cli("sheet", "tie.txt")
    assert (run.status, run.out, "--edition FILE" in run.err, "'Edition: " in run.err) == (2, "", True, True)
    (folder / "box").mkdir()
    (folder / "box" / "ours.toml").write_bytes(park.read_bytes())
    (folder / "box" / "friday.txt").write_text("Edition: ours.toml\nPlayers: Ann, Ben")
    assert cli("sheet", "box/friday.txt", "--json").json["edition"] == "Park edition"


def test_a_slip_is_told_after_the_rounds_before_it(cli, folder, games):
    (folder / "slip.txt").write_text((games / "evening.txt").read_text().replace("smith", "smiht"), "utf-16")
    run, data = cli("sheet", "slip.txt"), cli("sheet", "slip.txt", "--json")
    assert (run.status, data.status) == (2, 2)
    assert "Nothing after round 1 is counted" in run.prose
    assert run.err.startswith("Error: slip.txt, line 11, card 3: 'smiht grind' is not a card")
    assert (data.json["scores"]["Ann"], data.json["error"]["where"]) == (66, "slip.txt, line 11, card 3")


def test_an_unfinished_round_of_another_edition(cli, folder, park):
    (folder / "park.txt").write_text("Ann: ollie, nollie, spy drone, switch up, the 900\nBen: nollie")
    run = cli("sheet", "park.txt", "--edition", park)
    assert run.status == 0
    assert "Round 1 is not finished, so it is not counted yet. See line 2: this row has 1 card" in run.prose
