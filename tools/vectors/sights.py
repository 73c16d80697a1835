"""What a transcript shows, and what a set of them must show between them: each part of the rules at work."""

import re
from collections.abc import Iterator

from tools.vectors.editions import PATTERNS, SPECIALS, cards_of, rungs_of
from tools.vectors.lean import PROJECT
from tools.vectors.matches import accepted_steps

TERMS = {"*": r"\*", "_": "_", "#tag": "#.+", "$a": r"\$\w", "$a+0": r"\$\w\+0", "$a+1": r"\$\w\+[1-9]\d*"}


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
        *each("next round with next_starter {}", "clockwise winner same"),
        *each("void round with next_starter {}", "clockwise winner same"),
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


def scored_sights(edition: dict, combo: dict) -> Iterator[str]:
    yield from (f"scored {pattern} {combo['placement']}" for pattern in (*PATTERNS, "shape") if pattern in combo)
    for term in combo.get("shape", ()):
        yield "scored a shape with " + next((kind for kind, form in TERMS.items() if re.fullmatch(form, term)), "name")
    if tag := combo.get("tag"):
        yield "scored a combo with " + ("a tag" if isinstance(tag, str) or len(tag) == 1 else "a choice of tags")
    if combo.get("run", 0) > 1 and len(set(rungs_of(edition["tricks"]).values())) < len(edition["tricks"]):
        yield "scored a run on a ladder with a shared rung"


def reading_sights(edition: dict, row: list[str], reading: dict) -> Iterator[str]:
    numbers = [made["combo"] for made in reading["combos"]]
    for number in numbers:
        yield from scored_sights(edition, edition["combos"][number])
    slots = [slot for made in reading["combos"] for slot in made["slots"]]
    for shared in {slot for slot in slots if slots.count(slot) > 1}:
        yield "combos share a " + ("stand-in" if row[shared] == "goat" else "trick")
    if "wipeout" not in row and any(value and SPECIALS[key] in row for key, value in edition.get("values", {}).items()):
        yield "special with a value"
    if len(numbers) > 1:
        yield "combos stacked" if len(set(numbers)) == len(numbers) else "one combo twice"
    if stand_ins := sum(trick is not None for trick in reading["stand_ins"]):
        yield "one stand-in" if stand_ins == 1 else "several stand-ins"
    if reading["total"] < 0:
        yield "row worth less than 0"


def drop_sights(options: dict, result: dict) -> Iterator[str]:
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


def ending_sights(options: dict, after: dict) -> Iterator[str]:
    result, scores, winners = after["last_round"], after["scores"], after["winners"]
    target = options.get("target", options["edition"]["target"] if "edition" in options else 300)
    yield "match ends: " + ("target" if max(scores) >= target else "round_limit")
    if scores.count(max(scores)) > 1:
        yield "tie broken" if len(winners) == 1 else "tie shared"
    if any(scores[winner] < max(scores) for winner in winners):
        yield "decided by all_past_target_tie"
    if "edition" in options and (result["landed"] or result["caller"] is None):
        table = options["edition"]["combos"]
        best = [max([0, *(table[made["combo"]]["bonus"] for made in row["combos"])]) for row in result["readings"]]
        enough = min(max(scores), target) if options.get("all_past_target_tie") else max(scores)
        tied = [seat for seat, score in enumerate(scores) if score >= enough]
        if winners != [seat for seat in tied if best[seat] == max(best[other] for other in tied)]:
            yield "decided by tie_break"


def round_sights(options: dict, after: dict) -> Iterator[str]:
    result = after["last_round"]
    yield "round ends: " + ("uncalled" if result["caller"] is None else "landed" if result["landed"] else "failed")
    if result["caller"] is not None:
        yield from drop_sights(options, result)
    if "edition" in options:
        for row, reading in zip(result["rows"], result["readings"], strict=True):
            yield from reading_sights(options["edition"], row, reading)
    else:
        yield "House edition scored"
    if after["phase"] == "deal":
        yield f"next round with dealer_rotates {options.get('dealer_rotates', True)}"
    else:
        yield from ending_sights(options, after)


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
