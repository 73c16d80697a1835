"""How often each bot beats the bots of release 0.1.0. It fails if a target is missed. docs/bots.md has the figures.

    python -m benchmarks.strength [--share 0.1] [WORD ...]

It plays today's quick and search bots, after checking that they choose as the release's do.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from random import Random
from statistics import median
from typing import Any, NamedTuple

import cardrules
from cardrules import bots
from cardrules.simulation.counting import wilson

from .release import released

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


def differences_from_the_release() -> Iterator[str]:
    """Each of these matches must go the same, move for move, in the release and today."""
    for game in ("combo", "sk8combo"):
        for seats, seeds in ((["quick"] * 2, 20), (["quick"] * 3, 20), (["search", "quick"], 1)):
            for seed in range(seeds):
                then = released("bots").play_match(released(game).new_game(len(seats), seed=seed), seats, seed=seed)
                now = bots.play_match(cardrules.ruleset(game).new_game(len(seats), seed=seed), seats, seed=seed)
                if [*map(str, then.actions)] != [*map(str, now.actions)]:
                    yield f"{game}, {' and '.join(seats)}, seed {seed}"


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
    parser = argparse.ArgumentParser(description="Measure the bots against those of release 0.1.0.")
    parser.add_argument("words", nargs="*", help="play only the contests whose names hold all of these words")
    parser.add_argument("--share", type=float, default=1.0, help="play only this share of each contest's matches")
    arguments = parser.parse_args()
    chosen = [contest for contest in CONTESTS if set(arguments.words) <= set(str(contest).replace(":", "").split())]
    if not chosen:
        parser.error(f"no contest has those words; they are {'; '.join(map(str, CONTESTS))}")
    if differences := list(differences_from_the_release()):
        sys.exit(f"today's bots do not play as the release's do: {'; '.join(differences)}")
    met = [measure(contest, arguments.share) for contest in chosen]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
