"""Coverage-guided fuzzing of one reader with atheris: python -m tests.fuzz.guided READER [libFuzzer's flags]."""

import random
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["cardrules"]):
    import cardrules.combo.formats.storage
    import cardrules.sk8combo.formats.storage  # noqa: F401
    from tests.fuzz import targets
    from tests.fuzz.spoil import spoil

target = getattr(targets, sys.argv[1])


def run(data):
    target(data.decode(errors="surrogateescape") if target is targets.notation else data)


def mutate(data, max_size, seed):
    """Mostly keep the syntax whole, and otherwise change bytes."""
    rng = random.Random(seed)
    if rng.random() < 0.7:
        try:
            return spoil(data.decode(), rng).encode()[:max_size]
        except (ValueError, IndexError, RecursionError):
            pass
    return atheris.Mutate(data, max_size)


with tempfile.TemporaryDirectory() as corpus:
    for number, text in enumerate(targets.samples(target)):
        Path(corpus, str(number)).write_text(text, "utf-8")
    atheris.Setup([sys.argv[0], corpus, *sys.argv[2:]], run, custom_mutator=mutate)
    atheris.Fuzz()
