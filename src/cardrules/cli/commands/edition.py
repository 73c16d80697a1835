"""`cardrules edition`: check an edition, and print its aid card."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Annotated, Any

import typer

from ..._core.wording import quoted
from ...aid_card.picture import draw_aid_card
from ...aid_card.study import CHANCE_NOTE, ComboStudy, study
from ...sk8combo import PARK, Edition, Options, load_edition
from ...sk8combo.lookahead import CardFace, card_faces
from ...sk8combo.pieces.phrases import STACKINGS, in_words, overview
from ...sk8combo.pieces.terms import tag_key
from ..arguments import AsJson
from ..screen.console import Screen, warn
from .outputs import check_output, write_output


def edition(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The edition's file, or house or park for ours.")],
    svg: Annotated[str | None, typer.Option(metavar="FILE", help="Also write a card to print.")] = None,
    as_json: AsJson = False,
) -> dict[str, Any]:
    """Check a SK8COMBO edition, and print its aid card.

    Each combo is told in words, with a sample row and its chance. A combo that can never count gets a warning.
    """
    tables = load_edition(file)
    if svg is not None:
        check_output(svg, "--svg")
    faces, studies = card_faces(Options(edition=tables)), [*study(tables)]
    warnings = [*_odd_tags(tables), *(each.warning for each in studies if each.warning)]
    _tell(Screen(quiet=as_json), tables, faces, studies)
    for warning in warnings:
        warn(f"{warning}.")
    if svg is not None:
        write_output(svg, draw_aid_card(tables, _label(tables), studies), "--svg")
    basics = {key: getattr(tables, key) for key in ("min_players", "max_players", "target", "stacking")}
    combos = [*map(_combo_data, studies)]
    return {"edition": _label(tables), **basics, "cards": faces, "combos": combos, "warnings": warnings}


def _odd_tags(tables: Edition) -> Iterator[str]:
    """A misspelt tag takes its trick out of combos. It may be meant, so it is not refused."""
    tags = Counter(tag for trick in tables.tricks for tag in {*map(tag_key, trick.tags)})
    for trick in tables.tricks:
        for tag in map(tag_key, trick.tags):
            if tags[tag] == 1 and (like := get_close_matches(tag, [each for each in tags if each != tag], 1, 0.75)):
                yield f"Only {quoted(trick.name)} has the tag {quoted(tag)}, which may be a slip for {quoted(like[0])}"


def _label(tables: Edition) -> str:
    """A printed card of Park must not pass for the publisher's. The House edition's label says as much itself."""
    return f"{tables.label} (our own tables, not the publisher's)" if tables == PARK else tables.label


def _tell(screen: Screen, tables: Edition, faces: dict[str, CardFace], studies: list[ComboStudy]) -> None:
    screen.say(_label(tables), style="bold")
    screen.say(overview(tables))
    screen.say()
    cards = [[face.name, face.rung, face.value, face.copies, ", ".join(face.tags)] for face in faces.values()]
    tags = "tags" if any(face.tags for face in faces.values()) else ""
    screen.grid([["card", "rung", "value", "copies", tags], *cards], numbers=(1, 2, 3))
    for each in studies:
        screen.say()
        screen.say(f"{each.combo.name}, bonus {each.combo.bonus}", style="bold")
        screen.say(in_words(each.combo), lead="  Needs:  ")
        if each.sample:
            names = [faces[slot.card].name for slot in each.sample.slots]
            screen.say_list([*names[:-1], f"{names[-1]} = {each.sample.total}"], lead="  Sample: ")
            if not each.can_count:
                why = "as does every row" if each.can_count is False else "and a short search found none that does not"
                screen.say(f"This row makes it but is read in another way, {why}.", lead=" " * 10)
        screen.say(each.chance, lead="  Chance: ")
    screen.say()
    screen.say(f"{STACKINGS[tables.stacking]} {CHANCE_NOTE}" if studies else "There are no combos.")


def _combo_data(each: ComboStudy) -> dict[str, Any]:
    return {
        "name": each.combo.name,
        "bonus": each.combo.bonus,
        "words": in_words(each.combo),
        "sample": each.sample and {"row": [slot.card for slot in each.sample.slots], "total": each.sample.total},
        "chance": each.chance.value,
        "random_rows": None if each.chance.exact else each.chance.rows,
        "can_count": each.can_count,
    }
