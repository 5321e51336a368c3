"""A batter's home runs to come, with both his playing time and his power uncertain.

His share of a full-time job is beta-binomial, which leaves room for injury and demotion. Given
that share his home runs are negative binomial, at the league's forecast rate times his shrunken
power; those who keep their job hit better, so the rate rises with the share.

A row is a batter on a date, with the columns that `_power`, `_rate_features` and
`_time_features` read.
"""

import numpy as np
import pandas as pd
from scipy import special, stats

from longball.stats import regressions
from longball.stats.totals import Floats

MILESTONES = (30, 40, 50, 60)
# Per team game. A few get more, but a higher ceiling makes 50 home runs look too likely.
FULL_TIME_PA = 4.2
TEAM_PA_PER_GAME = 38
# A batter starts with this many home runs' worth of evidence, at a little below league average.
PRIOR_HR = 3.0
PRIOR_POWER = 0.9
# Where Statcast has his contact, barrels count as much as the home runs they became.
BARREL_WEIGHT = 0.5
STEPS = 12
SHARES = np.arange(STEPS + 1) / STEPS
MOST_HR = 110
DEFAULT_TERMS = pd.Series(
    {
        "time_constant": -2.0,
        "time_season": 1.5,
        "time_last_18": 2.0,
        "volatility_constant": 0.25,
        "variance_doubt": 1.0,
    }
)


def learn(rows: pd.DataFrame) -> pd.Series:
    """Fit to rows whose season is over, which have `actual_remaining` and `actual_pa`."""
    share = _share(rows.actual_pa / rows.games_left).to_numpy(float)
    # Sluggers' playing time matters most, and pitchers' not at all.
    weight = (_power(rows) * (rows.hr + 1) ** 0.5).to_numpy(float)
    time = regressions.fit_shares("time", _time_features(rows), share, weight)
    mean_share = _mean_share(rows, time)
    greatest_variance = mean_share * (1 - mean_share)
    volatility = regressions.fit_variances(
        "volatility",
        _horizon(rows),
        (share - mean_share) ** 2 / greatest_variance,
        weight * greatest_variance,
    )

    played = rows[share > 0]
    actual = played.actual_remaining.to_numpy(float)
    expected = (played.actual_pa * _hr_per_pa(played)).to_numpy(float)
    features = _rate_features(played).assign(share=_log_share(share[share > 0]))
    rate = regressions.fit_counts("rate", features, actual, expected)
    mean = expected * np.exp(regressions.linear(rate, "rate", features))
    known = mean + mean**2 * played.league_rate_variance.to_numpy(float)
    variance = regressions.fit_rate_variances(_doubt(played), actual, mean, known)
    return pd.Series(pd.concat([time, volatility, rate, variance]))


def predict(rows: pd.DataFrame, terms: pd.Series) -> Floats:
    """The probability of each number of home runs to come, a row a batter."""
    full_time = (rows.games_left * FULL_TIME_PA * _hr_per_pa(rows)).to_numpy(float)
    full_time = full_time * np.exp(regressions.linear(terms, "rate", _rate_features(rows)))
    mean = full_time[:, None] * SHARES * np.exp(terms.get("rate_share", 0.0) * _log_share(SHARES))
    variance = regressions.linear(terms, "variance", _doubt(rows))
    size = 1 / np.maximum(variance + rows.league_rate_variance.to_numpy(float), 1e-4)[:, None]

    # Each negative binomial term follows from the one before, which is far cheaper than SciPy's.
    odds = mean / (mean + size)
    term = _share_probabilities(rows, terms) * (1 - odds) ** size
    pmf = np.empty((len(rows), MOST_HR))
    for count in range(MOST_HR):
        pmf[:, count] = term.sum(axis=1)
        term *= odds * ((size + count) / (count + 1))
    return np.asarray(pmf / pmf.sum(axis=1, keepdims=True))


