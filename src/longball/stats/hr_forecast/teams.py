"""A team's home runs to come: its share of the league's, from a shrunken estimate of its power.

A row is a team on a date: `games` and `hr` so far, `games_left`, `league_hr_per_game` so far,
`league_rate_ahead` (per team-game) with `league_rate_variance`, and `last_season_power`, its
rate over the league's. To learn from, a row also has `actual_hr`, those that it went on to hit.
"""

import numpy as np
import pandas as pd

from longball.stats import regressions, totals, vintages
from longball.stats.totals import Floats, Totals

MILESTONES = (200, 250, 300)
SHRINKAGE_GAMES = 60
DISPERSION = 1.12
DEFAULT_TERMS = pd.Series(
    {"rate_this_season": 1.0, "rate_last_season": 0.5, "variance_doubt": 0.03}
)


def learn(rows: pd.DataFrame) -> vintages.Vintages:
    rows = rows[rows.is_checkpoint & rows.actual_hr.notna() & (rows.games_left > 0)]
    return {
        first: _learn_terms(rows[rows.season.isin(seasons)])
        for first, seasons in vintages.training_seasons(rows.season).items()
    }


def forecast(rows: pd.DataFrame, terms: pd.Series) -> dict[str, pd.DataFrame]:
    """A summary for each row, and the whole distribution where `keeps_distribution`."""
    mean = _mean(rows, terms)
    power_variance = regressions.linear(terms, "variance", _doubt(rows))
    pmf = Totals(mean, _known_variance(rows, mean) + mean**2 * power_variance).pmf()
    keys, kept = rows[["as_of_date", "team"]].astype({"team": "str"}), rows.keeps_distribution
    return {
        "team_forecasts": keys.join(totals.summarise(pmf, rows, MILESTONES)),
        "team_distributions": totals.long_form(keys[kept], pmf[kept.to_numpy(bool)]),
    }


def _learn_terms(rows: pd.DataFrame) -> pd.Series:
    actual = rows.actual_hr.to_numpy(float)
    # Against the league's real total, so that its misses are not taken for the teams'.
    even_shares = _share_out(rows, rows.actual_hr, rows.games_left)
    features = _power(rows).assign(constant=1.0)
    rate = regressions.fit_counts("rate", features, actual, even_shares, penalty=1)
    mean = _mean(rows, rate)
    known = _known_variance(rows, mean)
    variance = regressions.fit_rate_variances("variance", _doubt(rows), actual, mean, known)
    return pd.Series(pd.concat([rate.drop("rate_constant"), variance]))


def _mean(rows: pd.DataFrame, terms: pd.Series) -> Floats:
    power = np.exp(regressions.linear(terms, "rate", _power(rows)))
    return _share_out(rows, rows.games_left * rows.league_rate_ahead, rows.games_left * power)


def _share_out(rows: pd.DataFrame, hr: pd.Series, weight: pd.Series) -> Floats:
    """Each date's total of `hr`, divided among its teams by weight."""
    hr, total_weight = (part.groupby(rows.as_of_date).transform("sum") for part in (hr, weight))
    return np.asarray(hr * weight / total_weight.clip(lower=1e-9), dtype=float)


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
            "this_season": np.log((rows.hr + SHRINKAGE_GAMES) / (expected + SHRINKAGE_GAMES)),
            "last_season": _doubt(rows).doubt * last_season,
        }
    )
