"""Why a round gave its points and a match its winners, and what the other readings of the rulebook would give."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

import attrs

from ..._core.checks import instance, require
from ..._core.reasons import Reason, option_text, seat_names
from ..._core.wording import listed
from .._fast.scoring import score_row
from ..judging.results import RoundResult
from ..pieces.cards import PENALTY, Card
from ..pieces.options import DEFAULT, Options
from ..rounds import best_combo, contenders
from ..score_sheet import ScoreSheet, score_round
from .rows import of_row

# The options that can change a verdict. Each has its rule, and the words for each of its two values.
_READINGS: dict[str, tuple[str, dict[Any, str]]] = {
    "failed_drop_keeps_bonus": ("S9.5", {False: "a failed drop lost its bonus", True: "a failed drop kept its bonus"}),
    "drop_compares": ("S9.6", {"total": "bonuses counted for the drop", "cards": "the cards alone decided the drop"}),
    "drop_needs_combo": ("S9.7", {False: "a drop needed no combo", True: "a drop needed a combo"}),
    "all_past_target_tie": ("S10.5", {False: "only equal scores tied", True: "all who reach the target were tied"}),
    "tie_break": (
        "S10.6",
        {"bonus": "bonuses broke a tie", "bonus_and_cards": "a combo's cards counted in a tie"},
    ),
}


def explain(
    value: Sequence[Card | None] | RoundResult | ScoreSheet,
    *,
    options: Options = DEFAULT,
    names: Sequence[str] | None = None,
) -> tuple[Reason, ...]:
    """The working of a row, a round's points or a sheet's standing. The last reasons may tell of other readings.

    >>> print(explain(["ollie", "ollie", "goat", "manual", "wipeout"])[-1])
    With 3 for its cards and a bonus of 15, the row is worth 18. (S7.4)
    """
    instance("options", options, Options)
    if isinstance(value, ScoreSheet):
        return tuple(_of_sheet(value, seat_names(names, value.players)))
    if not isinstance(value, RoundResult):
        return tuple(of_row(score_row(value, options.edition), options))
    again = partial(score_round, value.rows, caller=value.caller)
    require(value == again(options=options), "these options would not give this result: pass those of its match")
    seats = seat_names(names, len(value.rows))
    readings = other_readings(options, lambda other: changed_points(value, again(options=other), seats))
    return (*of_round(value, options, seats), *readings)


def other_readings(options: Options, difference: Callable[[Options], str]) -> Iterator[Reason]:
    """A reason for each single change of reading that makes a difference."""
    for key, (rule, wordings) in _READINGS.items():
        for value, words in wordings.items():
            if value != getattr(options, key) and (change := difference(attrs.evolve(options, **{key: value}))):
                yield Reason(rule, f"If {words}, {change}.", option_text(key, value))


def changed_points(result: RoundResult, other: RoundResult, names: Sequence[str]) -> str:
    """Only the caller's points depend on the reading."""
    if (caller := result.caller) is None or other.points == result.points:
        return ""
    return f"{names[caller]} would score {other.points[caller]}, not {result.points[caller]}"


def changed_winners(winners: Sequence[int], others: Sequence[int], names: Sequence[str]) -> str:
    if others == winners:
        return ""
    if not others:
        return "the game would go on"
    return f"{listed(names[seat] for seat in others)} would {'share the win' if others[1:] else 'win'}"


def of_round(result: RoundResult, options: Options, names: Sequence[str]) -> Iterator[Reason]:
    for name, row in zip(names, result.readings, strict=False):
        yield from of_row(row, options, f"{name}'s")
    others = _by_seat(result.points, names, (seat for seat in range(len(result.rows)) if seat != result.caller))
    if result.caller is None:
        yield Reason("S9.1", f"Nobody called the drop, so everyone scores their row: {others}.")
    else:
        yield from _of_drop(result, result.caller, options, names)
        yield Reason("S9.1", f"Each rival scores their row either way: {others}.")


