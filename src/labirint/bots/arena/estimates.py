"""Figures with their 95% confidence intervals."""

from collections.abc import Sequence
from math import ceil, floor, sqrt
from statistics import NormalDist, fmean, median, stdev
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share_of(hits: int, tries: int) -> Estimate:
    """Wilson's interval, which stays true near 0 and 1."""
    middle = (hits + _Z**2 / 2) / (tries + _Z**2)
    reach = _Z * sqrt(hits * (tries - hits) / tries + _Z**2 / 4) / (tries + _Z**2)
    return Estimate(hits / tries, max(0.0, middle - reach), min(1.0, middle + reach))


def mean_of(values: Sequence[float]) -> Estimate | None:
    """The normal approximation, for values that are never negative. None for fewer than two."""
    if len(values) < 2:
        return None
    mean, reach = fmean(values), _Z * stdev(values) / sqrt(len(values))
    return Estimate(mean, max(0.0, mean - reach), mean + reach)


def median_of(values: Sequence[float]) -> Estimate | None:
    """The interval between two ranks, which assumes nothing of the distribution. None for fewer than two."""
    if len(values) < 2:
        return None
    ranked, reach = sorted(values), _Z * sqrt(len(values)) / 2
    low = max(0, floor(len(ranked) / 2 - reach) - 1)
    high = min(len(ranked) - 1, ceil(len(ranked) / 2 + reach))
    return Estimate(median(ranked), ranked[low], ranked[high])
