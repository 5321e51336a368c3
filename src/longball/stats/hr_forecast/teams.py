"""A team's home runs to come: the league's forecast, times a shrunken estimate of its power.

A row is a team on a date: `games` and `hr` so far, `games_left`, `league_hr_per_game` so far,
`league_rate_ahead` (per team-game) with `league_rate_variance`, and `last_season_power`, its
rate over the league's. To learn from, a row also has `actual_remaining`.
"""

import numpy as np
import pandas as pd

from longball.stats import regressions
from longball.stats.totals import Floats, Totals

MILESTONES = (200, 250, 300)
SHRINKAGE_GAMES = 60
DISPERSION = 1.12
DEFAULT_TERMS = pd.Series(
    {"rate_this_season": 1.0, "rate_last_season": 0.5, "variance_doubt": 0.03}
)


def learn(rows: pd.DataFrame) -> pd.Series:
    actual = rows.actual_remaining.to_numpy(float)
    rate = regressions.fit_counts("rate", _power(rows), actual, _league_mean(rows))
    mean = _mean(rows, rate)
    known = _known_variance(rows, mean)
    variance = regressions.fit_rate_variances(_doubt(rows), actual, mean, known)
    return pd.Series(pd.concat([rate, variance]))


def predict(rows: pd.DataFrame, terms: pd.Series) -> Floats:
    """The probability of each number of home runs to come, a row a team."""
    mean = _mean(rows, terms)
    power_variance = regressions.linear(terms, "variance", _doubt(rows))
    return Totals(mean, _known_variance(rows, mean) + mean**2 * power_variance).pmf()


def _league_mean(rows: pd.DataFrame) -> Floats:
    return np.asarray(rows.games_left * rows.league_rate_ahead, dtype=float)


def _mean(rows: pd.DataFrame, terms: pd.Series) -> Floats:
    return _league_mean(rows) * np.exp(regressions.linear(terms, "rate", _power(rows)))


def _known_variance(rows: pd.DataFrame, mean: Floats) -> Floats:
    return np.asarray(DISPERSION * mean + mean**2 * rows.league_rate_variance, dtype=float)


def _doubt(rows: pd.DataFrame) -> pd.DataFrame:
    """`doubt` is the weight that this season's games still leave to the prior."""
    return pd.DataFrame(
        {"constant": 1.0, "doubt": SHRINKAGE_GAMES / (SHRINKAGE_GAMES + rows.games)}
    )


def _power(rows: pd.DataFrame) -> pd.DataFrame:
    expected = rows.games * rows.league_hr_per_game
    last_season = np.log(rows.last_season_power.astype(float).fillna(1).clip(lower=0.25))
    return pd.DataFrame(
        {
            "constant": 1.0,
            "this_season": np.log((rows.hr + SHRINKAGE_GAMES) / (expected + SHRINKAGE_GAMES)),
            "last_season": _doubt(rows).doubt * last_season,
        }
    )
