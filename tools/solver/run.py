"""Settling many hands on an `Executor`, with a journal from which a stopped run goes on."""

import hashlib
import json
from concurrent.futures import as_completed
from pathlib import Path

from cardrules.analysis import engine, kernel

from . import checker, deals, settle
from .settle import Result

DRAWN = "Every deal is a draw, given ruling C6.2 that a move may be undone."


def fingerprint():
    """Names the code that a result came from, so that a changed search does not take over the old one's answers."""
    sources = b"".join(Path(module.__file__).read_bytes() for module in (kernel, engine, checker, deals, settle))
    return hashlib.sha256(sources).hexdigest()[:16]


def read_journal(path, code):
    """The results of this code, by job. A line that a crash cut short is left out, and so its job is done again."""
    results = {}
    for line in path.read_text("utf-8", "replace").splitlines() if path.exists() else ():
        try:
            row = json.loads(line)
            if row["code"] == code:
                result = Result(**row["result"])
                results[result.job] = result
        except (ValueError, KeyError, TypeError):
            continue
    return results


def solve(jobs, executor, journal, check_up_to, progress=lambda done, total, result: None):
    """The result of each job, in order. Only those that `journal` does not answer go to the executor.

    Its workers may be threads, processes or other machines. Each needs this clone and numba.
    """
    code = fingerprint()
    results = {
        job: result
        for job, result in read_journal(journal, code).items()
        if job in jobs and not (result.checked is None and not result.wins and result.size <= check_up_to)
    }
    with journal.open("a", encoding="utf-8") as file:
        futures = [executor.submit(settle.settle, job, check_up_to) for job in jobs if job not in results]
        try:
            for future in as_completed(futures):
                result = future.result()
                results[result.job] = result
                # The newline goes first, to end any line that was cut short.
                print("\n" + json.dumps({"code": code, "result": result._asdict()}), end="", file=file, flush=True)
                progress(len(results), len(jobs), result)
        finally:
            for future in futures:
                future.cancel()
    return [results[job] for job in jobs]


def summary(results, classes):
    """What the results say, as lines of text. `classes` has the number of deals for each hand."""
    lines = []
    for cross_lanes in (True, False):
        own = [result for result in results if result.cross_lanes == cross_lanes]
        if not own:
            continue
        won = [result for result in own if result.wins]
        checked = [result for result in own if result.checked is not None]
        lines.append(f"chains_cross_lanes = {str(cross_lanes).lower()}")
        for title, part in (("searched", own), ("force a win", won), ("defence checked", checked)):
            hands = sum(classes[result.hand] for result in part)
            lines.append(
                f"  {title}: {len(part)} of {len(classes)} classes, {hands:,} of {sum(classes.values()):,} hands"
            )
        lines.append(f"  positions checked: {sum(result.checked for result in checked):,}")
        lines.append(f"  CPU time: {sum(result.seconds for result in own):,.0f} s")
        lines += [f"  WIN with {result.hand}: {line}" for result in won for line in result.wins]
    if any(result.wins for result in results):
        return [*lines, "Some deals are wins."]
    whole = len(results) == 2 * len(classes)
    return [*lines, DRAWN if whole else "No hand that was searched forces a win."]
