"""The statistics: shares, and their 95% intervals."""

from collections.abc import Mapping
from math import fsum, sqrt
from statistics import NormalDist

FEWEST_PAIRS = 10  # with fewer, the normal approximation is not to be trusted

_Z = NormalDist().inv_cdf(0.975)

Ratio = tuple[float, float]  # a part and its whole


def share(part: float, whole: float) -> float | None:
    return part / whole if whole > 0 else None


def wilson(rate: float, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval. Shared wins vary less than whole ones, so with them it errs on the wide side."""
    pull = _Z * _Z / trials
    centre = (rate + pull / 2) / (1 + pull)
    half = sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
    return 0.0 if rate == 0 else centre - half, 1.0 if rate == 1 else centre + half


def paired(pairs: Mapping[tuple[Ratio, Ratio], int]) -> tuple[float | None, float | None, float | None]:
    """Two ratios of sums, and half the width of the 95% interval of their difference.

    `pairs` counts the matches by what each added to the two ratios. Matches are independent and the rounds within one
    are not, so the variance is taken over matches, by the delta method. Luck that a pair shares cancels out.
    """
    parts, wholes = ([fsum(pair[side][at] * n for pair, n in pairs.items()) for side in (0, 1)] for at in (0, 1))
    first, second = map(share, parts, wholes)
    informative = min(sum(n for pair, n in pairs.items() if pair[side][1]) for side in (0, 1))
    if first is None or second is None or informative < FEWEST_PAIRS:
        return first, second, None
    squares = fsum(
        n * ((other[0] - second * other[1]) / wholes[1] - (one[0] - first * one[1]) / wholes[0]) ** 2
        for (one, other), n in pairs.items()
    )
    return first, second, _student(informative - 1) * sqrt(squares * informative / (informative - 1))


def _student(freedom: int) -> float:
    """Student's t at 97.5%, by its series in 1 / freedom. From 9 degrees of freedom it is right to 0.001."""
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _Z + fsum(term / freedom**power for power, term in enumerate(terms, 1))
