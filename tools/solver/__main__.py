"""`make solve`: settle every deal of two-player Combo, under both lane readings."""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from .deals import classes
from .run import solve, summary
from .settle import Job, settle

CHECK_UP_TO = 30_000


def at_least(low):
    def whole_number(text):
        if int(text) < low:
            raise argparse.ArgumentTypeError(f"must be {low} or more")
        return int(text)

    return whole_number


def show_progress(done, total, result):
    verdict = "WINS" if result.wins else "no win" if result.checked is None else "no win, checked"
    reading = "either lane" if result.cross_lanes else "one lane"
    print(f"{done:3}/{total}  {result.hand:26}  {reading:11}  {result.seconds:6.2f} s  {verdict}", file=sys.stderr)


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.solver", description=__doc__)
    parser.add_argument("--workers", type=at_least(1), default=os.cpu_count(), help="processes; by default one a core")
    parser.add_argument(
        "--check-up-to",
        type=at_least(0),
        default=CHECK_UP_TO,
        metavar="POSITIONS",
        help="check the defence against each hand whose search kept at most so many positions (%(default)s)",
    )
    parser.add_argument(
        "--journal",
        type=Path,
        default=Path(__file__).with_name("progress.jsonl"),
        help="the file of results so far; delete it to start again",
    )
    arguments, hands = parser.parse_args(), classes()
    jobs = [Job(hand, cross_lanes) for cross_lanes in (True, False) for hand in hands]
    try:
        settle(jobs[0], 0)  # this compiles the search once, for all the workers
        with ProcessPoolExecutor(arguments.workers) as executor:
            results = solve(jobs, executor, arguments.journal, arguments.check_up_to, show_progress)
    except KeyboardInterrupt:
        sys.exit(f"Stopped. The same command goes on from {arguments.journal}.")
    except OSError as error:
        sys.exit(str(error))
    print(*summary(results, hands), sep="\n")


if __name__ == "__main__":
    main()
