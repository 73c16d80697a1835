"""`cardrules edition`: check an edition, and print its aid card."""

from typing import Annotated, Any

import attrs
import typer

from ... import sk8combo
from ...aid_card import card_faces
from ...aid_card.picture import draw_aid_card
from ...aid_card.study import CHANCE_NOTE, ComboStudy, study
from ...sk8combo import Edition, Options, load_edition
from ...sk8combo.pieces.phrases import STACKINGS, in_words, overview
from ..arguments import AsJson
from ..screen.console import Screen, print_json, warn
from .outputs import check_output, write_output


def edition(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The edition's file, or house or park for ours.")],
    svg: Annotated[str | None, typer.Option(metavar="FILE", help="Also write a card to print.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check a SK8COMBO edition, and print its aid card.

    Each combo is told in words, with a sample row and its chance. A combo that can never count gets a warning.
    """
    tables = load_edition(file)
    if svg is not None:
        check_output(svg, "--svg")
    studies = [*study(tables)]
    if not as_json:
        _tell(Screen(), tables, studies)
    for warning in filter(None, (each.warning for each in studies)):
        warn(f"{warning}.")
    if svg is not None:
        write_output(svg, draw_aid_card(tables, _label(tables), studies), "--svg")
    if as_json:
        print_json(_data(tables, studies))


def _label(tables: Edition) -> str:
    """A printed card of Park must not pass for the publisher's. The House edition's label says as much itself."""
    return f"{tables.label} (our own tables, not the publisher's)" if tables == sk8combo.PARK else tables.label


def _tell(screen: Screen, tables: Edition, studies: list[ComboStudy]) -> None:
    faces = card_faces(Options(edition=tables))
    screen.say(_label(tables), style="bold")
    screen.say(overview(tables))
    screen.say()
    cards = [
        [
            face.name,
            "" if face.rung is None else str(face.rung),
            str(face.value),
            str(face.copies),
            ", ".join(face.tags),
        ]
        for face in faces.values()
    ]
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
    screen.file.flush()


def _data(tables: Edition, studies: list[ComboStudy]) -> dict[str, Any]:
    combos = [
        {
            "name": each.combo.name,
            "bonus": each.combo.bonus,
            "words": in_words(each.combo),
            "sample": each.sample and {"row": [slot.card for slot in each.sample.slots], "total": each.sample.total},
            "chance": each.chance.value,
            "random_rows": None if each.chance.exact else each.chance.rows,
            "can_count": each.can_count,
        }
        for each in studies
    ]
    return {
        "edition": _label(tables),
        **{key: getattr(tables, key) for key in ("min_players", "max_players", "target", "stacking")},
        "cards": {card: attrs.asdict(face) for card, face in card_faces(Options(edition=tables)).items()},
        "combos": combos,
        "warnings": [each.warning for each in studies if each.warning],
    }
