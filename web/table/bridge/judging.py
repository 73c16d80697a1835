"""The calls that set up a game, judge a position and keep a score. src/engine/judging.ts has their types."""

from . import positions, setups, sheets

CALLS = {
    "describe": setups.describe,
    "readEdition": setups.read_edition,
    "houseEdition": setups.house_edition,
    "readLink": positions.read_link,
    "explore": positions.explore,
    "tryMove": positions.try_move,
    "sheet": sheets.sheet,
}
