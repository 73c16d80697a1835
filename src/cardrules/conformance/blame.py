"""Which rules a wrong answer most likely breaks."""

import re
from collections import Counter
from collections.abc import Sequence

from .. import sk8combo
from .._core.rulebook import numbered_rules, spec_page
from .._io.settings import changed_options
from ..errors import IllegalAction, ParseError
from .comparing import Mismatch
from .library import GAMES, State
from .matches import Match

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
    deciding = next(filter(None, map(deciding_rules, reversed(keys))), [])
    rules, changed = numbered_rules(match.start.game), changed_options(match.start.options)
    optional = [id for id, rule in rules.items() if rule.title.startswith("Option:")]
    needed = [id for id in optional if any(f"With `{option} =" in rules[id].text for option in changed)]
    unset = {*optional, *(() if "edition" in changed else _FOR_EDITIONS)} - {*needed}
    likely = [id for id in deciding if id in cited or id in needed]
    ranked = [*direct, *likely, *(id for id in deciding if id not in unset), *needed, *cited]
    return tuple(dict.fromkeys(id for id in map(str, ranked) if id in rules))[:_MOST]


def deciding_rules(key: str) -> list[str]:
    """Those that the protocol's page lists for a key or a kind of move, in both games."""
    tables = spec_page("vectors/README.md").partition("## Which rules to check")[2]
    return re.findall(r"[CS][0-9]+\.[0-9]+", tables.partition(f"\n| `{key}` |")[2].partition("\n")[0])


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
