"""Judges a finished `mutmut run`: at least 95% are killed, and survivors.toml explains each of the rest."""

import re
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path

LEAST_KILLED = 0.95
KILLED = ("killed", "timeout")
AT_IMPORT = re.compile(r"\.x_(_lane|_rotations|subsets)__")  # these build tables before a mutant is switched on


def pytest_collection_modifyitems(items: list) -> None:
    """This is also a plugin for mutmut's runs. The first failure ends one, so the likeliest and quickest go first."""
    items.sort(key=lambda item: ("test_vectors" not in item.nodeid, hasattr(item.obj, "hypothesis"), item.nodeid))


def mutmut(*arguments: str) -> list[str]:
    return subprocess.check_output(["mutmut", *arguments], text=True).splitlines()


def described(mutant: str) -> str:
    """Its function and its new text, which stay the same when mutants are renumbered."""
    module, _, function = mutant.partition("__mutmut_")[0].removeprefix("cardrules.").rpartition(".")
    function = function[2:].replace("\N{LATIN LETTER LATERAL CLICK}", ".")
    added = [line[1:].strip() for line in mutmut("show", mutant) if re.match(r"\+(?!\+)", line)]
    return f"{module}.{function}: {' '.join(added)}"


def main() -> None:
    results = dict(line.strip().split(": ") for line in mutmut("results", "--all", "true") if "__mutmut_" in line)
    results = {mutant: result for mutant, result in results.items() if not AT_IMPORT.search(mutant)}
    survivors = {described(mutant) for mutant, result in results.items() if result not in KILLED}
    reasons = tomllib.loads(Path(__file__).with_name("survivors.toml").read_text("utf-8"))["reason"]
    explained = {mutant for reason in reasons for mutant in reason["mutants"]}
    counts = Counter(results.values())
    share = sum(counts[result] for result in KILLED) / len(results)
    print(f"{share:.1%} of {len(results):,} mutants are killed: {dict(counts)}")
    faults = [f"Not explained: {mutant}" for mutant in sorted(survivors - explained)]
    faults += [f"No longer survives: {mutant}" for mutant in sorted(explained - survivors)]
    faults += [f"That is below {LEAST_KILLED:.0%}."] if share < LEAST_KILLED else []
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
