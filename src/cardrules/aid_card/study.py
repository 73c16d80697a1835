"""What there is to say about each combo of an edition. The effort is counted in steps, so the answers never vary."""

from collections.abc import Iterator

import attrs

from .._core.text import isolated
from .._core.wording import listed
from ..sk8combo import RowScore
from ..sk8combo._fast.matcher import Matcher
from ..sk8combo._fast.scoring import score_codes
from ..sk8combo.pieces.codes import tables_of
from ..sk8combo.pieces.edition import Edition
from ..sk8combo.pieces.entries import Combo
from .chances import Chance, estimate
from .samples import find_sample
from .ways import Ways

CHANCE_NOTE = (
    "A chance is that five cards dealt from the whole deck make the combo, even if a better one then counts instead. "
    "G.O.A.T.s stand in, and Wipeouts do their damage."
)


@attrs.frozen
class ComboStudy:
    """`can_count` is `True` with a `sample` that shows it, `False` if proved so, and else `None`."""

    combo: Combo
    chance: Chance
    sample: RowScore | None
    can_count: bool | None

    @property
    def warning(self) -> str | None:
        name = isolated(self.combo.name)
        if not self.combo.bonus:
            return f"{name} has a bonus of 0, so it never adds to a row's bonus"
        if self.can_count is not False or not self.sample:
            return None
        rivals = listed(f"{isolated(made.name)} ({made.bonus})" for made in self.sample.combos)
        never = f"{name} ({self.combo.bonus}) can never count: every row that makes it is read in another way"
        return f"{never}, such as {rivals}" if rivals else never


def study(edition: Edition) -> Iterator[ComboStudy]:
    """The combos share the effort, so that a long table takes little longer than a short one."""
    tables, combos = tables_of(edition), max(len(edition.combos), 8)
    matcher, tries = Matcher(tables.ladder), max(160_000 // combos, 1_000)
    scorings = (200_000 if edition.stacking == "all" else 1_000_000) // combos**2  # each is slower with more combos
    ways = [Ways(tables, matcher, index, tries) for index in range(len(edition.combos))]
    exact = [each.chance(4_000_000 // combos) for each in ways]
    rows = min(150_000 // (exact.count(None) or 1), 50_000)
    for index, combo in enumerate(edition.combos):
        row, counts = find_sample(ways[index], index, scorings)
        chance = exact[index] or estimate(edition, combo, rows)
        yield ComboStudy(combo, chance, score_codes(tables, row) if row else None, counts)
