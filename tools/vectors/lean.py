"""Running Lean: `lake`, and the compiled model."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SPECS = Path(__file__).resolve().parents[2] / "specs"
PROJECT = SPECS / "lean"


def lake(*arguments: str, project: Path = PROJECT) -> str:
    """Run `lake` and give its output. `make prove` puts it on the PATH."""
    done = subprocess.run(["lake", *arguments], cwd=project, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise RuntimeError(f"lake {' '.join(arguments)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


class Model:
    """A conversation with the program of `Main.lean`."""

    def __init__(self, process: subprocess.Popen) -> None:
        self._process = process

    def ask(self, request: object) -> dict:
        self._process.stdin.write(json.dumps(request) + "\n")
        self._process.stdin.flush()
        answer = json.loads(self._process.stdout.readline())
        if "error" in answer:
            raise ValueError(f"the model cannot read {request}: {answer['error']}")
        return answer


@contextmanager
def running_model() -> Iterator[Model]:
    """Bring the model up to date and start it."""
    lake("build", "--wfail", "model")
    program = PROJECT / ".lake" / "build" / "bin" / "model"
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        yield Model(process)
