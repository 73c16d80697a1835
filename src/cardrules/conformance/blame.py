"""Which rules a wrong answer most likely breaks."""

from collections import Counter

from .. import sk8combo
from .._core.rulebook import numbered_rules
from ..errors import IllegalAction, ParseError
from .comparing import Mismatch
from .library import GAMES, State, changed_options
from .matches import Match
from .process import Answer

# The rules that decide whether a kind of move is legal, and then each key of an answer. The often mistaken come first.
_DECIDED_BY = {
    "shuffle": "C3.3 C1.2 C3.2 S2.3 S4.8 S2.2",
    "play": "C4.3 C1.2 C4.2 C4.1",
    "rotate": "C3.6 C3.7 C5.2 C3.5 C5.1",
    "switch": "C3.6 C3.7 C6.2 C6.3 C3.5 S6.4 S5.5 S5.6 S5.4",
    "anchor": "S3.4 S3.3",
    "take": "S4.5 S5.7 S4.4",
    "peek": "S5.3 S6.4 S5.1 S5.2",
    "drop": "S6.2 S6.1",
    "move": "C3.4 S2.4 S4.3 S4.5 S5.1 S6.5",
    "last_round": "C8.7 C7.5 C7.4 C7.1 C8.1 C7.3 C7.2 C8.6 C8.2 C3.7 S6.6 S6.3 S5.1 S6.5 S4.8 S6.1",
    "winner": "C8.1 C8.2",
    "chain": "C8.2",
    "combos": "S8.9 S7.2 S7.1 S8.5 S8.3 S7.5 S8.4 S1.5 S8.6",
    "bonus": "S8.9 S8.7 S8.8 S7.1 S8.5 S8.3 S8.2 S8.1 S1.4 S8.4 S7.5",
    "stand_ins": "S8.5 S8.6 S8.4 S7.5 S8.9",
    "total": "S7.6 S7.2 S7.1 S7.3 S7.5 S1.3 S1.5 S7.4 S1.4",
    "landed": "S9.7 S9.6 S9.4 S9.2 S9.3",
    "points": "S9.5 S9.4 S9.3 S9.2 S9.1",
    "scores": "C7.5 C7.4 C8.1 C7.1 C7.3 C7.2 C9.2 C8.2 S9.5 S9.6 S9.7 S7.2 S7.1 S8.5 S7.5 S7.3 S8.2 S8.3 S8.1",
    "winners": "C9.3 C9.1 C9.2 S10.6 S10.5 S10.4 S10.3 S10.2 S10.1",
    "round": "C8.3 C8.7 S3.1",
    "starter": "C8.8 C8.5 C8.4 C8.7 C2.2",
    "effect": "S5.1 S5.7",
    "dealer": "S3.8 S3.1",
    "phase": "C3.1 C3.2 S5.1 S5.7 S4.8 S3.3 S2.2",
    "line": "C4.2 C4.3 C5.1 C6.1 C8.3 C3.1",
    "hands": "C2.3 C2.1 C4.1 C1.2 S3.2 S3.4",
    "idle": "C8.7 C8.6",
    "rows": "S4.7 S3.7 S3.6 S3.4 S4.3 S4.4 S4.5 S5.4",
    "pile": "S4.8 S4.3 S4.5 S5.7 S3.2",
    "deck": "S3.5 S4.8 S4.2 S3.6",
    "turns": "S3.3 S6.1 S4.1",
    "to_act": "C8.8 C8.5 C8.4 C2.2 C3.7 C3.4 S3.8 S3.1 S5.1 S4.8 S6.3 S4.1 S3.3",
    "to_shuffle": "C1.1 C3.3 C8.3 S4.8 S2.3 S1.1 S1.4",
    "events": "C10.2 C10.1 S11.1 S11.2 S11.3 S11.4",
    "view": "C10.2 C10.1 S11.5 S11.4 S11.3 S11.2 S11.1",
    "memory": "S11.6 S11.5 S11.2 S11.3 S11.4",
    "without_recall": "C10.2 S11.7 S11.1",
}
# The rules that apply only when the set-up has an option.
_OPTIONAL = {
    "chains_cross_lanes": "C7.5",
    "next_starter": "C8.5 C8.8",
    "stall_limit": "C8.7",
    "rounds_to_win": "C9.3",
    "edition": "S1.5 S7.6 S8.7 S8.8 S8.9",
    "dealer_rotates": "S3.8",
    "turn_limit": "S6.6",
    "failed_drop_keeps_bonus": "S9.5",
    "drop_compares": "S9.6",
    "drop_needs_combo": "S9.7",
    "round_limit": "S10.4",
    "all_past_target_tie": "S10.5",
    "tie_break": "S10.6",
}
_MOST = 8


