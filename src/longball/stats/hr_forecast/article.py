"""The published model: home runs per team-game are negative binomial, alike all season.

The variance of a team-game is mu + mu^2 / size. Every function takes `counts`, with a row per
sample (a season up to a date) whose column k is the number of team-games with k home runs.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import stats
from scipy.optimize.elementwise import find_root

from longball.stats.totals import Floats, Totals

# The vague prior: half a team-game with one home run, and a wide normal on log size. Without
# them a homerless opening day has mu = 0, and counts that are not over-dispersed have no size.
PRIOR_GAMES = 0.5
PRIOR_LOG_SIZE = np.log(10)
PRIOR_LOG_SIZE_SD = 2.0
LOG_SIZE_RANGE = (-12.0, 16.0)


@dataclass(frozen=True)
class Posterior:
    """The normal approximation to the posterior of (mu, size), an element a sample."""

    mu: Floats
    size: Floats
    mu_variance: Floats
    size_variance: Floats
    covariance: Floats

    def predict(self, team_games: Floats) -> Totals:
        """Home runs in more team-games, with the posterior predictive's mean and variance."""
        per_game = self.mu + (self.mu**2 + self.mu_variance) / self.size
        variance = team_games * per_game + team_games**2 * self.mu_variance
        return Totals(team_games * self.mu, variance)


def fit(counts: Floats) -> Posterior:
    """Find every sample's mode at once, and the curvature there.

    Whatever the size, the best mu is the mean, which leaves one equation in log size.
    """
    counts = np.pad(counts.astype(float), ((0, 0), (0, 1 + (counts.shape[1] == 1))))
    counts[:, 1] += PRIOR_GAMES
    values = np.arange(counts.shape[1])
    games = counts.sum(axis=1)
    mu = counts @ values / games
    above = games[:, None] - counts.cumsum(axis=1)

    def slope(log_size: Floats, row: Floats) -> Floats:
        size, sample = np.exp(log_size), row.astype(int)
        score = (above[sample] / (size[:, None] + values)).sum(axis=1)
        score -= games[sample] * np.log1p(mu[sample] / size)
        return np.asarray(size * score - (log_size - PRIOR_LOG_SIZE) / PRIOR_LOG_SIZE_SD**2)

    rows = np.arange(len(counts), dtype=float)
    log_size = find_root(slope, LOG_SIZE_RANGE, args=(rows,), tolerances={"xatol": 1e-10}).x
    step = 1e-4
    curvature = (slope(log_size - step, rows) - slope(log_size + step, rows)) / (2 * step)
    size = np.exp(log_size)
    # The cross derivative is a multiple of the sum of (count - mu), which is 0 at the mode.
    covariance = np.zeros_like(mu)
    return Posterior(mu, size, (mu + mu**2 / size) / games, size**2 / curvature, covariance)


def compare_with_poisson(counts: Floats, posterior: Posterior) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Each sample's AIC under both distributions, and the last one's fitted counts."""
    values = np.arange(counts.shape[1])
    mu, size = posterior.mu[:, None], posterior.size[:, None]
    log_pmfs = {
        "negative_binomial": (stats.nbinom.logpmf(values, size, size / (size + mu)), 2),
        "poisson": (stats.poisson.logpmf(values, mu), 1),
    }
    aic, fitted = {}, {"hr": values, "observed": counts[-1].astype(int)}
    for name, (log_pmf, parameters) in log_pmfs.items():
        aic[f"{name}_aic"] = 2 * parameters - 2 * (counts * log_pmf).sum(axis=1)
        fitted[f"{name}_fitted"] = counts[-1].sum() * np.exp(log_pmf[-1])
    return pd.DataFrame(aic), pd.DataFrame(fitted)
