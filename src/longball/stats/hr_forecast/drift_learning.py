"""Learns the league model's hyperparameters a season at a time, so none has seen its future."""

from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd
from scipy.optimize import nnls

from longball.stats.hr_forecast import drift
from longball.stats.hr_forecast.drift import KNOTS, Hyperparameters
from longball.stats.totals import Floats

HORIZONS = (7, 14, 30, 60, 90, 120, 150)
# The weight that a season's evidence keeps from one season to the next.
MEMORY = 0.96
CALENDAR_SHAPE = np.exp(-0.5 * ((KNOTS[:, None] - KNOTS) / 25) ** 2)
CALENDAR_SD = 0.06
CALENDAR_YEARLY_SD = 0.005
PRIOR_VARIANCES = Hyperparameters().variances
PRIOR_PRECISION = np.diag(1 / np.array([0.1, *PRIOR_VARIANCES[1:]]) ** 2)
SPREAD_PRIOR_SEASONS = 8


@dataclass(frozen=True)
class Evidence:
    """All that is kept of the seasons learnt so far."""

    learnt: Hyperparameters = field(default_factory=Hyperparameters)
    calendar_covariance: Floats = field(default_factory=lambda: CALENDAR_SD**2 * CALENDAR_SHAPE)
    # The normal equations of the variances: Fisher information, with the right side last.
    equations: Floats = field(default_factory=lambda: np.zeros((4, 5)))
    # Excess squared error of past forecasts, its weight, and the number of seasons.
    misses: Floats = field(default_factory=lambda: np.zeros(3))


def learn_season(evidence: Evidence, days: pd.DataFrame, level: tuple[float, float]) -> Evidence:
    """Add a finished season: a Kalman step for the calendar, a scoring step for the variances."""
    before, uncertainty = evidence.learnt, evidence.calendar_covariance
    played = days[days.team_games > 0]
    day, games, hr = (played[name].to_numpy(float) for name in ("day", "team_games", "hr"))
    basis = drift.calendar_basis(day)
    expected = games * np.exp(basis @ before.calendar)
    expected *= hr.sum() / expected.sum()
    kernels = np.concatenate([[np.diag(1 / expected)], drift.drift_kernels(day)])
    # The 1 leaves the season's level free.
    covariance = 1 + np.tensordot(before.variances, kernels, 1) + basis @ uncertainty @ basis.T
    precision = np.linalg.inv(covariance)
    residual = precision @ (hr / expected - 1)

    scaled = precision @ kernels
    information = np.einsum("iab,jba->ij", scaled, scaled) / 2
    score = (kernels @ residual @ residual - np.trace(scaled, axis1=1, axis2=2)) / 2
    equations = MEMORY * evidence.equations
    equations += np.column_stack([information, score + information @ before.variances])

    gain = uncertainty @ basis.T
    misses = MEMORY * evidence.misses + _misses(days, level, before)
    excess, weight, seasons = misses
    learnt = Hyperparameters(
        calendar=before.calendar + gain @ residual,
        variances=_solve_variances(equations),
        spread=1 + float(excess / weight * seasons / (seasons + SPREAD_PRIOR_SEASONS)),
    )
    uncertainty = uncertainty - gain @ precision @ gain.T + CALENDAR_YEARLY_SD**2 * CALENDAR_SHAPE
    return Evidence(learnt, uncertainty, equations, misses)


def _solve_variances(equations: Floats) -> Floats:
    """The posterior mode, with no variance below zero."""
    factor = np.linalg.cholesky(equations[:, :-1] + PRIOR_PRECISION)
    right = equations[:, -1] + PRIOR_PRECISION @ PRIOR_VARIANCES
    return np.asarray(nnls(factor.T, np.linalg.solve(factor, right))[0])


def _misses(days: pd.DataFrame, level: tuple[float, float], learnt: Hyperparameters) -> Floats:
    """Regress the season's squared forecast errors on the share of them that the rate explains."""
    outlook = drift.forecast(days, level, replace(learnt, spread=1.0))
    rows = [len(days) - 1 - horizon for horizon in HORIZONS if horizon < len(days)]
    actual = (days.hr.sum() - days.hr.cumsum()).to_numpy(float)[rows]
    mean, rate_variance = outlook.mean[rows], outlook.rate_variance[rows]
    variance = rate_variance + outlook.dispersion / mean
    share = rate_variance / variance
    excess = np.log(np.maximum(actual, 0.5) / mean) ** 2 / variance - 1
    return np.array([excess @ share, share @ share, 1])
