import json
import re
from pathlib import Path

import pytest

from cardrules import records, ruleset

GAMES = sorted((Path(__file__).parents[2] / "games").glob("*.json"))


def altered(path, **changes):
    Path("altered.json").write_text(json.dumps(json.loads(path.read_text()) | changes))
    return "altered.json"


def test_there_are_games_to_replay():
    assert len(GAMES) >= 4


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_each_game_gives_its_stated_result(cli, path):
    record = json.loads(path.read_text())
    stated, answer, told = record["result"], cli("replay", path, "--json"), cli("replay", path)
    assert (answer.status, told.status) == (0, 0)
    assert {key: answer.json[key] for key in stated} == stated
    assert len(answer.json["events"]) == len(record["moves"])
    scores = ", ".join(f"p{seat} {score}" for seat, score in enumerate(stated["scores"], 1))
    assert f"{stated['winners'][0]} wins the match. Final scores: {scores}." in told.prose
    numbers = re.findall(r"^ *(\d+)\. ", told.out, re.MULTILINE)
    assert list(map(int, numbers)) == list(range(1, len(record["moves"]) + 1))
    assert max(map(len, told.out.splitlines())) <= 80


def test_a_seat_is_told_its_own_secrets_and_no_others(cli, games):
    def secret_holders(*flags):
        out = cli("replay", games / "sk8combo-2p.json", *flags).out
        return set(re.findall(r"(p\d) (?:(?:draws|anchors) (?!a card)|peeks at \S+ and sees)", out))

    assert secret_holders() == set()
    assert secret_holders("--seat", "P2") == secret_holders("--seat", "2") == {"p2"}


def test_a_bad_move_is_reported_with_its_number_and_rule(cli, games):
    moves = json.loads((games / "combo-2p.json").read_text())["moves"]
    path = altered(games / "combo-2p.json", moves=[*moves[:2], "rotate 1"])
    run = cli("replay", path)
    assert run.status == 1
    assert "2. p1 plays TC" in run.out
    assert re.fullmatch(r"Error: move 3: .* \(rule C3\.5\)\n", run.err)
    error = cli("replay", path, "--json").json["error"]
    assert (error["kind"], error["move"], error["rule"]) == ("illegal_action", 3, "C3.5")


def test_a_wrong_result_is_a_broken_rule(cli, games):
    path = altered(games / "combo-2p.json", result={"scores": [3, 0], "winners": ["p1"]})
    told, answer = cli("replay", path), cli("replay", path, "--json")
    assert (told.status, answer.status, answer.json["error"]["kind"]) == (1, 1, "wrong_result")
    assert "record states" not in told.out


@pytest.mark.parametrize("name", ["combo-2p", "sk8combo-2p"])
@pytest.mark.parametrize("length", [0, 1, 4])
def test_a_record_may_stop_early(cli, games, name, length):
    path = games / f"{name}.json"
    run = cli("replay", altered(path, moves=json.loads(path.read_text())["moves"][:length], result=None))
    assert run.status == 0
    assert "round 1." in run.prose.partition("stops before the match is over.")[2]


def test_a_record_is_read_as_an_editor_saved_it(cli, games):
    path = games / "combo-2p.json"
    Path("wide.json").write_text(path.read_text(), encoding="utf-16", newline="\r\n")
    assert cli("replay", "wide.json") == cli("replay", path)


@pytest.mark.parametrize("name", ["combo-2p", "sk8combo-2p"])
def test_each_round_ends_with_its_reasons(cli, games, name):
    record, told = records.loads((games / f"{name}.json").read_bytes()), cli("replay", games / f"{name}.json").prose
    data, states = cli("replay", games / f"{name}.json", "--json").json["reasons"], [*record.states()]
    assert (len(data), sum(map(bool, data))) == (len(record.moves), states[-1].round)
    last = ruleset(record.game).explain_move(states[-2], record.moves[-1], None)
    assert data[-1] == [{"rule": reason.rule, "text": reason.text, "option": reason.option} for reason in last]
    assert all(f"{reason.text} (rule {reason.rule})" in told for reason in last)


def test_names_stay_text(cli, games):
    path = altered(games / "combo-2p.json", names=["[red]Jo\x1b[2J", "A\nl"])
    for command in (["replay"], ["play", "--resume"]):
        assert r"Players: p1 is [red]Jo\x1b[2J, p2 is A\nl" in cli(*command, path).out
    assert cli("replay", path, "--json").json["names"] == ["[red]Jo\x1b[2J", "A\nl"]
