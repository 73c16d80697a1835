"""The score of a match of SK8COMBO that is played with real cards."""

from contextlib import suppress

from cardrules import InvalidArgument, sk8combo
from cardrules.sheets import head, reading

from . import writing
from .kits import Data, kit
from .reasons import reasons
from .setups import options_of, written
from .wording import in_force


def _counted(setup: Data, names: list[str], rounds: list[Data]) -> sk8combo.ScoreSheet:
    """It stops at the end of the match, or at a round that the edition does not allow. The page keeps the rest."""
    kept = sk8combo.ScoreSheet(len(names), options_of(setup))
    with suppress(InvalidArgument):
        for entry in rounds:
            kept = kept.add(entry["rows"], entry["caller"])
    return kept


def sheet(setup: Data, names: list[str], rounds: list[Data]) -> Data:
    kept = _counted(setup, names, rounds)
    return {
        "points": [result.points for result in kept.rounds],
        "scores": kept.scores,
        "winners": kept.winners,
        "reasons": reasons(reason for reason in sk8combo.explain(kept) if kept.is_over or reason.option),
        "rules": in_force(kept.options),
        "kit": kit("sk8combo", kept.options),
    }


def write_sheet(setup: Data, names: list[str], rounds: list[Data]) -> str:
    return writing.write_sheet(_counted(setup, names, rounds), names)


def read_sheet(text: str, setup: Data) -> Data:
    """The setup's edition, if it has one, is for a sheet that does not bring its own."""
    try:
        read = reading.read_sheet(text)
    except head.NoEdition:
        if not (edition := setup["options"].get("edition")):
            raise InvalidArgument(
                "This sheet does not hold its tables. Choose them below, and open it again."
            ) from None
        read = reading.read_sheet(text, edition=options_of(setup | {"options": {"edition": edition}}).edition)
    if read.slip:
        raise read.slip
    results = read.sheets[-1].rounds if read.sheets else ()
    sk8combo.ScoreSheet(len(read.names), read.options)  # a first round that is half typed may have too few players
    return {
        "setup": {"game": "sk8combo", "options": written(read.options)},
        "names": read.names,
        "rounds": [{"rows": result.rows, "caller": result.caller} for result in results],
        "notes": [*read.warnings, *([f"its last round is left out: {read.unfinished}"] if read.unfinished else [])],
    }