def _share_probabilities(rows: pd.DataFrame, terms: pd.Series) -> Floats:
    """The chance of each of SHARES, a row a batter."""
    mean = _mean_share(rows, terms)[:, None]
    volatility = regressions.linear(terms, "volatility", _horizon(rows))[:, None]
    correlation = np.clip((STEPS * volatility - 1) / (STEPS - 1), 0.01, 0.9)
    strength = 1 / correlation - 1
    steps = np.arange(STEPS + 1)
    return np.asarray(stats.betabinom.pmf(steps, STEPS, mean * strength, (1 - mean) * strength))


def _mean_share(rows: pd.DataFrame, terms: pd.Series) -> Floats:
    predictor = regressions.linear(terms, "time", _time_features(rows))
    return np.asarray(special.expit(np.clip(predictor, -8, 3)))


def _share(pa_per_game: pd.Series) -> pd.Series:
    return (pa_per_game.astype(float) / FULL_TIME_PA).clip(upper=1)


def _log_share(share: Floats) -> Floats:
    return np.log(share + 0.1)


def _power(rows: pd.DataFrame) -> pd.Series:
    """Home runs over what a league-average batter would have hit, this season and before."""
    expected = rows.expected_hr + rows.earlier_expected_hr + PRIOR_HR
    deserved = rows.hr + BARREL_WEIGHT * rows.hr_owed_by_barrels
    return (deserved + rows.earlier_hr + PRIOR_HR * PRIOR_POWER) / expected


def _hr_per_pa(rows: pd.DataFrame) -> pd.Series:
    return _power(rows) * rows.league_rate_ahead / TEAM_PA_PER_GAME


def _doubt(rows: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "constant": 1.0,
            "doubt": 1 / (rows.hr + rows.earlier_hr + PRIOR_HR),
            "weakness": _power(rows) ** -2,
        }
    )


def _horizon(rows: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame({"constant": 1.0, "played": rows.games / (rows.games + rows.games_left)})


def _age(rows: pd.DataFrame) -> pd.Series:
    return (rows.age.astype(float).fillna(28).clip(18, 45) - 28) / 5


def _role(rows: pd.DataFrame) -> pd.Series:
    """Near 1 for one who starts whenever he plays, and 0.2 for a pinch hitter."""
    return _share(rows.pa / rows.games_played)


def _rate_features(rows: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "constant": 1.0,
            "power": np.log(_power(rows)),
            # Returns diminish with the rate itself: a livelier ball lifts sluggers least.
            "saturation": TEAM_PA_PER_GAME * _hr_per_pa(rows),
            "age": _age(rows),
            "role": _role(rows),
        }
    )


def _time_features(rows: pd.DataFrame) -> pd.DataFrame:
    def hitting(bases_gained: pd.Series, pa: pd.Series) -> pd.Series:
        """Shrunken bases above average per plate appearance: those who hit stay in the lineup."""
        return 10 * (bases_gained - 0.45 * pa) / (pa + 200)

    season, last_18 = _share(rows.pa / rows.games), _share(rows.pa_per_game_last_18)
    last_season = _share(rows.pa_per_game_last_season).fillna(season)
    idle, left = np.log1p(rows.games_idle) / 3, rows.games_left / 162
    return pd.DataFrame(
        {
            "constant": 1.0,
            "season": season,
            "last_6": _share(rows.pa_per_game_last_6),
            "last_18": last_18,
            "last_season": last_season,
            "earlier_seasons": _share(rows.pa_per_game_earlier).fillna(season),
            "role": _role(rows),
            "idle": idle,
            "idle_by_role": idle * _role(rows),
            "hitting": hitting(rows.bases_gained, rows.pa),
            "hitting_with_earlier": hitting(
                rows.bases_gained + rows.earlier_bases_gained, rows.pa + rows.earlier_pa
            ),
            "power": np.log(_power(rows)),
            "age": _age(rows),
            "left": left,
            "left_by_last_18": left * last_18,
            "left_by_last_season": left * last_season,
        }
    )
