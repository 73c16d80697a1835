"""What bots and screens need to ask quickly about SK8COMBO."""

from collections.abc import Callable, Iterable, Sequence

from ._fast.matcher import BLANK
from ._fast.sieve import Tally as Tally
from ._fast.sieve import sieve_of, without_dead
from .formats.faces import CardFace as CardFace
from .formats.faces import card_faces as card_faces
from .judging.scoring import dead_slots as dead_slots
from .pieces.cards import SLOTS, Card
from .pieces.codes import tables_of
from .pieces.edition import Edition
from .rounds import add_points, match_winners, score_rows
from .rounds import callers_points as callers_points
from .rounds import contenders as contenders
from .rounds import ends_match as ends_match
from .rounds import settle as settle
from .seat.sampling import implied_memory as implied_memory
from .seat.views import View
from .seat.views import build_view as build_view


def row_tally(edition: Edition, blanks: Iterable[Card | None] = (None,)) -> Callable[[Iterable[Card | None]], Tally]:
    """A function from five cards to their total and bonus. Each of the `blanks` is worth 0 and joins no combo."""
    tables = tables_of(edition)
    codes: dict[Card | None, int] = dict.fromkeys(blanks, BLANK)
    codes.update(tables.any_code.items())
    tally, code = sieve_of(tables).tally, codes.__getitem__
    return lambda row: tally(bytes(map(code, row)))


def combo_names(edition: Edition, row: Iterable[Card | None]) -> list[str]:
    """The combos that count among five cards. What is not a card joins none."""
    tables = tables_of(edition)
    live = without_dead(bytes([tables.any_code.get(card or "", BLANK) for card in row]))
    return [made.name for made in sieve_of(tables).reading(live).combos]


def winners_with(view: View, cards: Sequence[Card]) -> tuple[int, ...]:
    """Who wins the match if the round ends with these cards, row after row. Nobody, if the match then goes on."""
    options, codes = view.options, bytes(map(view.options._tables.any_code.__getitem__, cards))
    last = score_rows(tuple([codes[at : at + SLOTS] for at in range(0, len(codes), SLOTS)]), view.caller, options)
    scores = add_points(view.scores, last.points)
    return match_winners(scores, last, options) if ends_match(scores, view.round, options) else ()
