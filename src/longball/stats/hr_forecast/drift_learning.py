"""Learns the league model's hyperparameters a season at a time, so none has seen its future."""

from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd
from scipy.optimize import nnls

from longball.stats.hr_forecast import drift
from longball.stats.hr_forecast.drift import HORIZONS, KNOTS, Hyperparameters
from longball.stats.totals import Floats

# The weight that a season's evidence keeps from one season to the next.
MEMORY = 0.96
CALENDAR_SHAPE = np.exp(-0.5 * ((KNOTS[:, None] - KNOTS) / 25) ** 2)
CALENDAR_SD = 0.06
CALENDAR_YEARLY_SD = 0.005
PRIOR_VARIANCES = Hyperparameters().variances
PRIOR_PRECISION = np.diag(1 / np.array([0.1, *PRIOR_VARIANCES[1:]]) ** 2)
SPREAD_PRIOR_SEASONS = 8
SPREAD_MEMORY = 0.9
# A horizon learns from the forecasts made within about this log ratio of its days.
HORIZON_WIDTH = 0.7


@dataclass(frozen=True)
class Evidence:
    """All that is kept of the seasons learnt so far."""

    learnt: Hyperparameters = field(default_factory=Hyperparameters)
    calendar_covariance: Floats = field(default_factory=lambda: CALENDAR_SD**2 * CALENDAR_SHAPE)
    # The normal equations of the variances: Fisher information, with the right side last.
    equations: Floats = field(default_factory=lambda: np.zeros((4, 5)))
    # Past forecasts' squared standard errors at each horizon, with the number of seasons last.
    misses: Floats = field(default_factory=lambda: np.zeros(len(HORIZONS) + 1))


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
    misses = SPREAD_MEMORY * evidence.misses + np.append(_misses(days, level, before), 1)
    learnt = Hyperparameters(
        calendar=before.calendar + gain @ residual,
        variances=_solve_variances(equations),
        spreads=(misses[:-1] + SPREAD_PRIOR_SEASONS) / (misses[-1] + SPREAD_PRIOR_SEASONS),
    )
    uncertainty = uncertainty - gain @ precision @ gain.T + CALENDAR_YEARLY_SD**2 * CALENDAR_SHAPE
    return Evidence(learnt, uncertainty, equations, misses)


def _solve_variances(equations: Floats) -> Floats:
    """The posterior mode, with no variance below zero."""
    factor = np.linalg.cholesky(equations[:, :-1] + PRIOR_PRECISION)
    right = equations[:, -1] + PRIOR_PRECISION @ PRIOR_VARIANCES
    return np.asarray(nnls(factor.T, np.linalg.solve(factor, right))[0])


def _misses(days: pd.DataFrame, level: tuple[float, float], learnt: Hyperparameters) -> Floats:
    """The season's mean squared error around each horizon, over what the model expected."""
    outlook = drift.forecast(days, level, replace(learnt, spreads=Hyperparameters().spreads))
    days_left = (days.day.max() - days.day).to_numpy(float)
    rows = (days_left >= 3) & (days_left <= 165)
    actual = (days.hr.sum() - days.hr.cumsum()).to_numpy(float)[rows]
    mean, variance = outlook.mean[rows], outlook.variance[rows]
    squares = np.log(np.maximum(actual, 0.5) / mean) ** 2 / (variance / mean**2)
    distance = np.log(days_left[rows] / np.array(HORIZONS)[:, None]) / HORIZON_WIDTH
    weights = np.exp(-(distance**2) / 2) / days_left[rows]
    return np.asarray(weights @ squares / weights.sum(axis=1))
