"""Write specs/vectors afresh, once the model has given every answer in it: `make vectors`."""

from cardrules.conformance.comparing import Comparison
from cardrules.conformance.matches import MATCHES
from cardrules.conformance.process import running
from cardrules.conformance.runner import compare
from tools.vectors import counts, files
from tools.vectors.lean import built_model
from tools.vectors.situations import REQUIRED, situations
from tools.vectors.wrong_ports import catalogue, default_match, port


def choose(game: str) -> list[int]:
    """The numbers of a few short matches of the default run that show every situation and catch every wrong port."""
    exchanges = [default_match(game, number).exchanges for number in range(MATCHES)]
    shown = [situations(files.vector_of(*each)) for each in enumerate(exchanges)]
    chosen, missing = [], set(REQUIRED[game])
    while missing:
        chosen.append(max(range(MATCHES), key=lambda number: len(shown[number] & missing) / len(exchanges[number])))
        if not missing & shown[chosen[-1]]:
            raise RuntimeError(f"no match of {game} shows {sorted(missing)}")
        missing -= shown[chosen[-1]]
    by_length = sorted(range(MATCHES), key=lambda number: len(exchanges[number]))
    for wrong in catalogue(game)["wrong"]:
        comparison = Comparison(port(game, wrong["edits"]))
        catching = (number for number in [*chosen, *by_length] if comparison.first_mismatch(exchanges[number]))
        if (number := next(catching, None)) is None:
            raise RuntimeError(f"no match catches the wrong port of {wrong['rule']}: {wrong['fault']}")
        chosen += [] if number in chosen else [number]
    return sorted(chosen)


if __name__ == "__main__":
    with running([built_model()]) as model:
        for name in REQUIRED:
            matches = {number: default_match(name, number) for number in choose(name)}
            report = compare(model, matches.values(), seed=0)
            if not report.passed or report.not_compared:
                raise SystemExit(str(report))
            files.save(name, [files.vector_of(number, match.exchanges) for number, match in matches.items()])
    counts.save(counts.by_model())
