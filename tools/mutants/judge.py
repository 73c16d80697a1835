"""Mutates one module, as in `make mutants MODULE=combo.rules`, and judges the result.

It fails unless at least 95% of the mutants are killed, and survivors.toml explains each of the rest.
"""

import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path

LEAST_KILLED = 0.95
MOST_BYTES, MOST_SECONDS = 3 * 2**30, 20 * 60  # a mutant can fill a list, or loop, for ever
KILLED = ("killed", "timeout")
AT_IMPORT = re.compile(r"\.x_(_lane|_rotations|subsets)__")  # these build tables before a mutant is switched on


def pytest_collection_modifyitems(items: list) -> None:
    """This is also a plugin for mutmut's runs. The first failure ends one, so the likeliest and quickest go first."""
    items.sort(key=lambda item: ("test_rules" not in item.nodeid, hasattr(item.obj, "hypothesis"), item.nodeid))


def mutmut(*arguments: str) -> list[str]:
    return subprocess.check_output(["mutmut", *arguments], text=True).splitlines()


def mutate(prefix: str) -> None:
    shutil.rmtree("mutants", ignore_errors=True)
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    command = ["mutmut", "run", "--max-children", "1", f"{prefix}*"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True) as run:
        try:
            status = run.wait(MOST_SECONDS)
        finally:
            if run.poll() is None:
                os.killpg(run.pid, signal.SIGKILL)
    if status:
        sys.exit(f"mutmut failed. To see why, run: {' '.join(command)}")


def described(mutant: str) -> str:
    """Its function and its new text, which stay the same when mutants are renumbered."""
    module, _, function = mutant.partition("__mutmut_")[0].removeprefix("cardrules.").rpartition(".")
    function = function[2:].replace("\N{LATIN LETTER LATERAL CLICK}", ".")
    added = [line[1:].strip() for line in mutmut("show", mutant) if re.match(r"\+(?!\+)", line)]
    return f"{module}.{function}: {' '.join(added)}"


def main(module: str) -> None:
    mutate(prefix := f"cardrules.{module}.x")
    results = dict(line.strip().split(": ") for line in mutmut("results", "--all", "true") if prefix in line)
    results = {mutant: result for mutant, result in results.items() if not AT_IMPORT.search(mutant)}
    survivors = {described(mutant) for mutant, result in results.items() if result not in KILLED}
    reasons = tomllib.loads(Path(__file__).with_name("survivors.toml").read_text("utf-8"))["reason"]
    explained = {mutant for reason in reasons for mutant in reason["mutants"] if mutant.startswith(f"{module}.")}
    counts = Counter(results.values())
    killed = sum(counts[result] for result in KILLED)
    print(f"{module}: {killed} of {len(results)} mutants are killed: {dict(counts)}")
    faults = [f"Not explained: {mutant}" for mutant in sorted(survivors - explained)]
    faults += [f"No longer survives: {mutant}" for mutant in sorted(explained - survivors)]
    faults += [f"That is below {LEAST_KILLED:.0%}."] if killed < LEAST_KILLED * len(results) else []
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Name one module, as in: make mutants MODULE=combo.rules")
    main(sys.argv[1])
