"""How long `analyse` takes: `python -m benchmarks.analysis` prints a table.

Each row is of 20 positions from seeded rounds, each with a new search. Other positions may be far slower than these.
It exits with an error if a median of the compiled search misses its target.
"""

import random
import sys
from statistics import median
from time import process_time

from cardrules import combo
from cardrules.analysis import Search

POSITIONS = 20
ANY_TIME, MID_ROUND = range(2, 19), range(7, 12)  # cards in the line


def view_from_play(seed, cards):
    """A position of a round between players who never hand over a win in one, and mostly play cards."""
    rng, state = random.Random(seed), combo.new_game(2, seed=seed)
    while len(state.line) < cards:
        search = Search(combo.view(state, state.to_act), compiled=False)
        safe = [action for action in search.actions if search.move_value(action, turns=1) == 0]
        if not safe:
            return view_from_play(seed + POSITIONS, cards)
        state = combo.apply(state, rng.choices(safe, [4 if isinstance(a, combo.Play) else 1 for a in safe])[0])
    return combo.view(state, state.to_act)


def every_move(turns):
    """What `analyse` does, with the choice of search left to the caller."""
    return lambda search: [search.move_value(action, turns=turns) for action in search.actions]


def one_best_move(search):
    value = search.value()
    return next(action for action in search.actions if search.move_value(action) == value)


def replies_that_lose(search):
    return len(search.after(next(a for a in search.actions if search.move_value(a, turns=1) != 1)).losing_moves())


def milliseconds(question, views, compiled):
    times = []
    for view in views:
        started = process_time()
        question(Search(view, compiled=compiled))
        times.append(1000 * (process_time() - started))
    return times


def main():
    views = {
        sizes: [view_from_play(seed, sizes[seed % len(sizes)]) for seed in range(POSITIONS)]
        for sizes in (ANY_TIME, MID_ROUND)
    }
    Search(views[ANY_TIME][0], compiled=True).wins_in()  # loading numba is not timed
    missed = []
    print("| question | plain, median | slowest | compiled, median | slowest | target |\n" + "| --- " * 6 + "|")
    for title, question, sizes, target in [
        ("Every move, three turns ahead", every_move(3), ANY_TIME, 50),
        ("Every move, to the end, in mid-round", every_move(None), MID_ROUND, 1000),
        ("One best move, three turns ahead", one_best_move, ANY_TIME, None),
        ("The replies to one move that lose at once", replies_that_lose, ANY_TIME, None),
    ]:
        compiled = milliseconds(question, views[sizes], compiled=True)
        plain = None if sizes is MID_ROUND else milliseconds(question, views[sizes], compiled=False)  # it takes minutes
        figures = " | ".join(
            f"{of(times):,.1f}" if times else "not timed" for times in (plain, compiled) for of in (median, max)
        )
        print(f"| {title} | {figures} | {f'{target:,}' if target else 'none'} |", flush=True)
        if target and median(compiled) >= target:
            missed.append(title)
    if missed:
        sys.exit(f"Too slow: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
