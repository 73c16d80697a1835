"""This tree's speed against that of any commit, in one run. It needs the git history, so CI does not run it.

    python -m benchmarks.against COMMIT [--pairs 40] [WORKLOAD ...]

Each side has a process of its own, and the two take turns. It fails if a speed is below 0.9 of the commit's.
"""

import argparse
import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

from .timing import Timer, compare, on_one_core, timer

ROOT = Path(__file__).parents[1]
COMPARED = ["combo step", "sk8combo step", "has_chain", "combo view", "sk8combo view"]
COMPARED += [f"{game} {work}" for game in ("combo", "sk8combo") for work in ("simulation", "sample", "environment")]
COMPARED += [f"{game} batch {work}" for game in ("combo", "sk8combo") for work in ("step", "observation", "playout")]
COMPARED += ["sk8combo batch step with four goats"]
LEAST = 0.9


@contextmanager
def source_of(commit: str) -> Iterator[Path]:
    """A temporary copy of that commit's `src`."""
    archive = subprocess.check_output(["git", "archive", "--end-of-options", f"{commit}:src"], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)


def _import_from(source: Path) -> None:
    sys.path.insert(0, str(source))
    import cardrules

    assert Path(cardrules.__file__).is_relative_to(source), cardrules.__file__


@cache
def _timer_here(workload: str) -> Timer:
    # Only now is it settled which `cardrules` they time.
    module = ".batches" if " batch " in workload else ".environments" if "environment" in workload else ".workloads"
    return timer(import_module(module, __package__).WORKLOADS[workload]())


def _seconds(workload: str) -> float:
    return _timer_here(workload)()


def _process(source: Path) -> Executor:
    return ProcessPoolExecutor(1, get_context("spawn"), _import_from, (source,))


def _timer_in(process: Executor, workload: str) -> Timer:
    return lambda: process.submit(_seconds, workload).result()


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare this tree's speed with that of a commit.")
    parser.add_argument("commit")
    parser.add_argument("workloads", nargs="*", default=COMPARED, help="names from any WORKLOADS here")
    parser.add_argument("--pairs", type=int, default=40, help="how many turns each side takes")
    arguments, speeds = parser.parse_intermixed_args(), []
    on_one_core()
    with source_of(arguments.commit) as source, _process(source) as then, _process(ROOT / "src") as now:
        for workload in arguments.workloads:
            speeds.append(compare(_timer_in(then, workload), _timer_in(now, workload), arguments.pairs).cost)
            print(f"{workload}: {speeds[-1]:.2f} times the speed of {arguments.commit}", flush=True)
    sys.exit(f"a speed is below {LEAST} of the commit's" if min(speeds) < LEAST else 0)


if __name__ == "__main__":
    main()
