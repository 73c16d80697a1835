"""`analyse`, and `replay --analyse`."""

from itertools import pairwise
from pathlib import Path

from cardrules import combo, records, snapshots
from cardrules.analysis import analyse

WIN_IN_ONE = ("--line", "H HC W HT", "--hand", "HS C D T S CS")
WIN_IN_TWO = "line: HT DH C W W\np1: only D H S T TD\nto act: p2"


def played_out(state, texts):
    for text in texts:
        state = combo.apply(state, combo.parse_action(state, text))
    return state


def test_typed_cards_get_the_value_of_each_move(cli):
    answer = cli("analyse", *WIN_IN_ONE, "--json").json
    assert (answer["value"], answer["turns"], answer["best_play"]) == (1, 3, ["play HS left"])
    wins = [each["move"] for each in answer["moves"] if each["value"] == 1]
    assert wins == ["play HS left", "play HS right", "play SH left"]


def test_the_proof_of_a_longer_win_ends_in_the_movers_chain(cli):
    state = combo.position(WIN_IN_TWO, seed=0)
    Path("state.json").write_text(snapshots.dumps(state))
    Path("view.json").write_text(snapshots.dumps(combo.view(state, state.to_act)))
    answer = cli("analyse", "state.json", "--turns", 2, "--json").json
    assert answer == cli("analyse", "view.json", "--turns", 2, "--json").json
    assert (answer["value"], len(answer["best_play"])) == (2, 3)
    assert played_out(state, answer["best_play"]).last_round.winner == state.to_act
    told = cli("analyse", "state.json", "--turns", 2).out.partition("with best play on both sides:\n")[2].splitlines()
    assert [line[6:21].strip() for line in told[:3]] == answer["best_play"]
    assert told[-1].startswith(f"p{state.to_act + 1} makes a chain")
    assert cli("analyse", "state.json", "--turns", 1, "--json").json["value"] == 0


def test_a_tried_move_is_shown_to_lose(cli):
    prose = cli("analyse", *WIN_IN_ONE, "--try", "play D left").prose
    assert "play D left loses in 1 turn" in prose
    assert "p2 makes a chain of hexagons" in prose
    refused = cli("analyse", *WIN_IN_ONE, "--try", "rotate 1")
    assert (refused.status, "(rule C" in refused.err) == (1, True)


def test_a_long_search_shows_its_progress(cli, monkeypatch):
    assert cli("analyse", *WIN_IN_ONE, "--turns", 1).err == ""
    monkeypatch.setattr("cardrules.cli.commands.analyse._QUIET_SECONDS", 0)
    run = cli("analyse", *WIN_IN_ONE, "--turns", 1, "--json")
    moves = len(run.json["moves"])
    assert (run.err.count("\n"), run.err.endswith(f"Moves valued: {moves} of {moves}\n")) == (11, True)
    assert "valued" not in cli("analyse", *WIN_IN_ONE, "--try", "rotate 1").err


def test_one_lane_changes_the_answer(cli):
    cards = ("--line", "HC H DH W", "--hand", "TH C D T S CS", "--turns", 1, "--json")
    assert cli("analyse", *cards).json["value"] == 1
    assert cli("analyse", *cards, "--one-lane").json["value"] < 1


def test_to_the_end_a_quiet_position_is_a_draw(cli, games):
    prose = cli("analyse", games / "combo-2p.json", "--before", 40, "--turns", "all").prose
    assert "to the end of the round, neither player can force a win. That draw rests on" in prose
    assert "may be undone (rule C6.2). Holds the draw: play D left," in prose
    assert "switch 1 10, and 10 more" in prose


def test_replay_marks_just_the_moves_that_change_the_outcome(cli):
    cli("play", "combo", "--seats", "random,random", "--seed", 3, "--max-moves", 40, "-o", "rounds_to_win=9")
    record, expected = records.loads(Path("combo-saved.json").read_text()), []
    for number, ((state, _), move) in enumerate(zip(pairwise(record.states()), record.moves, strict=True), 1):
        if state.to_act is not None:
            found = analyse(combo.view(state, state.to_act), turns=1)
            marks = (found.moves[move] < 0 <= found.value, found.moves[move] <= 0 < found.value)
            expected += [(number, f"p{state.to_act + 1}", *marks)] * any(marks)
    command = ("replay", "combo-saved.json", "--analyse", "--turns", 1)
    marked = cli(*command, "--json").json["mistakes"]
    assert [(each["move"], each["seat"], each["blunder"], each["missed_win"]) for each in marked] == expected
    blunders, missed = (sum(each[kind] for each in marked) for kind in ("blunder", "missed_win"))
    assert min(blunders, missed) > 0
    out = cli(*command).out
    assert (out.count("?? Blunder"), out.count("?? Missed win")) == (blunders, missed)
    assert "mistakes" not in cli("replay", "combo-saved.json", "--json").json
