"""PresAvg as published: a filtered rolling average, blended with the season average.

The hidden state x and the rolling average y follow

    x_t = c_t + phi (x_(t-1) - c_t) + step noise,        y_t = x_t + observation noise.

The article has c = 0, under which any phi below 1 drags a batter toward .000. Here c_t is his
season average before the game. With phi = 1 the two are the same.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from longball.stats.presavg.panel import Floats, Rows, steps

INPUTS = ["game_seq", "ab", "ov_avg", "window_avg", "window_ab", "is_fresh_start", "league_avg"]
# The observation noise is stated for this many at-bats, a regular's seven games.
REFERENCE_AT_BATS = 25
# How far a batter may be from his season average when nothing recent is known of him.
STARTING_SD = 0.06
TAIL_DEGREES_OF_FREEDOM = 4


@dataclass(frozen=True)
class Settings:
    """The dbt vars of the same names, less their `presavg_` prefix."""

    recent_weight: float
    phi: float
    state_noise: float
    observation_noise: float
    filter: str = "kalman"
    particles: int = 1000
    seed: int = 0


class Step(NamedTuple):
    """One game of every batter still playing: x = shift + carry * x + noise of `step_sd`."""

    rows: Rows
    shift: Floats
    carry: Floats
    step_sd: Floats
    observed: Floats
    precision: Floats  # 0 in a game with no at-bat, which says nothing new


def present_average(games: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """RecAvg, its standard deviation and PresAvg after each game; NaN until a first at-bat.

    `games` has the columns `INPUTS`, sorted by batter-season and game.
    """
    run = kalman_filter if settings.filter == "kalman" else particle_filter
    mean, sd = run(games, settings)
    overall = games["ov_avg"].to_numpy(float)
    recent = np.where(np.isnan(overall), np.nan, mean.clip(0, 1))
    return pd.DataFrame(
        {
            "rec_avg": recent,
            "rec_avg_sd": np.where(np.isnan(overall), np.nan, sd),
            "pres_avg": settings.recent_weight * recent + (1 - settings.recent_weight) * overall,
        },
        index=games.index,
    )


def kalman_filter(games: pd.DataFrame, settings: Settings) -> tuple[Floats, Floats]:
    """The exact mean and standard deviation of the state, under Gaussian noise."""
    means, variances = np.zeros((2, len(games)))
    for step in _steps(games, settings):
        mean = step.shift + step.carry * means[step.rows - 1]
        variance = step.carry**2 * variances[step.rows - 1] + step.step_sd**2
        variance /= 1 + variance * step.precision
        means[step.rows] = mean + variance * step.precision * (step.observed - mean)
        variances[step.rows] = variance
    return means, np.sqrt(variances)


def particle_filter(games: pd.DataFrame, settings: Settings) -> tuple[Floats, Floats]:
    """The same by a bootstrap filter with systematic resampling, over all batters at once.

    All batters share each game's random draws, so one's result never depends on who else is there.
    """
    random = np.random.default_rng(settings.seed)
    means, sds = np.zeros((2, len(games)))
    count, tail = settings.particles, TAIL_DEGREES_OF_FREEDOM
    heavy = settings.filter == "student_t"
    particles = np.zeros((np.count_nonzero(games["game_seq"] == 1), count))
    for step in _steps(games, settings):
        # Student's t is scaled to unit variance, so that the noise settings keep their meaning.
        noise = (
            random.standard_t(tail, count) * np.sqrt(1 - 2 / tail)
            if heavy
            else random.standard_normal(count)
        )
        particles = particles[: len(step.rows)] * step.carry[:, None]
        particles += step.shift[:, None] + step.step_sd[:, None] * noise

        misfit = step.precision[:, None] * (particles - step.observed[:, None]) ** 2
        cost = (tail + 1) / 2 * np.log1p(misfit / (tail - 2)) if heavy else misfit / 2
        weights = np.exp(cost.min(axis=1, keepdims=True) - cost)
        weights /= weights.sum(axis=1, keepdims=True)
        mean = np.vecdot(weights, particles)
        means[step.rows] = mean
        sds[step.rows] = np.sqrt(np.vecdot(weights, (particles - mean[:, None]) ** 2))

        drawn = np.floor(weights.cumsum(axis=1) * count + random.random()).astype(np.intp)
        drawn[:, -1] = count
        copies = np.diff(drawn.clip(max=count), axis=1, prepend=0)
        particles = particles.repeat(copies.ravel()).reshape(particles.shape)
    return means, sds


def log_likelihood(games: pd.DataFrame, settings: Settings) -> float:
    """Mean Gaussian log density of each rolling average given the games before, less a constant."""
    means, sds = kalman_filter(games, settings)
    densities = []
    for step in _steps(games, settings):
        seen = step.precision > 0
        error = (step.observed - step.shift - step.carry * means[step.rows - 1])[seen]
        variance = ((step.carry * sds[step.rows - 1]) ** 2 + step.step_sd**2)[seen]
        variance += 1 / step.precision[seen]
        densities.append(-(np.log(variance) + error**2 / variance) / 2)
    return float(np.concatenate(densities).mean())


def _steps(games: pd.DataFrame, settings: Settings) -> Iterator[Step]:
    is_first = games["game_seq"].to_numpy() == 1
    is_fresh = is_first | games["is_fresh_start"].to_numpy(bool)
    before = np.roll(games["ov_avg"].to_numpy(float), 1)
    centre = np.where(is_first | np.isnan(before), games["league_avg"], before)
    carry = np.where(is_fresh, 0.0, settings.phi)
    at_bats = np.where(games["ab"] > 0, games["window_ab"], 0)
    columns = (
        (1 - carry) * centre,
        carry,
        np.where(is_fresh, STARTING_SD, settings.state_noise),
        np.nan_to_num(games["window_avg"].to_numpy(float)),
        at_bats / REFERENCE_AT_BATS / settings.observation_noise**2,
    )
    for rows in steps(games["game_seq"]):
        yield Step(rows, *(column[rows] for column in columns))
