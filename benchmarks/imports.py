"""What an import costs. Each is made in a new process, from cached bytecode."""

import os
import subprocess
import sys
import tempfile

from .timing import Timer


def import_timer(module: str) -> Timer:
    program = f"import time; start = time.process_time(); import {module}; print(time.process_time() - start)"
    cache = tempfile.TemporaryDirectory()  # removed when the timer is

    def seconds() -> float:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache.name, "PYTHONDONTWRITEBYTECODE": ""}
        return float(subprocess.check_output([sys.executable, "-c", program], env=environment))

    seconds()  # fills the cache
    return seconds
