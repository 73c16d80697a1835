import pytest

from cardrules import combo


def test_a_chain_is_placed_from_1(cli):
    chain = {"symbol": "H", "positions": [2, 3, 4, 5, 6], "lanes": ["top", "bottom", "bottom", "bottom"]}
    line = ["T", "HC", "H", "CH", "W", "DH"]
    answer = {"line": line, "has_chain": True, "chain": chain, "nearest": None}
    found = cli("check", "t, hc", *line[2:], "--json").json
    assert [(reason["rule"], reason["option"]) for reason in found.pop("reasons")][-2:] == [
        ("C7.4", None),
        ("C7.5", "chains_cross_lanes=false"),
    ]
    assert found == answer


@pytest.mark.parametrize(
    ("arguments", "after", "cause"),
    [
        (["CH HS H W HT"], 1, "lanes"),
        (["H H H H T"], 4, "symbol"),
        (["HC H CH W DH", "--one-lane"], 1, "crossing"),
        (["HC H CH W DH", "--option", "chains_cross_lanes=false"], 1, "crossing"),
        (["H H H H"], 4, "short"),
    ],
)
def test_no_chain_is_an_answer_with_its_cause(cli, arguments, after, cause):
    run = cli("check", *arguments, "--json")
    assert (run.status, run.json["has_chain"]) == (0, False)
    assert run.json["nearest"]["breaks"] == [{"after": after, "cause": cause}]
    prose = cli("check", *arguments).prose
    assert all(f"{reason['text']} (rule {reason['rule']})" in prose for reason in run.json["reasons"])
    assert run.json["nearest"]["reason"].startswith(run.json["reasons"][0]["text"])


def test_a_whole_deck_fits_80_columns_and_a_longer_line_is_folded(cli):
    assert cli("check", *combo.DECK).out.count("top [") == 1
    lines = cli("check", *combo.DECK * 2).out.splitlines()
    assert sum(line.count("[") for line in lines) == 72
    assert max(map(len, lines)) <= 80


def test_more_copies_than_the_deck_holds_get_a_warning(cli):
    run = cli("check", "HC CH W W W W", "--json")
    assert (run.status, run.json["has_chain"]) == (0, True)
    assert "it has too many of HC and W (rule C1.1)" in run.err
    assert cli("check", *combo.DECK).err == ""
