"""The score of a match of SK8COMBO that is played with real cards."""

import attrs

from cardrules import InvalidArgument, sk8combo

from .setups import Data, kit, options_of


def sheet(setup: Data, players: int, rounds: list[Data]) -> Data:
    kept = sk8combo.ScoreSheet(players, options_of(setup))
    for number, entry in enumerate(rounds, 1):
        try:
            kept = kept.add(entry["rows"], entry["caller"])
        except InvalidArgument as error:
            raise InvalidArgument(f"Round {number}: {error}") from None
    results = [attrs.asdict(result) for result in kept.rounds]
    return {"results": results, "scores": kept.scores, "winners": kept.winners, "kit": kit("sk8combo", kept.options)}
