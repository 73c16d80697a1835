"""How often each bot beats the others. It fails if a target is missed. docs/bots.md has the figures.

python -m benchmarks.strength [--share 0.1] [WORD ...]
"""

import argparse
import sys
import time
from random import Random
from statistics import median
from typing import Any, NamedTuple

import cardrules
from cardrules import bots
from cardrules.simulation.intervals import wilson

FORGETFUL = "quick without recall"


class Contest(NamedTuple):
    game: str
    bot: str
    rivals: tuple[str, ...]
    matches: int
    least: float  # the share that the bot must win
    most: float = 1.0
    counts: str = "matches"

    def __str__(self) -> str:
        return f"{self.game}: {self.bot} against {' and '.join(self.rivals)}"


CONTESTS = [
    Contest("combo", "expert", ("search",), 100, 0.95, counts="rounds"),
    Contest("combo", "expert", ("quick", "quick"), 400, 0.45),
    Contest("combo", "casual", ("quick",), 400, 0.05, 0.45),
    Contest("sk8combo", "expert", ("quick",), 400, 0.65),
    Contest("sk8combo", "expert", ("quick", "quick"), 400, 0.45),
    Contest("sk8combo", "casual", ("quick",), 400, 0.05, 0.45),
    Contest("sk8combo", "casual", (FORGETFUL,), 400, 0.55),
]


def play(contest: Contest, seed: int, times: list[float]) -> tuple[int, int]:
    """What the bot won outright in one match, and how much there was to win. Its seat goes round with the seed."""
    rules, seats = cardrules.ruleset(contest.game), [*contest.rivals]
    own = seed % (len(seats) + 1)
    seats.insert(own, contest.bot)
    state: Any = rules.new_game(len(seats), seed=seed)
    rngs = [Random(f"{seed} {seat}") for seat in range(len(seats))]
    while (seat := state.to_act) is not None:
        forgets = seats[seat] == FORGETFUL
        view, started = rules.view(state, seat, recall=not forgets), time.process_time()
        action = bots.bot("quick" if forgets else seats[seat])(view, rngs[seat])
        if seat == own:
            times.append(time.process_time() - started)
        state = rules.apply(state, action)
    return (state.scores[own], sum(state.scores)) if contest.counts == "rounds" else (state.winners == (own,), 1)


def measure(contest: Contest, share: float) -> bool:
    """Print the contest's row, and say whether it met its target."""
    times: list[float] = []
    results = [play(contest, seed, times) for seed in range(max(1, round(contest.matches * share)))]
    won, played = map(sum, zip(*results, strict=True))
    low, high = wilson(won / played, played)
    met = contest.least <= won / played <= contest.most
    print(
        f"{contest}: {won} of {played} {contest.counts}, {won / played:.0%} ({low:.0%} to {high:.0%});",
        f"median move {1000 * median(times):.1f} ms;",
        "met" if met else f"MISSED {contest.least:.0%} to {contest.most:.0%}",
        flush=True,
    )
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the bots against each other.")
    parser.add_argument("words", nargs="*", help="play only the contests whose names hold all of these words")
    parser.add_argument("--share", type=float, default=1.0, help="play only this share of each contest's matches")
    arguments = parser.parse_args()
    chosen = [contest for contest in CONTESTS if set(arguments.words) <= set(str(contest).replace(":", "").split())]
    if not chosen:
        parser.error(f"no contest has those words; they are {'; '.join(map(str, CONTESTS))}")
    met = [measure(contest, arguments.share) for contest in chosen]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