def _of_drop(result: RoundResult, caller: int, options: Options, names: Sequence[str]) -> Iterator[Reason]:
    name, row, points = names[caller], result.readings[caller], result.points[caller]
    by_cards = options.drop_compares == "cards"
    compared = {seat: each.total - (each.bonus if by_cards else 0) for seat, each in enumerate(result.readings)}
    own = compared.pop(caller)
    rival = max(compared, key=compared.__getitem__)
    verb = "beats" if own > compared[rival] else "only ties with" if own == compared[rival] else "loses to"
    contest = f"{name} called the drop. With bonuses {'left out' if by_cards else 'counted'}, {name}'s {own}"
    yield Reason("S9.6" if by_cards else "S9.4", f"{contest} {verb} {names[rival]}'s {compared[rival]}.")
    if options.drop_needs_combo and not row.bonus:
        yield Reason("S9.7", f"A drop needs a combo, and {name}'s row has no bonus.")
    if result.landed:
        yield Reason("S9.2", f"The drop lands, so {name}'s row is doubled, from {row.total} to {points}.")
        return
    yield Reason("S9.3", f"The drop fails, so {name} scores {PENALTY} in place of the row's {row.total}.")
    if row.bonus and options.failed_drop_keeps_bonus:
        yield Reason("S9.5", f"{name} keeps the bonus of {row.bonus}, which makes {points}.")
    elif row.bonus:
        yield Reason("S9.4", f"The bonus of {row.bonus} is lost with the cards.")


def of_standing(
    scores: Sequence[int], winners: Sequence[int], last: RoundResult | None, options: Options, names: Sequence[str]
) -> Iterator[Reason]:
    """Whether the match is over, and who has won it."""
    assert options.target is not None
    yield Reason("S10.1", f"The scores are {_by_seat(scores, names, range(len(scores)))}.")
    if not (winners and last):
        yield Reason("S10.2", f"Nobody has reached the target of {options.target}, so the game goes on.")
        return
    if max(scores) >= options.target:
        yield Reason("S10.2", f"The target of {options.target} is reached, so the game is over.")
    else:
        yield Reason("S10.4", f"Round {options.round_limit} was the last, so the game is over.")
    if len(tied := contenders(scores, options)) == 1:
        yield Reason("S10.2", f"{names[winners[0]]} wins with the highest score, {max(scores)}.")
        return
    everyone = listed(names[seat] for seat in tied)
    if all(scores[seat] == max(scores) for seat in tied):
        yield Reason("S10.3", f"{everyone} are tied on {max(scores)}.")
    else:
        yield Reason("S10.5", f"{everyone} have all reached the target, and count as tied.")
    if last.caller in tied and not last.landed and not options.failed_drop_keeps_bonus:
        yield Reason("S10.3", "The combo of a failed drop counts as 0.")
    if options.tie_break == "bonus_and_cards":
        yield Reason("S10.6", "In a tie, a combo counts as its bonus plus its cards.")
    combos = _by_seat([best_combo(last, seat, options) for seat in range(len(scores))], names, tied)
    verdict = f"{listed(names[seat] for seat in winners)} {'share the win' if winners[1:] else 'wins'}"
    yield Reason("S10.3", f"Their best combos of the last round count {combos}, so {verdict}.")


def _of_sheet(sheet: ScoreSheet, names: Sequence[str]) -> Iterator[Reason]:
    def difference(options: Options) -> str:
        other = ScoreSheet(sheet.players, options)
        for result in sheet.rounds:
            other = other if other.is_over else other.add(result.rows, result.caller)
        change = changed_winners(sheet.winners, other.winners, names)
        ends_sooner = len(other.rounds) < len(sheet.rounds)
        return f"{change} after round {len(other.rounds)}" if change and ends_sooner else change

    last = sheet.rounds[-1] if sheet.rounds else None
    yield from of_standing(sheet.scores, sheet.winners, last, sheet.options, names)
    yield from other_readings(sheet.options, difference)


def _by_seat(numbers: Sequence[int], names: Sequence[str], seats: Iterable[int]) -> str:
    return listed(f"{numbers[seat]} for {names[seat]}" for seat in seats)
