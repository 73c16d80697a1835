"""The score of a row with its working, by way of the sieve. The plain twin is `judging.scoring.plain_score`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..._core.checks import instance
from ..._core.replace import constructor
from ..._core.wording import quoted
from ...errors import InvalidArgument
from ..judging.results import ComboScore, RoundResult, RowScore, SlotScore
from ..pieces.cards import GOAT_VALUE, SLOTS, WIPEOUT, Card
from ..pieces.codes import Tables, tables_of
from ..pieces.edition import HOUSE, Edition
from .matcher import BLANK
from .sieve import sieve_of, without_dead

_new_score, _new_result = constructor(RowScore), constructor(RoundResult)


def score_row(row: Sequence[Card | None], edition: Edition = HOUSE) -> RowScore:
    """Score five cards. Copies are not counted. A row of a view will do, once none of its cards is unknown.

    >>> score = score_row(["ollie", "ollie", "goat", "manual", "wipeout"])
    >>> score.total, score.combos[0].name, score.slots[2].stands_for
    (18, 'Three of a kind', 'ollie')
    """
    tables = tables_of(instance("edition", edition, Edition))
    return score_codes(tables, coded_row(tables, row))


def coded_row(tables: Tables, row: Sequence[Card | None]) -> bytes:
    if isinstance(row, str) or not isinstance(row, Sequence) or len(row) != SLOTS:
        raise InvalidArgument(f"a row is a sequence of {SLOTS} cards, not {quoted(row)}; parse_row reads text")
    if None in row:
        raise InvalidArgument(f"the card in slot {row.index(None) + 1} is unknown, and only a whole row can be scored")
    return bytes(tables.coded(row))


def score_codes(tables: Tables, row: bytes) -> RowScore:
    alone, dead = _slot_scores(tables)
    slots, live = [*map(alone.__getitem__, row)], row
    if WIPEOUT in row:
        live = without_dead(row)
        slots = [dead[card] if alive == BLANK else alone[card] for card, alive in zip(row, live, strict=True)]
    stand_ins, combos = sieve_of(tables).reading(live)
    shown, bonus, cards = [], 0, sum(map(tables.values.__getitem__, live))
    for made in combos:
        shown.append(ComboScore(made.name, made.bonus, made.slots))
        bonus += made.bonus
    for slot, trick in stand_ins.items():  # S7.5
        slots[slot] = SlotScore("goat", trick.value, False, trick.card)
        cards += trick.value - GOAT_VALUE
    score = _new_score(cards + bonus, bonus, tuple(slots), tuple(shown))  # S7.4
    object.__setattr__(score, "_edition", tables.edition)  # so that its picture can name the cards
    return score


@lru_cache(maxsize=8)
def _slot_scores(tables: Tables) -> tuple[dict[int, SlotScore], dict[int, SlotScore]]:
    """By code, each card as itself, and dead (S7.1)."""
    alone = {code: SlotScore(card, tables.values[code], False, None) for code, card in tables.ids.items()}
    return alone, {code: SlotScore(card, 0, True, None) for code, card in tables.ids.items()}


class ScoredRound(NamedTuple):
    """What a state keeps of a finished round. The working is done when someone asks for it."""

    rows: tuple[bytes, ...]  # of codes
    caller: int | None
    landed: bool | None
    points: tuple[int, ...]


@lru_cache(maxsize=64)
def round_result(scored: ScoredRound, tables: Tables) -> RoundResult:
    readings = tuple([score_codes(tables, row) for row in scored.rows])
    return _new_result(tuple(map(tables.named, scored.rows)), readings, scored.caller, scored.landed, scored.points)
