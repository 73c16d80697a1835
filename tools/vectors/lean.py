"""Running Lean: `lake`, and the compiled model."""

import subprocess
from pathlib import Path

SPECS = Path(__file__).resolve().parents[2] / "specs"
PROJECT = SPECS / "lean"


def lake(*arguments: str, project: Path = PROJECT) -> str:
    """Run `lake` and give its output. `make prove` puts it on the PATH."""
    done = subprocess.run(["lake", *arguments], cwd=project, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise RuntimeError(f"lake {' '.join(arguments)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def built_model() -> Path:
    """The program of `Main.lean`, brought up to date. It is a port of both games."""
    lake("build", "--wfail", "model")
    return PROJECT / ".lake" / "build" / "bin" / "model"
