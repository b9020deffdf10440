"""The arithmetic that every benchmark reports with."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev, variance
from typing import TypeAlias

Forecasts: TypeAlias = list[tuple[float, float]]  # What was said, and what happened.


def interval(shares: Sequence[float]) -> tuple[float, float]:
    """A 95% interval for the mean, over pairs, since the games of a pair are not independent.

    One pair won and one lost are added, so that a short clean sweep does not look certain.
    """
    padded = [*shares, 0.0, 1.0]
    middle, margin = fmean(padded), 1.96 * sqrt(variance(padded) / len(padded))
    return max(0.0, middle - margin), min(1.0, middle + margin)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def mean_and_margin(values: Sequence[float]) -> str:
    """With a 95% interval."""
    return f"{fmean(values):.2f} ±{1.96 * stdev(values) / sqrt(len(values)):.2f}"


def bands(title: str, edges: Sequence[float], forecasts: Forecasts) -> Iterator[str]:
    yield f"{title:<30}{'said':>8}{'happened':>10}{'cases':>9}"
    for low, high in pairwise(edges):
        if band := [forecast for forecast in forecasts if low <= forecast[0] < high]:
            said, happened = (fmean(column) for column in zip(*band, strict=True))
            yield f"{'':<30}{said:>8.3f}{happened:>10.3f}{len(band):>9}"
