"""Prints the oldest and the newest Python from 3.11 on that is on the PATH or installed by pyenv."""

import os
import subprocess
import sys
from pathlib import Path

pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
on_path = [path for folder in os.get_exec_path() for path in Path(folder).glob("python3.[0-9][0-9]")]
found = {}
for python in [*on_path, *pyenv.glob("versions/*/bin/python3"), Path(sys.executable)]:
    answer = subprocess.run([python, "-c", "import sys; print(sys.version_info[1])"], capture_output=True, text=True)
    if answer.returncode == 0 and int(answer.stdout) >= 11:  # a pyenv shim fails unless its version is selected
        found[int(answer.stdout)] = python
print(*dict.fromkeys([found[min(found)], found[max(found)]]), sep="\n")
