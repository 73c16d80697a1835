"""The score of a row with its working, by way of the sieve. The plain twin is `judging.scoring.plain_score`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..._core.checks import instance
from ..._core.replace import constructor
from ..._core.wording import quoted
from ...errors import InvalidArgument
from ..judging.results import ComboScore, RoundResult, RowScore, SlotScore, with_edition
from ..pieces.cards import GOAT, SLOTS, WIPEOUT, Card
from ..pieces.codes import Tables, tables_of
from ..pieces.edition import HOUSE, Edition
from .sieve import dead_in, sieve_of, without_dead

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
        for slot in dead_in(row):
            slots[slot] = dead[row[slot]]
    combos, bonus, total = [], 0, sum(map(tables.values.__getitem__, live))
    for made in sieve_of(tables).reading(live):
        combos.append(ComboScore(tables.combos[made.combo].name, made.bonus, made.slots))
        bonus += made.bonus
        total += made.bonus + made.gain  # S7.4
        for slot, trick in made.stand_ins:
            slots[slot] = SlotScore(tables.ids[GOAT], tables.values[trick], False, tables.ids[trick])  # S7.5
    return with_edition(_new_score(total, bonus, tuple(slots), tuple(combos)), tables.edition)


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
