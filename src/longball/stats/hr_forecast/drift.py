"""Our league model: a rate that starts from earlier seasons, follows the calendar and drifts.

The log of home runs per team-game on a day is the sum of the season's level, a calendar curve,
and three kinds of drift: weather that lasts days, spells that last weeks, and a random walk.
All are Gaussian, so one Cholesky factor of a season's covariance gives the forecast from every
date, and row t of that factor involves no day after t.

`days` has a row per calendar day of one season: `day` (days since April 1), `team_games` and
`hr` as loaded, and `team_games_unplayed`, which are still to come or missing from the files.
"""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd
from scipy.linalg import solve_triangular

from longball.stats.totals import Floats, Totals

KNOTS = np.arange(-15.0, 196.0, 15.0)
HORIZONS = (7, 14, 30, 60, 90, 120, 150)
TERMS = [
    *(f"calendar_{pd.Timestamp('2001-04-01') + pd.Timedelta(days=day):%m_%d}" for day in KNOTS),
    "dispersion",
    "weather_variance",
    "spell_variance",
    "walk_variance",
    *(f"spread_{days:03}_days" for days in HORIZONS),
]
SEASON_DAYS = 180
WEATHER_DAYS = 2
SPELL_DAYS = 60
LAST_SEASON_WEIGHT = 0.6
LEVEL_ERRORS = 30
# Before any seasons have been seen: a home run a game, and a change of 12% from year to year.
VAGUE_LEVEL = (0.0, 0.5**2)
TYPICAL_LEVEL_VARIANCE = 0.12**2
STEADYING_HR = 100


@dataclass(frozen=True)
class Hyperparameters:
    """What earlier seasons teach; the defaults are what is assumed without any."""

    calendar: Floats = field(default_factory=lambda: np.zeros(len(KNOTS)))
    # Of a day's count relative to the Poisson's, then of weather, spells and the walk.
    variances: Floats = field(default_factory=lambda: np.array([1.12, 0.04**2, 0.03**2, 0.03**2]))
    # Multiplies the variance at each of HORIZONS, as far as earlier forecasts' misses call for.
    spreads: Floats = field(default_factory=lambda: np.ones(len(HORIZONS)))

    def to_terms(self) -> pd.Series:
        return pd.Series([*self.calendar, *self.variances, *self.spreads], index=TERMS)

    @classmethod
    def from_terms(cls, terms: pd.Series) -> "Hyperparameters":
        return cls(*np.split(terms[TERMS].to_numpy(float), [len(KNOTS), -len(HORIZONS)]))


@dataclass(frozen=True)
class Outlook:
    """The rest of the season as seen after each day."""

    mean: Floats
    variance: Floats
    rate_variance: Floats  # Of the log of the mean rate over the games left.

    def totals(self) -> Totals:
        return Totals(self.mean, self.variance)


def starting_level(rates: pd.Series, season: int) -> tuple[float, float]:
    """Mean and variance of a season's log rate, from the rates (by season) of those before it."""
    earlier = np.log(rates[(rates.index < season) & (rates > 0)].sort_index())
    if earlier.empty:
        return VAGUE_LEVEL
    smoothed = earlier.ewm(alpha=LAST_SEASON_WEIGHT).mean()
    errors = (earlier - smoothed.shift()).dropna().tail(LEVEL_ERRORS)
    variance = ((errors**2).sum() + TYPICAL_LEVEL_VARIANCE) / (len(errors) + 1)
    years_ahead = season - earlier.index[-1]
    return float(smoothed.iloc[-1]), float(min(variance * years_ahead, VAGUE_LEVEL[1]))


def calendar_basis(day: Floats) -> Floats:
    """Linear interpolation between knots, less its mean over April to September."""

    def tents(at: Floats) -> Floats:
        return np.column_stack([np.interp(at, KNOTS, knot) for knot in np.eye(len(KNOTS))])

    return np.asarray(tents(day) - tents(np.arange(5.0, 183.0)).mean(axis=0))


def drift_kernels(day: Floats) -> Floats:
    """The covariance between days of weather, spells and the walk, each at unit variance."""
    apart = np.abs(day[:, None] - day)
    walked = np.maximum(day - KNOTS[0], 0) / SEASON_DAYS
    fading = [np.exp(-apart / days) for days in (WEATHER_DAYS, SPELL_DAYS)]
    return np.stack([*fading, np.minimum.outer(walked, walked)])


def forecast(days: pd.DataFrame, level: tuple[float, float], learnt: Hyperparameters) -> Outlook:
    """Forecast, after each day, the home runs of the later and the unplayed team-games."""
    day, games, hr, unplayed = (
        days[name].to_numpy(float) for name in ("day", "team_games", "hr", "team_games_unplayed")
    )
    dispersion = float(learnt.variances[0])
    rate = np.exp(level[0] + calendar_basis(day) @ learnt.calendar)
    covariance = level[1] + np.tensordot(learnt.variances[1:], drift_kernels(day), axes=1)

    # A day's log rate, linearised about the season's running rate, as a homerless day has no log.
    seen = np.flatnonzero(games)
    expected = (games * rate)[seen]
    running = (hr[seen].cumsum() + STEADYING_HR) / (expected.cumsum() + STEADYING_HR)
    observed = np.log(running) + hr[seen] / (expected * running) - 1
    noise = np.diag(dispersion / (expected * running))
    factor = np.linalg.cholesky(covariance[np.ix_(seen, seen)] + noise)
    surprises = solve_triangular(factor, observed, lower=True)
    loadings = solve_triangular(factor, covariance[seen], lower=True)

    # Row t weighs the days that are still open after day t.
    weights = (np.triu(np.tile(games, (len(day), 1)), k=1) + unplayed) * rate
    baseline = weights.sum(axis=1)
    weights /= np.where(baseline > 0, baseline, 1)[:, None]
    known = (weights @ loadings.T) * (seen <= np.arange(len(day))[:, None])
    variance = ((weights @ covariance) * weights).sum(axis=1) - (known**2).sum(axis=1)
    mean = baseline * np.exp(known @ surprises + variance / 2)
    spread = np.interp(day[-1] - day, HORIZONS, learnt.spreads)
    total_variance = dispersion * mean + mean**2 * np.expm1(variance)
    return Outlook(mean, spread * total_variance, spread * variance)
