"""Why a line holds a chain or does not, and why a round ended."""

from collections.abc import Iterable, Iterator, Sequence

from ..._core.checks import instance, require, whole
from ..._core.reasons import Reason, option_text, seat_names
from ..._core.wording import listed, numbered, plural
from ..pieces.cards import HAND_SIZES, SYMBOLS, Card, Line, checked_line
from ..pieces.options import DEFAULT, Options
from .chain import LANES, LENGTH, Chain, connecting_lanes, first_chain
from .near_miss import Miss, nearest_miss
from .results import RoundResult


def explain(
    value: Iterable[str] | RoundResult, *, options: Options = DEFAULT, names: Sequence[str] | None = None
) -> tuple[Reason, ...]:
    """The working of a line or of a round's result. The last reason may tell of another reading of the rulebook.

    >>> print(explain(["CH", "HS", "H", "W", "HT"])[-1])
    Positions 1 and 2 show the hexagon in different lanes, so they do not connect, and there is no chain. (C7.3)
    """
    instance("options", options, Options)
    if not isinstance(value, RoundResult):
        line = checked_line(value)
        return (*of_line(line, options), *other_readings(line, options))
    chain = first_chain(checked_line(value.line), options.chains_cross_lanes)
    could_end = value.winner is not None if chain else value.winner is None and options.stall_limit
    require(value.chain == chain and could_end, "these options would not give this result: pass those of its match")
    seats = seat_names(names, whole("the winner", value.winner or 0, 0, max(HAND_SIZES) - 1) + 1)
    return (*of_round(value, options, seats), *other_readings(value.line, options))


def of_round(result: RoundResult, options: Options, names: Sequence[str]) -> Iterator[Reason]:
    yield from of_line(result.line, options)
    if result.winner is None:
        turns = plural(options.stall_limit or 0, "turn")
        yield Reason("C8.7", f"No card was played for {turns}, which is the stall limit, so the round is void.")
    else:
        yield Reason("C8.1", f"{names[result.winner]} took the turn that made the chain, and wins the round.")
        yield Reason("C8.2", "It scores one round, however long the chain is and whoever played its cards.")


def of_line(line: Line, options: Options) -> Iterator[Reason]:
    if len(line) < LENGTH:
        yield Reason("C7.1", f"The line has {plural(len(line), 'card')} and a chain needs five, so there is no chain.")
    elif chain := first_chain(line, options.chains_cross_lanes):
        yield from _of_chain(line, chain, options)
    else:
        yield from _of_miss(line, nearest_miss(line, cross_lanes=options.chains_cross_lanes))


def other_readings(line: Line, options: Options) -> Iterator[Reason]:
    if (chain := first_chain(line, cross_lanes=True)) and not first_chain(line, cross_lanes=False):
        text = f"If a chain could change lane, there would be {chain}."
        if options.chains_cross_lanes:
            text = "If a chain had to keep to one lane, there would be no chain."
        yield Reason("C7.5", text, option_text("chains_cross_lanes", not options.chains_cross_lanes))


def _of_chain(line: Line, chain: Chain, options: Options) -> Iterator[Reason]:
    symbol, (lane, *later) = SYMBOLS[chain.symbol], chain.lanes
    yield Reason("C7.1", f"The five cards at {_span(chain.positions)} all show a {symbol}.")
    yield from _of_wilds(line, chain.positions, symbol)
    changes = [at for at, left, right in zip(chain.positions[1:], chain.lanes, later, strict=False) if left != right]
    if changes:
        yield Reason("C7.3", f"Each shares a lane of {symbol}s with the next: {listed(chain.lanes)}.")
        where = numbered("position", changes)
        yield Reason("C7.4", f"The {symbol}s change lane at {where}, as they may, so this is a chain.")
    else:
        yield Reason("C7.3", f"Each connects to the next in the {lane} lane, so this is a chain.")
        if not options.chains_cross_lanes:
            yield Reason("C7.5", f"It keeps to the {lane} lane, and so is a chain even where none may change lane.")


def _of_miss(line: Line, miss: Miss) -> Iterator[Reason]:
    symbol, span = SYMBOLS[miss.symbol], _span(miss.positions)
    if miss.lacking:
        lack = f"{numbered('position', miss.lacking)} {'shows' if len(miss.lacking) == 1 else 'show'} no {symbol}"
        yield Reason("C7.1", f"The nearest to a chain is {symbol}s at {span}, but {lack}, so there is no chain.")
    else:
        yield Reason("C7.1", f"The five cards at {span} all show a {symbol}, but each must also connect to the next.")
    yield from _of_wilds(line, miss.positions, symbol)
    faults = [
        ("C7.3", f"{_pair(left).capitalize()} show the {symbol} in different lanes, so they do not connect")
        for left, cause in miss.breaks.items()
        if cause == "lanes"
    ]
    if "crossing" in miss.breaks.values():
        joints = [connecting_lanes(line[at], line[at + 1], miss.symbol) for at in miss.positions[:-1]]
        top, bottom = (_pair(miss.start + joints.index([lane])) for lane in LANES)
        change = f"{top.capitalize()} connect only in the top lane, and {bottom} only in the bottom"
        faults.append(("C7.5", f"{change}, but a chain may not change lane"))
    for rule, fault in faults:
        is_verdict = fault == faults[-1][1] and not miss.lacking
        yield Reason(rule, f"{fault}, and there is no chain." if is_verdict else f"{fault}.")


def _of_wilds(line: Line, positions: range, symbol: str) -> Iterator[Reason]:
    if wilds := [at for at in positions if line[at] is Card.W]:
        subject = "The wild at {} counts" if len(wilds) == 1 else "Each wild, at {}, counts"
        yield Reason("C7.2", f"{subject.format(numbered('position', wilds))} as a {symbol} in both lanes.")


def _span(positions: range) -> str:
    return f"positions {positions[0] + 1} to {positions[-1] + 1}"


def _pair(left: int) -> str:
    return numbered("position", [left, left + 1])
