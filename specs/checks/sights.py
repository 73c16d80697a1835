"""What a transcript shows, and what a set of them must show between them: every action, phase, refusal and ending."""

import re
from collections.abc import Iterator

from specs.checks.editions import cards_of
from specs.checks.lean import PROJECT
from specs.checks.matches import accepted_steps

PATTERNS = ("groups", "run", "cards", "same_tag")


def refusals(library: str) -> set[str]:
    """Every rule id that the model can refuse with, read from its source."""
    source = "".join(file.read_text(encoding="utf-8") for file in (PROJECT / library / "Spec").glob("*.lean"))
    return {f"refused by {rule}" for rule in re.findall(r'"([CS]\d+\.\d+)"', source)}


def each(template: str, words: str) -> set[str]:
    return {template.format(word) for word in words.split()}


REQUIRED = {
    "combo": {
        *refusals("Combo"),
        *each("action {}", "shuffle play rotate switch"),
        *each("phase {}", "shuffle turn over"),
        *each("{} players", "2 3 4 5"),
        *each("chain made by a {}", "play rotate switch"),
        *each("chain with chains_cross_lanes {}", "True False"),
        *each("next round with next_starter {}", "clockwise winner"),
        *each("void round with next_starter {}", "clockwise winner"),
        *each("told {}", "dealt played rotated switched round_ended match_ended"),
        *each("viewed in phase {}", "shuffle turn over"),
        "chain on a first turn",
        "chain on the last turn that the limit allows",
        "turn with an empty hand",
        "match of three rounds won",
    },
    "sk8combo": {
        *refusals("Sk8"),
        *each("action {}", "shuffle anchor draw swap discard take peek switch skip drop"),
        *each("phase {}", "deal anchor turn drawn effect reshuffle over"),
        *each("{} players", "2 3 4 5 6"),
        *each("fired by a {}", "discard swap take"),
        *each("round ends: {}", "landed failed uncalled"),
        *each("match ends: {}", "target round_limit"),
        *each("tie {}", "broken shared"),
        *each("next round with dealer_rotates {}", "True False"),
        *each("failed with a bonus and failed_drop_keeps_bonus {}", "True False"),
        *each("scored {} anywhere", "groups run cards same_tag"),
        *each("scored {} adjacent", "groups run cards same_tag"),
        *each("scored {} ordered", "run cards"),
        *each("told {}", "dealt anchored blind_dealt drew swapped discarded took fired peeked switched skipped"),
        *each("told {}", "dropped reshuffled revealed round_ended match_ended"),
        *each("viewed in phase {}", "deal anchor turn drawn effect reshuffle over"),
        "peek in view without recall",
        "card remembered in a rival's row",
        "unseen cards of two shuffles",
        "combos stacked",
        "one combo twice",
        "one stand-in",
        "several stand-ins",
        "row worth less than 0",
        "House edition scored",
        "reshuffle of the smallest deck",
        "reshuffle in the final turns",
    },
}


def combo_sights(setup: dict, before: dict, verb: str, after: dict) -> Iterator[str]:
    options = setup["options"]
    starter = options.get("next_starter", "clockwise")
    if verb != "shuffle" and not before["hands"][before["to_act"]]:
        yield "turn with an empty hand"
    if after["scores"] != before["scores"]:
        yield f"chain made by a {verb}"
        yield f"chain with chains_cross_lanes {options.get('chains_cross_lanes', True)}"
        if len(before["line"]) < setup["players"]:
            yield "chain on a first turn"
        if verb != "play" and before["idle"] + 1 == options.get("stall_limit"):
            yield "chain on the last turn that the limit allows"
        if after["phase"] == "shuffle":
            yield f"next round with next_starter {starter}"
        elif "rounds_to_win" not in options:
            yield "match of three rounds won"
    elif after["phase"] == "shuffle":
        yield f"void round with next_starter {starter}"


def reading_sights(edition: dict, reading: dict) -> Iterator[str]:
    numbers = [made["combo"] for made in reading["combos"]]
    for combo in (edition["combos"][number] for number in numbers):
        yield from (f"scored {pattern} {combo['placement']}" for pattern in PATTERNS if pattern in combo)
    if len(numbers) > 1:
        yield "combos stacked" if len(set(numbers)) == len(numbers) else "one combo twice"
    if stand_ins := sum(trick is not None for trick in reading["stand_ins"]):
        yield "one stand-in" if stand_ins == 1 else "several stand-ins"
    if reading["total"] < 0:
        yield "row worth less than 0"


def round_sights(options: dict, after: dict) -> Iterator[str]:
    result, scores = after["last_round"], after["scores"]
    caller = result["caller"]
    yield "round ends: " + ("uncalled" if caller is None else "landed" if result["landed"] else "failed")
    if caller is not None and not result["landed"] and result["readings"][caller]["bonus"]:
        yield f"failed with a bonus and failed_drop_keeps_bonus {options.get('failed_drop_keeps_bonus', False)}"
    if "edition" in options:
        for reading in result["readings"]:
            yield from reading_sights(options["edition"], reading)
    else:
        yield "House edition scored"
    if after["phase"] == "deal":
        yield f"next round with dealer_rotates {options.get('dealer_rotates', True)}"
        return
    target = options.get("target", options["edition"]["target"] if "edition" in options else 300)
    yield "match ends: " + ("target" if max(scores) >= target else "round_limit")
    if scores.count(max(scores)) > 1:
        yield "tie broken" if len(after["winners"]) == 1 else "tie shared"


def sk8combo_sights(setup: dict, before: dict, verb: str, after: dict) -> Iterator[str]:
    options = setup["options"]
    if after["phase"] == "effect":
        yield f"fired by a {verb}"
    if before["phase"] == "reshuffle":
        if "edition" in options and len(cards_of(options["edition"])) == 5 * setup["players"] + 2:
            yield "reshuffle of the smallest deck"
        if before["caller"] is not None:
            yield "reshuffle in the final turns"
    if after["phase"] in ("deal", "over"):
        yield from round_sights(options, after)


def memory_sights(view: dict, without_recall: dict) -> Iterator[str]:
    if view["is_over"]:
        return
    if any(map(any, (view | without_recall)["rows"])):
        yield "peek in view without recall"
    if any(any(row) for seat, row in enumerate(view["rows"]) if view["seat"] not in (seat, None)):
        yield "card remembered in a rival's row"
    if len(view["memory"]["pools"]) > 1:
        yield "unseen cards of two shuffles"


def seat_sights(step: dict, after: dict) -> Iterator[str]:
    for seen in step.get("seen", ()):
        yield f"viewed in phase {after['phase']}"
        yield from (f"told {event['type']}" for event in seen["events"])
        if "memory" in seen["view"]:
            yield from memory_sights(seen["view"], seen["without_recall"])


def sights(transcript: dict) -> set[str]:
    setup = transcript["setup"]
    of_game = combo_sights if setup["game"] == "combo" else sk8combo_sights
    seen = {f"refused by {step['refused']}" for step in transcript["steps"] if "refused" in step}
    for before, step, after in accepted_steps(transcript):
        verb = step["action"].split()[0]
        seen |= {f"{setup['players']} players", f"action {verb}", f"phase {before['phase']}", f"phase {after['phase']}"}
        seen.update(of_game(setup, before, verb, after), seat_sights(step, after))
    return seen
