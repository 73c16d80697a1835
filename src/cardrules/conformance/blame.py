"""Which rules a wrong answer most likely breaks."""

from collections import Counter
from collections.abc import Sequence

from .. import sk8combo
from .._core.rulebook import numbered_rules
from .._io.settings import changed_options
from ..errors import IllegalAction, ParseError
from .comparing import Mismatch
from .library import GAMES, State
from .matches import Match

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
    "combos": "S8.1 S8.2 S8.7 S8.9 S7.2 S7.1 S8.4 S8.5 S8.3 S8.6 S7.5 S8.8 S1.5",
    "slots": "S8.6 S8.5 S8.2 S8.7 S8.9",
    "bonus": "S1.4 S8.9 S8.7 S8.8 S7.1 S8.5 S8.3 S8.2 S8.1 S8.4 S7.5",
    "stand_ins": "S8.5 S8.6 S8.4 S7.5 S8.9",
    "total": "S7.6 S7.2 S7.1 S7.3 S7.5 S1.3 S1.5 S7.4 S1.4",
    "landed": "S9.7 S9.6 S9.4 S9.2 S9.3",
    "points": "S9.5 S9.4 S9.3 S9.2 S9.1",
    "scores": "C7.5 C7.4 C8.1 C7.1 C7.3 C7.2 C9.2 C8.2 S9.5 S9.6 S9.7 S7.2 S7.1 S8.5 S7.5 S7.3 S8.2 S8.3 S8.1 S1.3",
    "winners": "C9.3 C9.1 C9.2 S10.6 S10.5 S10.4 S10.3 S10.2 S10.1",
    "round": "C8.3 C8.7 S3.1",
    "starter": "C8.8 C8.5 C8.4 C8.7 C2.2",
    "effect": "S5.1 S5.7",
    "dealer": "S3.8 S3.1",
    "phase": "C3.1 C3.2 S5.1 S5.7 S4.8 S3.3 S2.2",
    "line": "C4.2 C4.3 C5.1 C6.1 C8.3 C3.1",
    "hands": "C2.3 C2.1 C4.1 C1.2 S3.2 S3.4",
    "aside": "C2.1 C2.3",
    "drawn": "S4.2 S4.3",
    "caller": "S6.1 S6.2",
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
_FOR_EDITIONS = ("S1.5", "S7.6", "S8.7", "S8.8", "S8.9")  # the House edition has no use for these
_MOST = 8


def blamed(match: Match, mismatch: Mismatch) -> tuple[str, ...]:
    """A refusal's rule comes first. Then come the rules that decide the key, led by those that explain this move."""
    states, last = [match.start, *(state for _, state, _ in match.walk())], mismatch.requests[-1]
    (part, *path), expected, got = mismatch.difference
    direct, cited = [], _rules_of(states[-2], last) if isinstance(last, str) else []
    if part == "refused":
        direct, keys = [expected, got, cited[0]], ["move", str(last).partition(" ")[0]]
    elif part == "legal":
        right, given = Counter[str](expected), Counter(map(str, got))
        move = min((given - right) or (right - given))
        dealt = cited[:2] if states[-2:][0].to_shuffle else []
        direct, keys = [*_rules_of(states[-1], move)[:1], *dealt], ["move", move.partition(" ")[0]]
    elif part == "state":
        keys = [*map(str, path)]
    else:
        keys = ["memory" if part == "view" and "memory" in path else str(part)]
    if isinstance(after := states[-1], sk8combo.State) and (result := after.last_round) and "S9.1" in cited:
        if path[1:2] == ["readings"] and path[3:]:
            cited = _rules_of_row(result.rows[int(path[2])], after.options)
        elif keys == ["scores"] and isinstance(got, list):  # the port does not show its working
            wrong = (seat for seat, score in enumerate(expected) if [score] != got[seat : seat + 1])
            seat = min(wrong, key=lambda seat: seat == result.caller, default=0)
            direct = ["S9.2", "S9.3", "S9.4"] if seat == result.caller else []
            cited = _rules_of_row(result.rows[seat], after.options)
    elif keys == ["scores"] and tuple(expected) == states[-2:][0].scores:
        keys = ["last_round"]
    deciding = next((_DECIDED_BY[key].split() for key in reversed(keys) if key in _DECIDED_BY), [])
    rules, changed = numbered_rules(match.start.game), changed_options(match.start.options)
    optional = [id for id, rule in rules.items() if rule.title.startswith("Option:")]
    needed = [id for id in optional if any(f"With `{option} =" in rules[id].text for option in changed)]
    unset = {*optional, *(() if "edition" in changed else _FOR_EDITIONS)} - {*needed}
    likely = [id for id in deciding if id in cited or id in needed]
    ranked = [*direct, *likely, *(id for id in deciding if id not in unset), *needed, *cited]
    return tuple(dict.fromkeys(id for id in map(str, ranked) if id in rules))[:_MOST]


def _rules_of_row(row: Sequence[str], options: sk8combo.Options) -> list[str]:
    """Those that explain it, and the House edition's table of bonuses, which no reason cites."""
    table = ["S1.4"] if options.edition == sk8combo.HOUSE else []
    return [*(reason.rule for reason in sk8combo.explain(row, options=options)), *table]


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
