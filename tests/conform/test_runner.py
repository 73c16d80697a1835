"""What a port may leave out, and what a report says. These ports run in this process."""

import json

import pytest

from cardrules import InvalidArgument, combo, rule, testing
from cardrules.conformance.matches import steered_match
from cardrules.conformance.process import BrokenPort
from cardrules.conformance.runner import compare
from examples.house_rules import strict
from tools.vectors.wrong_ports import port

MATCHES = [steered_match("combo", 0, number, 6) for number in range(6)]
THREE_IN_ALL = [["max(self.scores) >=", "sum(self.scores) >="]]


def changed(change, edits=()):
    """The plain port of Combo, with each answer put through `change`."""
    plain = port("combo", edits)
    return lambda request: change(request, plain(request))


def with_state(**keys):
    return changed(lambda request, answer: answer | {"state": answer["state"] | keys} if "state" in answer else answer)


def the_least(request, answer):
    if "refused" in answer:
        return {"refused": None}
    if "state" not in answer or (isinstance(request, dict) and request["options"]):
        return {"unsupported": "not yet"}
    state = {key: answer["state"][key] for key in ("to_act", "scores", "winners")}
    return {"state": state, "legal": answer["legal"][::-1]}


def test_a_whole_port_leaves_nothing_out():
    report = compare(port("combo", []), MATCHES, 0)
    assert (report.passed, report.matches, report.not_compared) == (True, 6, {})
    assert report.answers == sum(len(match.exchanges) for match in MATCHES)


def test_the_least_port_passes_and_is_told_what_was_not_compared():
    report = compare(changed(the_least), MATCHES, 0)
    assert (report.passed, report.matches) == (True, 2)
    assert "a set-up, which is unsupported: 'not yet' (4 times)" in str(report)
    for what in ("state.line, which is left out", "the rule of a refusal", "what a seat sees"):
        assert what in str(report)


@pytest.mark.parametrize("change", [lambda request, answer: answer, the_least])
def test_a_report_has_moves_that_give_the_wrong_answer_again(change):
    matches = (steered_match("combo", 0, number) for number in range(20))
    report = compare(changed(change, THREE_IN_ALL), matches, 0)
    data, again = json.loads(json.dumps(report.to_data())), changed(change, THREE_IN_ALL)
    assert [again(request) for request in (data["setup"], *data["moves"])][-1] == data["got"]
    assert (data["passed"], data["key"], data["setup"]["options"]) == (False, "state.winners", {})
    assert data["expected"]["state"]["winners"] == [] != data["got"]["state"]["winners"]
    assert sum(move.startswith("shuffle") for move in data["moves"]) == 3
    assert "C9.1" in data["rules"][:2]
    assert str(rule("C9.1")) in str(report)


def test_a_key_is_compared_at_the_steps_that_give_it():
    def now_and_then(request, answer):
        answer = the_least(request, answer)
        return (
            answer | {"state": answer["state"] | {"idle": 1}} if "state" in answer and "rotate" in request else answer
        )

    assert compare(changed(now_and_then), MATCHES, 0).mismatch.key == "state.idle"


@pytest.mark.parametrize(("key", "value"), [("round", True), ("scores", [False, False]), ("line", {}), ("hands", [[]])])
def test_a_value_of_another_type_or_shape_differs(key, value):
    found = compare(with_state(**{key: value}), MATCHES, 0).mismatch
    assert (found.key, found.moves) == (f"state.{key}", [])


def test_a_truth_value_is_no_number_inside_a_list_of_objects():
    def spoilt(request, answer):
        for event in answer.get("events", ()):
            if event.get("seat") == 1:
                event["seat"] = True
        return answer

    assert compare(changed(spoilt), MATCHES, 0).mismatch.key == "events[0].seat"


def test_a_misspelt_key_is_listed():
    assert "'state.lien', which is unknown" in str(compare(with_state(lien=[]), MATCHES, 0))


@pytest.mark.parametrize("surplus", ["pass\x1b[2J", 7, None, {"move": 1}])
def test_a_move_that_is_no_move_is_shown_as_json(surplus):
    report = compare(changed(lambda request, answer: answer | {"legal": [*answer["legal"], surplus]}), MATCHES, 0)
    assert f"surplus: {json.dumps(surplus)}" in str(report)


def test_a_refusal_that_changes_the_match_stays_in_the_report():
    edits = [['return {"refused": rule}', 'self.match.round += 1\n                return {"refused": rule}']]
    found = compare(port("combo", edits), MATCHES, 0).mismatch
    plain = port("combo", [])
    assert "refused" in [plain(request) for request in found.requests][-2]


def test_a_port_that_breaks_while_its_match_is_shrunk_still_gets_its_report():
    set_ups = []
    rotating = next(
        match for match in MATCHES if any("rotate" in step and not refusal for step, _, refusal in match.walk())
    )

    def only_once(request, answer):
        set_ups.extend([request] if "players" in request else [])
        return {"error": "again?"} if len(set_ups) > 1 else answer

    report = compare(changed(only_once, [["line[at] = line[at][::-1]", "pass"]]), [rotating], 0)
    assert (len(set_ups), report.rules[0]) == (2, "C5.1")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda request, answer: {"unsupported": "no"}, "must play the default options"),
        (lambda request, answer: {"error": "what?"}, 'the error "what\\?". The request was {"game"'),
        (lambda request, answer: {"state": answer["state"]}, "the list 'legal'"),
        (lambda request, answer: answer | {"state": {"to_act": None, "scores": []}}, "lacks the key 'winners'"),
        (lambda request, answer: {"unsupported": "no"} if isinstance(request, str) else answer, "to an action"),
        (lambda request, answer: answer | {"refused": None}, "the keys refused and state; leave out"),
        (lambda request, answer: answer | {"error": None}, "the keys error and state; leave out"),
        (lambda request, answer: {"refused": None} if "events" in answer else answer, "not an action"),
    ],
)
def test_a_port_may_not_do_less_than_the_least(change, message):
    with pytest.raises(BrokenPort, match=message):
        compare(changed(change), MATCHES, 0)


@pytest.mark.parametrize("game", ["combo", "sk8combo"])
def test_a_run_repeats_from_its_seed_and_starts_with_the_defaults(game):
    first, again, other = ([steered_match(game, seed, number, 3) for number in range(3)] for seed in (5, 5, 6))
    assert first == again != other
    assert [bool(match.exchanges[0][0]["options"]) for match in first] == [False, True, True]


def test_what_cannot_be_run_is_refused_before_a_port_starts():
    bad_commands = [(combo, command, 1) for command in ([], None, ["node", 3])]
    for game, command, matches in [(strict, ["x"], 1), (combo, ["x"], 0), *bad_commands]:
        with pytest.raises(InvalidArgument):
            testing.conform(game, command, matches=matches)
