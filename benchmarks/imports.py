"""What importing Combo costs, against importing attrs. Each import is made in a new process, from cached bytecode."""

import os
import subprocess
import sys
import tempfile

MODULES = ("attrs", "cardrules.combo")
_PROGRAM = "import time; start = time.process_time(); import {}; print(time.process_time() - start)"


def import_times(rounds: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}

        def once(module: str) -> float:
            return float(subprocess.check_output([sys.executable, "-c", _PROGRAM.format(module)], env=environment))

        runs = [[once(module) for module in MODULES] for _ in range(rounds + 1)]  # the first fills the cache
    return {f"import {module}": min(run[at] for run in runs) for at, module in enumerate(MODULES)}
