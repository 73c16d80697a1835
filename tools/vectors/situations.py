"""What a vector shows, and what the vectors must show between them: each part of the rules at work."""

import re
from collections.abc import Iterator

from cardrules.sk8combo.pieces.entries import PATTERNS
from tools.vectors.lean import PROJECT

TERMS = {"*": r"\*", "_": "_", "#tag": "#.+", "$a": r"\$\w", "$a+0": r"\$\w\+0", "$a+1": r"\$\w\+[1-9]\d*"}


def refusals(library: str) -> set[str]:
    """Every rule id that the model can refuse text with, read from its source."""
    source = "".join(file.read_text(encoding="utf-8") for file in (PROJECT / library / "Spec").glob("*.lean"))
    return {f"refused by {rule}" for rule in re.findall(r'"([CS]\d+\.\d+)"', source) if rule not in ("C6.3", "S5.6")}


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
        *each("next round with next_starter {}", "clockwise winner same"),
        *each("void round with next_starter {}", "clockwise winner same"),
        *each("told {}", "dealt played rotated switched round_ended match_ended"),
        *each("viewed in phase {}", "shuffle turn over"),
        *each("chain at the {} of 18 cards", "left middle right"),
        *each("match won with {} round lost", "no a"),
        "chain on a first turn",
        "chain on the last turn that the limit allows",
        "turn with an empty hand",
    },
    "sk8combo": {
        *refusals("Sk8"),
        *each("action {}", "shuffle anchor draw swap discard take peek switch skip drop"),
        *each("phase {}", "deal anchor turn drawn effect reshuffle over"),
        *each("{} players", "2 3 4 5 6"),
        *each("fired by a {}", "discard swap take"),
        *each("round ends: {}", "landed failed uncalled"),
        *each("match ends: {}", "target round_limit"),
        *each("tie {} by default", "broken shared"),
        *each("tie {} with options", "broken shared"),
        "the target of 300 met exactly",
        "reshuffle by default",
        *each("next round with dealer_rotates {}", "True False"),
        *each("failed with a bonus and failed_drop_keeps_bonus {}", "True False"),
        *each("scored {} anywhere", "groups run cards same_tag shape"),
        *each("scored {} adjacent", "groups run cards same_tag shape"),
        *each("scored {} ordered", "run cards shape"),
        *each("scored a shape with {}", "name * _ #tag $a $a+0 $a+1"),
        *each("decided by {}", "drop_compares drop_needs_combo all_past_target_tie tie_break"),
        "scored a combo with a tag",
        "scored a combo with a choice of tags",
        "scored a run on a ladder with a shared rung",
        "special with a value",
        "combos share a trick",
        "combos share a stand-in",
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


def combo_situations(setup: dict, before: dict, verb: str, after: dict) -> Iterator[str]:
    options = setup["options"]
    starter = options.get("next_starter", "clockwise")
    if verb != "shuffle" and not before["hands"][before["to_act"]]:
        yield "turn with an empty hand"
    if after["scores"] != before["scores"]:
        yield f"chain made by a {verb}"
        line, start = after["last_round"]["line"], after["last_round"]["chain"]["start"]
        if len(line) == 18:
            yield f"chain at the {'left' if start == 0 else 'right' if start == 13 else 'middle'} of 18 cards"
        if after["winners"] and not options:
            yield "match won with " + ("no" if sum(after["scores"]) == 3 else "a") + " round lost"
        yield f"chain with chains_cross_lanes {options.get('chains_cross_lanes', True)}"
        if len(before["line"]) < setup["players"]:
            yield "chain on a first turn"
        if verb != "play" and before["idle"] + 1 == options.get("stall_limit"):
            yield "chain on the last turn that the limit allows"
        if after["phase"] == "shuffle":
            yield f"next round with next_starter {starter}"
    elif after["phase"] == "shuffle":
        yield f"void round with next_starter {starter}"


def has_shared_rung(tricks: list[dict]) -> bool:
    rungs = [0]
    for trick in tricks:
        rungs.append(trick.get("rung", rungs[-1] + 1))
    return len(set(rungs)) < len(rungs)


def scored_situations(edition: dict, combo: dict) -> Iterator[str]:
    yield from (f"scored {pattern} {combo['placement']}" for pattern in PATTERNS if pattern in combo)
    for term in combo.get("shape", ()):
        yield "scored a shape with " + next((kind for kind, form in TERMS.items() if re.fullmatch(form, term)), "name")
    if tag := combo.get("tag"):
        yield "scored a combo with " + ("a tag" if isinstance(tag, str) or len(tag) == 1 else "a choice of tags")
    if combo.get("run", 0) > 1 and has_shared_rung(edition["tricks"]):
        yield "scored a run on a ladder with a shared rung"


def reading_situations(edition: dict, row: list[str], reading: dict) -> Iterator[str]:
    numbers = [made["combo"] for made in reading["combos"]]
    for number in numbers:
        yield from scored_situations(edition, edition["combos"][number])
    slots = [slot for made in reading["combos"] for slot in made["slots"]]
    for shared in {slot for slot in slots if slots.count(slot) > 1}:
        yield "combos share a " + ("stand-in" if row[shared] == "goat" else "trick")
    if "wipeout" not in row and any(
        value and key.replace("_", "-") in row for key, value in edition.get("values", {}).items()
    ):
        yield "special with a value"
    if len(numbers) > 1:
        yield "combos stacked" if len(set(numbers)) == len(numbers) else "one combo twice"
    if stand_ins := sum(trick is not None for trick in reading["stand_ins"]):
        yield "one stand-in" if stand_ins == 1 else "several stand-ins"
    if reading["total"] < 0:
        yield "row worth less than 0"


def drop_situations(options: dict, result: dict) -> Iterator[str]:
    """An option is seen only where the drop would have gone the other way without it."""
    caller, readings = result["caller"], result["readings"]
    bonus = readings[caller]["bonus"]
    totals = [reading["total"] for reading in readings]
    leads = totals.pop(caller) > max(totals)
    if bonus and not result["landed"]:
        yield f"failed with a bonus and failed_drop_keeps_bonus {options.get('failed_drop_keeps_bonus', False)}"
    if leads != result["landed"]:
        if bonus or not options.get("drop_needs_combo"):
            yield "decided by drop_compares"
        elif options.get("drop_compares") != "cards":
            yield "decided by drop_needs_combo"


def ending_situations(options: dict, after: dict) -> Iterator[str]:
    result, scores, winners = after["last_round"], after["scores"], after["winners"]
    target = options.get("target", options["edition"]["target"] if "edition" in options else 300)
    yield "match ends: " + ("target" if max(scores) >= target else "round_limit")
    if max(scores) == target and not options:
        yield "the target of 300 met exactly"
    if scores.count(max(scores)) > 1:
        yield ("tie broken" if len(winners) == 1 else "tie shared") + (" with options" if options else " by default")
    if any(scores[winner] < max(scores) for winner in winners):
        yield "decided by all_past_target_tie"
    if "edition" in options and (result["landed"] or result["caller"] is None):
        table = options["edition"]["combos"]
        best = [max([0, *(table[made["combo"]]["bonus"] for made in row["combos"])]) for row in result["readings"]]
        enough = min(max(scores), target) if options.get("all_past_target_tie") else max(scores)
        tied = [seat for seat, score in enumerate(scores) if score >= enough]
        if winners != [seat for seat in tied if best[seat] == max(best[other] for other in tied)]:
            yield "decided by tie_break"


def round_situations(options: dict, after: dict) -> Iterator[str]:
    result = after["last_round"]
    yield "round ends: " + ("uncalled" if result["caller"] is None else "landed" if result["landed"] else "failed")
    if result["caller"] is not None:
        yield from drop_situations(options, result)
    if "edition" in options:
        for row, reading in zip(result["rows"], result["readings"], strict=True):
            yield from reading_situations(options["edition"], row, reading)
    else:
        yield "House edition scored"
    if after["phase"] == "deal":
        yield f"next round with dealer_rotates {options.get('dealer_rotates', True)}"
    else:
        yield from ending_situations(options, after)


def sk8combo_situations(setup: dict, before: dict, verb: str, after: dict) -> Iterator[str]:
    options = setup["options"]
    if after["phase"] == "effect":
        yield f"fired by a {verb}"
    if before["phase"] == "reshuffle":
        if not options:
            yield "reshuffle by default"
        if len(before["pile"]) == 2:
            yield "reshuffle of the smallest deck"
        if before["caller"] is not None:
            yield "reshuffle in the final turns"
    if after["phase"] in ("deal", "over"):
        yield from round_situations(options, after)


def memory_situations(view: dict, without_recall: dict) -> Iterator[str]:
    if view["is_over"]:
        return
    if any(map(any, (view | without_recall)["rows"])):
        yield "peek in view without recall"
    if any(any(row) for seat, row in enumerate(view["rows"]) if view["seat"] not in (seat, None)):
        yield "card remembered in a rival's row"
    if len(view["memory"]["pools"]) > 1:
        yield "unseen cards of two shuffles"


def seat_situations(step: dict, after: dict) -> Iterator[str]:
    for seen in step.get("seen", ()):
        yield f"viewed in phase {after['phase']}"
        yield from (f"told {event['type']}" for event in seen["events"])
        if "memory" in seen["view"]:
            yield from memory_situations(seen["view"], seen["without_recall"])


def accepted_steps(vector: dict) -> Iterator[tuple[dict, dict, dict]]:
    """Each accepted step, with the whole state before and after it."""
    before = vector["state"]
    for step in vector["steps"]:
        if "changes" in step:
            after = before | step["changes"]
            yield before, step, after
            before = after


def situations(vector: dict) -> set[str]:
    setup = vector["setup"]
    of_game = combo_situations if setup["game"] == "combo" else sk8combo_situations
    seen = {f"refused by {step['refused']}" for step in vector["steps"] if "refused" in step}
    for before, step, after in accepted_steps(vector):
        verb = step["action"].split()[0]
        seen |= {f"{setup['players']} players", f"action {verb}", f"phase {before['phase']}", f"phase {after['phase']}"}
        seen.update(of_game(setup, before, verb, after), seat_situations(step, after))
    return seen
