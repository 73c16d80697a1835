"""The CPU time that a batch takes to start, from a copy of the package that cannot be written to.

    python -m benchmarks.batch_startup [COMMIT]

It fails past its guards. With a commit, it compares SK8COMBO's first process with that commit's instead.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

from .against import ROOT, source_of

YARDSTICK = "import numba; numba.njit(lambda: 0)()"
PROGRAM = """
import numpy as np
from cardrules.batch import {game} as many
assert many.__file__.startswith({install!r})
games = many.new_games(64, 2, seed=0)
result = many.step(games, many.random_actions(games, np.random.default_rng(0)))
assert result.mask.any() and result.observation.any() and many.playouts(result.batch, 1, seed=0).any()
"""


def installed_read_only(source: Path, place: Path) -> Path:
    """Permissions do not stop root, so a plain file also stands wherever a cache folder would go."""
    shutil.copytree(source / "cardrules", place / "cardrules", ignore=shutil.ignore_patterns("__pycache__"))
    for package in list(place.rglob("__init__.py")):
        package.with_name("__pycache__").touch()
        package.parent.chmod(0o555)
    seconds(f"import cardrules.batch; {YARDSTICK}", place, place)  # `pip install` writes the bytecode too
    return place


def seconds(program: str, install: Path, home: Path) -> float:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("NUMBA_", "PYTHON"))}
    places = {"HOME": home, "XDG_CACHE_HOME": home, "PYTHONPATH": install}
    places["PYTHONPYCACHEPREFIX"] = install.with_name("bytecode")
    timed = f"{program}\nimport time; print(time.process_time())"
    return float(subprocess.check_output([sys.executable, "-c", timed], env=inherited | places))


def seconds_to_play(game: str, install: Path, home: Path) -> float:
    """A whole process that uses every kind of function."""
    return seconds(PROGRAM.format(game=game, install=str(install)), install, home)


def yardsticks_to_play(game: str, install: Path, home: Path) -> float:
    """The yardstick runs again and again beside the game, so that a drift in the machine's speed moves both."""
    with ThreadPoolExecutor(1) as thread:
        playing, yardsticks = thread.submit(seconds_to_play, game, install, home), []
        while not yardsticks or not playing.done():
            yardsticks.append(seconds(YARDSTICK, install, home))
    ratio = playing.result() / mean(yardsticks)
    print(f"  {playing.result():.1f} s, or {ratio:.1f} yardsticks", flush=True)
    return ratio


def check_guards(install: Path, folder: Path) -> None:
    """What fails is measured once more. Combo's first process has nowhere to keep its code, and must work even so."""
    (no_home := folder / "not a folder").touch()
    for title, game, homes, guard in [
        ("Combo, a first process", "combo", [no_home, no_home], 12),
        ("SK8COMBO, a first process", "sk8combo", [folder / "home", folder / "another home"], 22),
        ("SK8COMBO, a later process", "sk8combo", [folder / "home", folder / "home"], 2.5),
    ]:
        print(f"{title}, at most {guard} yardsticks:", flush=True)
        if all(yardsticks_to_play(game, install, home) > guard for home in homes):
            sys.exit("That is past its guard. The yardstick is a process that compiles an empty function.")


def compare_with(commit: str, install: Path, folder: Path) -> None:
    """The two run side by side, so that a busy machine slows both."""
    with source_of(commit) as source, ThreadPoolExecutor(2) as threads:
        installs = install, installed_read_only(source, folder / "commit")
        now, then = threads.map(lambda each: seconds_to_play("sk8combo", each, folder / "home"), installs)
    print(f"sk8combo, a first process: {now:.1f} s, which is {now / then:.2f} of {commit}'s {then:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        copy = installed_read_only(ROOT / "src", Path(name, "install"))
        if sys.argv[1:]:
            compare_with(sys.argv[1], copy, Path(name))
        else:
            check_guards(copy, Path(name))
