"""What an import costs. Each is made in a new process, from cached bytecode."""

import os
import shutil
import subprocess
import sys
import tempfile
import weakref

from .timing import Timer


def import_timer(module: str) -> Timer:
    program = f"import time; start = time.process_time(); import {module}; print(time.process_time() - start)"
    cache = tempfile.mkdtemp()

    def seconds() -> float:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        return float(subprocess.check_output([sys.executable, "-c", program], env=environment))

    weakref.finalize(seconds, shutil.rmtree, cache)
    seconds()  # fills the cache
    return seconds
