"""Distributions of a number of home runs, many at a time, and their proper scores."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy import stats

Floats = NDArray[np.float64]

NEGLIGIBLE = 1e-9
PERCENTILES = (5, 10, 50, 90, 95)


@dataclass(frozen=True)
class Totals:
    """Negative binomial totals, given by their moments. A mean of 0 is a certain 0."""

    mean: Floats
    variance: Floats

    def __getitem__(self, rows: NDArray[np.generic]) -> "Totals":
        return Totals(self.mean[rows], self.variance[rows])

    def quantile(self, level: float) -> NDArray[np.int64]:
        return np.asarray(stats.nbinom.ppf(level, *self._shape()), dtype=np.int64)

    def at_least(self, count: ArrayLike) -> Floats:
        """P(total >= count); NaN where the count is."""
        return np.asarray(stats.nbinom.sf(np.asarray(count, dtype=float) - 1, *self._shape()))

    def pmf(self) -> Floats:
        """A row a total and a column a count, from 0 to where every tail is negligible."""
        counts = np.arange(self.quantile(1 - NEGLIGIBLE).max(initial=0) + 1)
        size, success = self._shape()
        return np.asarray(np.exp(stats.nbinom.logpmf(counts, size[:, None], success[:, None])))

    def _shape(self) -> tuple[Floats, Floats]:
        is_open = self.mean > 0
        mean = np.where(is_open, self.mean, 1)
        # The family only approaches the Poisson, so a sliver of over-dispersion always stays.
        variance = np.maximum(self.variance, mean * (1 + 1e-6))
        return mean**2 / (variance - mean), np.where(is_open, mean / variance, 1)


def long_form(keys: pd.DataFrame, pmf: Floats) -> pd.DataFrame:
    """A row per key and count whose probability is not negligible."""
    row, count = np.nonzero(pmf > NEGLIGIBLE)
    return keys.iloc[row].assign(remaining_hr=count, probability=pmf[row, count])


def quantile(pmf: Floats, level: float) -> NDArray[np.int64]:
    """The least count of each row whose cumulative probability reaches the level."""
    return np.asarray((pmf.cumsum(axis=1) < level).sum(axis=1))


def smooth_quantile(pmf: Floats, level: float) -> Floats:
    """The quantile with each count spread evenly to a half either side, and none below 0.

    Whole-number quantiles of small counts would enclose much more than their level.
    """
    count, rows = quantile(pmf, level), np.arange(len(pmf))
    beyond = (pmf.cumsum(axis=1)[rows, count] - level) / pmf[rows, count]
    return np.asarray(np.maximum(count + 0.5 - beyond, 0))


def summarise(pmf: Floats, rows: pd.DataFrame, milestones: Sequence[int]) -> pd.DataFrame:
    """The final totals of `rows`, which have `hr` so far, `record_hr` and `actual_hr` to come."""
    hr = rows.hr.to_numpy(int)
    return pd.DataFrame(
        {
            "final_mean": hr + pmf @ np.arange(pmf.shape[1]),
            **{f"final_q{level:02}": hr + quantile(pmf, level / 100) for level in PERCENTILES},
            **{f"p_{goal}": at_least(pmf, goal - hr) for goal in milestones},
            "p_record": at_least(pmf, rows.record_hr.astype(float) - hr),
            "cover_80": randomised_cover(pmf, rows.actual_hr.astype(float), 0.8),
        },
        rows.index,
    )


def at_least(pmf: Floats, count: ArrayLike) -> Floats:
    """P(total >= count) for a count a row; NaN where the count is."""
    count = np.asarray(count, dtype=float)
    tail = pmf.sum(axis=1, where=np.arange(pmf.shape[1]) >= count[:, None])
    return np.select([np.isnan(count), count <= 0], [np.nan, 1], np.minimum(tail, 1))


def crps(pmf: Floats, actual: ArrayLike) -> Floats:
    """Continuous ranked probability score: the sum over k of (F(k) - [actual <= k])^2."""
    actual = np.asarray(actual, dtype=float)
    is_reached = np.arange(pmf.shape[1]) >= actual[:, None]
    beyond_columns = np.maximum(actual - pmf.shape[1], 0)
    return np.asarray(((pmf.cumsum(axis=1) - is_reached) ** 2).sum(axis=1) + beyond_columns)


def randomised_cover(pmf: Floats, actual: ArrayLike, level: float) -> Floats:
    """The chance that a central interval, randomised at its integer ends, holds the outcome.

    It is the share of the outcome's step in the distribution function that lies inside the
    interval (Czado, Gneiting and Held, 2009), so no random number is drawn.
    """
    actual = np.asarray(actual, dtype=float)
    below, through = 1 - at_least(pmf, actual), 1 - at_least(pmf, actual + 1)
    inside = np.minimum(through, (1 + level) / 2) - np.maximum(below, (1 - level) / 2)
    return np.asarray(np.clip(inside / np.maximum(through - below, NEGLIGIBLE), 0, 1))
