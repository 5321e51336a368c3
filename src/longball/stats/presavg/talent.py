"""A Kalman filter on one of a batter's rates, such as strikeouts per at-bat.

His distance from the league's rate p, in units of one trial's standard deviation sqrt(p (1 - p)),
is talent + form. Talent holds within a season; between seasons it ages and fades toward the
league. Form fades by the day, so an absence erases it. In these units n trials are an observation
of variance 1 / n in any era.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from longball.stats.presavg.panel import Floats, Rows

# Ageing is measured from here; a batter with no birth date is taken to be this old.
TYPICAL_AGE = 28
SEASON_DAYS = 180


@dataclass(frozen=True)
class Dynamics:
    """How one rate moves, in the units above."""

    debut: float  # A newcomer's expected talent
    talent_sd: float
    carry: float  # Share of talent that lasts a year
    drift: float  # Yearly change at the typical age
    ageing: float  # Change of that drift with each year of age
    form_sd: float
    form_days: float  # Days in which form fades to 1/e


class Evidence(NamedTuple):
    """Successes above the league's rate, in standard deviations of one trial; and the trials."""

    excess: Floats
    trials: Floats

    @classmethod
    def of(cls, lines: pd.DataFrame, rate: str) -> "Evidence":
        """Read the columns `<rate>_count`, `_trials` and `_league`; an unknown is no evidence."""
        count, trials, league = (
            lines[f"{rate}_{part}"].to_numpy(float) for part in ("count", "trials", "league")
        )
        excess = (count - trials * league) / np.sqrt(league * (1 - league))
        return cls(np.nan_to_num(excess), np.where(np.isnan(excess), 0, trials))


class Estimate(NamedTuple):
    talent: Floats
    form: Floats
    talent_variance: Floats
    variance: Floats  # Of talent and form together


def before_seasons(
    evidence: Evidence,
    season: Floats,
    age: Floats,
    has_hidden_past: ArrayLike,
    steps: list[Rows],
    dynamics: Dynamics,
) -> tuple[Floats, Floats]:
    """Mean and variance of talent as each batter-season opens, from his earlier seasons alone.

    One whose past is hidden may be no newcomer, so he starts as the league's average batter.
    """
    spread = dynamics.talent_sd**2
    means, variances = np.where(has_hidden_past, 0, dynamics.debut), np.full(len(season), spread)
    # Form does not quite average out of a season's totals.
    leftover = dynamics.form_sd**2 / (1 + SEASON_DAYS / (2 * dynamics.form_days))
    weight = 1 / (1 + evidence.trials * leftover)
    for rows in steps[1:]:
        last = rows - 1
        excess, trials = evidence.excess[last] * weight[last], evidence.trials[last] * weight[last]
        variance = variances[last] / (1 + variances[last] * trials)
        mean = means[last] + variance * (excess - trials * means[last])
        years = season[rows] - season[last]
        carry = dynamics.carry**years
        drift = dynamics.drift + dynamics.ageing * (age[rows] - TYPICAL_AGE)
        means[rows] = carry * mean + years * drift
        variances[rows] = carry**2 * variance + (1 - carry**2) * spread
    return means, variances


def after_games(
    evidence: Evidence,
    opening: tuple[Floats, Floats],
    days_since_last_game: Floats,
    steps: list[Rows],
    dynamics: Dynamics,
) -> Estimate:
    """Talent and form after each game, starting from each row's `opening` mean and variance."""
    estimate = Estimate(*np.zeros((4, len(evidence.trials))))
    if not steps:
        return estimate
    spread = dynamics.form_sd**2
    fading = np.exp(-days_since_last_game / dynamics.form_days)
    state = np.zeros((5, len(steps[0])))
    state[0], state[2], state[4] = opening[0][steps[0]], opening[1][steps[0]], spread
    for rows in steps:
        talent, form, talent_variance, covariance, form_variance = state[:, : len(rows)]
        fade, trials = fading[rows], evidence.trials[rows]
        form *= fade
        covariance *= fade
        form_variance += (1 - fade**2) * (spread - form_variance)

        with_talent, with_form = talent_variance + covariance, covariance + form_variance
        damping = 1 / (1 + trials * (with_talent + with_form))
        surprise = (evidence.excess[rows] - trials * (talent + form)) * damping
        precision = trials * damping
        talent += with_talent * surprise
        form += with_form * surprise
        talent_variance -= with_talent**2 * precision
        covariance -= with_talent * with_form * precision
        form_variance -= with_form**2 * precision
        estimate.talent[rows], estimate.form[rows] = talent, form
        estimate.talent_variance[rows] = talent_variance
        estimate.variance[rows] = talent_variance + 2 * covariance + form_variance
    return estimate
