"""The distribution of a batter's home runs to come, with playing time and power both uncertain."""

import numpy as np
import pandas as pd

from longball.stats import regressions
from longball.stats.projections import skills
from longball.stats.projections.playing_time import SHARES
from longball.stats.totals import NEGLIGIBLE, Floats

MOST_HR = 100
# Those who keep their job turn out to hit better, so the rate rises with the share.
RATE_BY_SHARE = (SHARES + 0.1) ** 0.35
# That rise already accounts for about half of the variance of power.
UNEXPLAINED = 0.5


def learn(rows: pd.DataFrame, mean: Floats) -> pd.Series:
    """The relative variance of his power, from totals whose `mean` knew his playing time."""
    count = rows.actual_hr_events.to_numpy(float)
    variance = regressions.fit_rate_variances("power", _doubt(rows), count, mean, known=mean)
    return UNEXPLAINED * variance


def pmf(rows: pd.DataFrame, mean: Floats, shares: Floats, terms: pd.Series) -> Floats:
    """The chance of each total, a row a batter: negative binomial given each of SHARES."""
    profile = SHARES * RATE_BY_SHARE
    given_share = profile[:, None] * mean / (shares @ profile)
    variance = regressions.linear(terms, "power", _doubt(rows)) + rows.league_rate_variance
    size = 1 / np.maximum(variance.to_numpy(float), 1e-4)

    # Each negative binomial term follows from the one before, which is far cheaper than SciPy's.
    odds = given_share / (given_share + size)
    term, chances = shares.T * (1 - odds) ** size, np.zeros((len(rows), MOST_HR))
    open_rows = np.arange(len(rows))
    for count in range(MOST_HR):
        chances[open_rows, count] = term.sum(axis=0)
        term *= odds * ((size + count) / (count + 1))
        if count % 10 == 0:
            is_open = chances[open_rows].sum(axis=1) < 1 - NEGLIGIBLE
            open_rows, size = open_rows[is_open], size[is_open]
            term, odds = term[:, is_open], odds[:, is_open]
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))


def _doubt(rows: pd.DataFrame) -> pd.DataFrame:
    evidence = rows.hr_events.fillna(0) + skills.BALLAST["hr"]
    power = evidence / (rows.hr_expected.fillna(0) + skills.BALLAST["hr"])
    return pd.DataFrame({"constant": 1.0, "doubt": 1 / evidence, "weakness": 1 / power})
