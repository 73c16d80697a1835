"""How long batches take to start, from a copy of the package that cannot be written to. It fails past the limits."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import cardrules

FIRST, LATER = 30, 3  # seconds of CPU time
PROGRAM = """
import sys
import numpy as np
from cardrules import batch
assert batch.__file__.startswith(sys.argv[2])
many = getattr(batch, sys.argv[1])
games = many.new_games(64, 2, seed=0)
result = many.step(games, many.random_actions(games, np.random.default_rng(0)))
assert result.mask.any() and result.observation.any() and many.playouts(result.batch, 1, seed=0).any()
"""


def install_read_only(place: Path) -> None:
    """Permissions do not stop root, so a plain file also stands wherever a cache folder would go."""
    shutil.copytree(Path(cardrules.__file__).parent, place / "cardrules", ignore=shutil.ignore_patterns("__pycache__"))
    for package in list(place.rglob("__init__.py")):
        package.with_name("__pycache__").touch()
        package.parent.chmod(0o555)


def seconds_to_run(game: str, install: Path, home: Path) -> float:
    """A whole process that uses every function. Python's own bytecode is kept, as it is after `pip install`."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("NUMBA_", "PYTHON"))}
    places = {"HOME": home, "XDG_CACHE_HOME": home, "PYTHONPATH": install}
    places["PYTHONPYCACHEPREFIX"] = install.with_name("bytecode")
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, "-c", PROGRAM, game, install], env=inherited | places, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        install, no_home = Path(folder, "install"), Path(folder, "not a folder")
        install_read_only(install)
        no_home.touch()
        print(f"Combo with nowhere to keep its code: {seconds_to_run('combo', install, no_home):.1f} s")
        for game in ("combo", "sk8combo"):
            first, *others = (seconds_to_run(game, install, Path(folder, game)) for _ in range(4))
            print(f"{game}: the first process takes {first:.1f} s, and a later one {min(others):.1f} s")
            if first >= FIRST or min(others) >= LATER:
                sys.exit(f"The limits are {FIRST} s and {LATER} s.")


if __name__ == "__main__":
    main()