def blamed(match: Match, mismatch: Mismatch) -> tuple[str, ...]:
    """A refusal's rule comes first. Then come the rules that decide the key, led by those that explain this move."""
    game, states = match.start.game, [match.start, *(state for _, state, _ in match.walk())]
    (part, *path), expected, got = mismatch.difference
    last = match.steps[-1].request if match.steps else None
    direct, cited = [], _rules_of(states[-2], last) if isinstance(last, str) else []
    if part == "refused":
        direct, keys = [expected, got, cited[0]], ["move", str(last).partition(" ")[0]]
    elif part == "legal":
        right, given = Counter(expected), Counter(map(str, got))
        move = min((given - right) or (right - given))
        dealt = cited[:2] if states[-2:][0].to_shuffle else []
        direct, keys = [*_rules_of(states[-1], move)[:1], *dealt], ["move", move.partition(" ")[0]]
    elif part == "state":
        keys = [*map(str, path)]
    else:
        keys = ["memory" if part == "view" and "memory" in path else str(part)]
    if isinstance(after := states[-1], sk8combo.State) and (result := after.last_round) and "S9.1" in cited:
        seat = None
        if path[1:2] == ["readings"] and path[3:]:
            seat = int(path[2])
            ours, theirs = (
                answer["state"]["last_round"]["readings"][seat] for answer in (mismatch.expected, mismatch.got)
            )
            direct = _of_combos(ours, theirs, after.options.edition)
        elif path == ["scores"] and isinstance(got, list):  # the port does not show its working
            wrong = (seat for seat, score in enumerate(expected) if [score] != got[seat : seat + 1])
            seat = min(wrong, key=lambda seat: seat == result.caller, default=0)
            direct = [rule for rule in cited if rule in ("S9.2", "S9.3", "S9.4")] if seat == result.caller else ["S9.1"]
        if seat is not None:
            cited = [reason.rule for reason in sk8combo.explain(result.rows[seat], options=after.options)]
    deciding = next((_DECIDED_BY[key].split() for key in reversed(keys) if key in _DECIDED_BY), [])
    changed = changed_options(match.start)
    unset = " ".join(rules for name, rules in _OPTIONAL.items() if name not in changed).split()
    needed = " ".join(_OPTIONAL.get(name, "") for name in changed if name != "edition").split()
    likely = [rule for rule in deciding if rule in cited or rule in needed]
    ranked = [*direct, *likely, *(rule for rule in deciding if rule not in unset), *needed, *cited]
    return tuple(dict.fromkeys(rule for rule in map(str, ranked) if rule in numbered_rules(game)))[:_MOST]


def _of_combos(ours: Answer, theirs: Answer, edition: sk8combo.Edition) -> list[str]:
    """What two readings of a row point to, if the port shows its working: the rules of a combo that only one has."""
    given, same_bonus = theirs.get("combos"), theirs.get("bonus") == ours["bonus"]
    if not isinstance(given, list) or given == ours["combos"]:
        return ["S1.4"] if given and not same_bonus and edition == sk8combo.HOUSE else []
    disputed = [made for made in [*given, *ours["combos"]] if made not in given or made not in ours["combos"]]
    places = [made.get("combo") for made in disputed[:1] if isinstance(made, dict)]
    rules = ["S8.6"] if same_bonus else []
    for entry in (entry for place, entry in enumerate(edition.combos) if place in places):
        rules += [
            "S8.7" if entry.shape else "S8.1",
            "S8.8" if entry.tag else "",
            "" if entry.placement == "anywhere" else "S8.2",
        ]
    return rules


def _rules_of(state: State, move: str) -> list[str]:
    """The rule that refuses a move, or else those that explain it. A port may list text that is no move at all."""
    rules = GAMES[state.game]
    try:
        reasons = rules.explain_move(state, rules.parse_action(state, move), state.to_act)
    except IllegalAction as refusal:
        return [refusal.rule]
    except ParseError:
        return []
    return [reason.rule for reason in reasons if not reason.option]
