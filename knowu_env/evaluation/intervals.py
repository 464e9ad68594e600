"""95% intervals for a mean whose units come in clusters, as episodes do in templates."""

import math
from collections.abc import Mapping, Sequence
from functools import cache

_LEVEL = 0.95


def interval(clusters: Sequence[Sequence[float]]) -> list[float] | None:
    """Cluster-robust, with Student's t. It takes two clusters.

    For a share it is Wilson's interval at the effective sample size, which stays between 0 and 1
    and has some width even when every unit passed.
    """
    if len(clusters) < 2:
        return None
    units, groups = sum(map(len, clusters)), len(clusters)
    mean = math.fsum(map(math.fsum, clusters)) / units
    squares = math.fsum((math.fsum(each) - mean * len(each)) ** 2 for each in clusters)
    variance = squares * groups / (groups - 1) / units**2
    t = t_quantile(groups - 1)
    if all(isinstance(value, bool) for each in clusters for value in each):
        spread = mean * (1 - mean)
        size = min(units, spread / variance if variance > 1e-15 else units if spread else groups)
        centre = (mean + t**2 / (2 * size)) / (1 + t**2 / size)
        half = t * math.sqrt(spread / size + (t / (2 * size)) ** 2) / (1 + t**2 / size)
    else:
        centre, half = mean, t * math.sqrt(variance)
    return [round(centre - half, 6) + 0.0, round(centre + half, 6) + 0.0]


@cache
def t_quantile(degrees: int) -> float:
    """The t within which 95% of the distribution lies, found by bisection on its angle."""
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if _within(middle, degrees) < _LEVEL else (low, middle)
    return math.tan(low) * math.sqrt(degrees)


def _within(angle: float, degrees: int) -> float:
    """The closed form for whole degrees of freedom (Abramowitz and Stegun, 26.7.3 and 26.7.4)."""
    odd, total = degrees % 2, 0.0
    term = math.cos(angle) ** odd
    for power in range(odd, degrees - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / math.pi * (angle + math.sin(angle) * total) if odd else math.sin(angle) * total


def difference(
    first: Mapping[str, Sequence[float]], second: Mapping[str, Sequence[float]]
) -> list[float] | None:
    """For the second mean less the first, paired by cluster. The two may differ in their units."""
    names = sorted(first.keys() | second.keys())
    if len(names) < 2:
        return None
    gap, pulls = 0.0, [0.0] * len(names)
    for sign, clusters in ((-1, first), (1, second)):
        units = sum(map(len, clusters.values()))
        mean = math.fsum(map(math.fsum, clusters.values())) / units
        gap += sign * mean
        for at, values in enumerate(clusters.get(name, ()) for name in names):
            pulls[at] += sign * (math.fsum(values) - mean * len(values)) / units
    variance = math.fsum(pull**2 for pull in pulls) * len(names) / (len(names) - 1)
    half = t_quantile(len(names) - 1) * math.sqrt(variance)
    return [round(gap - half, 6) + 0.0, round(gap + half, 6) + 0.0]
