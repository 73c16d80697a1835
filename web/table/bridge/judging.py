"""The calls that set up a game, judge a position and keep a score. src/engine/judging.ts has their types."""

from . import positions, setups, sheets, verdicts

CALLS = {
    "describe": setups.describe,
    "inForce": setups.rules_of,
    "editionText": setups.edition_text,
    "readLink": positions.read_link,
    "judge": verdicts.judge,
    "explore": positions.explore,
    "tryMove": positions.try_move,
    "sheet": sheets.sheet,
    "writeSheet": sheets.write_sheet,
    "readSheet": sheets.read_sheet,
}
