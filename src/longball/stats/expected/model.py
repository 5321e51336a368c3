"""Four logistic regressions in a row, fitted once without each fold of games.

A ball leaves the park or not. If not, the batter reaches first, then second, then third, or stops.
The last two steps are the speed layer's, asked before anyone knows where the ball was fielded.
"""

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit
from threadpoolctl import threadpool_limits

from longball.stats.expected import terms
from longball.stats.speed_iso.bases import stopping_chances

FOLDS = 5
OUTCOMES = ["out", "single", "double", "triple", "home_run"]  # Indexed by total bases.
# The total bases of the balls that take each step, and of those that stop short of it.
STEPS = {
    "home_run": ([4], [0, 1, 2, 3]),
    "first": ([1, 2, 3], [0]),
    "second": ([2, 3], [1]),
    "third": ([3], [2]),
}
WEIGHTS_SHAPE = (FOLDS, len(STEPS), len(terms.TERMS))
CELL_SIZE = 2  # In mph and degrees.


def folds(balls: pd.DataFrame) -> np.ndarray:
    return np.asarray(balls["game_pk"].to_numpy(int) % FOLDS)


def learn(balls: pd.DataFrame, start: np.ndarray, prior: sparse.csr_array) -> np.ndarray:
    """Each fold's weights, moved from `start` as far as `prior` and the other folds' balls say."""
    balls = balls[balls["is_training"]]
    if balls.empty:
        return start
    cells, counts = _pool(balls)
    design = terms.design(cells)
    directions = design @ prior
    weights = start.copy()
    # On matrices this small, threads spend longer waiting for each other than working.
    with threadpool_limits(1, "blas"):
        for fold in range(FOLDS):
            seen = counts.sum(axis=0) - counts[fold]
            for step, (takes, stops) in enumerate(STEPS.values()):
                taken, tried = seen[takes].sum(axis=0), seen[takes + stops].sum(axis=0)
                offset, rows = design @ start[fold, step], tried > 0
                change = _likeliest(directions[rows], offset[rows], taken[rows], tried[rows])
                weights[fold, step] += prior @ change
    # Legs do not carry a ball over the fence, and a faster runner never gets fewer bases.
    sprint = terms.TERMS.isin(terms.SPRINT_TERMS)
    weights[..., sprint] = weights[..., sprint].clip(0)
    weights[:, list(STEPS).index("home_run"), sprint] = 0
    return weights


def chances(design: sparse.csr_array, fold: np.ndarray, weights: np.ndarray) -> pd.DataFrame:
    """The chance of each of `OUTCOMES`, by the weights of each ball's fold."""
    log_odds = np.empty((len(STEPS), len(fold)))
    for number in range(FOLDS):
        log_odds[:, fold == number] = weights[number] @ design[fold == number].T
    home_run, advances = expit(log_odds[0]), expit(log_odds[1:])
    in_park = stopping_chances(advances) * (1 - home_run[:, None])
    return pd.DataFrame(np.column_stack([in_park, home_run]), columns=OUTCOMES)


def _pool(balls: pd.DataFrame) -> tuple[pd.DataFrame, np.ndarray]:
    """Nearly equal balls as one cell at their mean, and the counts by fold, outcome and cell."""
    launch = balls[["launch_speed", "launch_angle"]] // CELL_SIZE
    ball_type = balls["bb_type"].where(launch.isna().any(axis=1))
    alike = balls.groupby(
        [
            launch["launch_speed"],
            launch["launch_angle"],
            balls["speed_above_league"] > 0,
            ball_type,
        ],
        dropna=False,
    )
    cells = alike[["launch_speed", "launch_angle", "speed_above_league"]].mean()
    counts = np.zeros((FOLDS, len(OUTCOMES), len(cells)))
    np.add.at(counts, (folds(balls), balls["total_bases"].to_numpy(int), alike.ngroup()), 1)
    return cells.reset_index("bb_type"), counts


def _likeliest(
    design: sparse.csr_array, offset: np.ndarray, taken: np.ndarray, tried: np.ndarray
) -> np.ndarray:
    """A binomial regression's posterior mode under standard normal priors.

    scikit-learn's regression takes no offset, and statsmodels' no sparse design.
    """

    def loss(change: np.ndarray) -> tuple[float, np.ndarray]:
        log_odds = offset + design @ change
        value = tried @ np.logaddexp(0, log_odds) - taken @ log_odds + change @ change / 2
        return value, (tried * expit(log_odds) - taken) @ design + change

    def curvature(change: np.ndarray) -> np.ndarray:
        chance = expit(offset + design @ change)
        weighted = design.multiply((tried * chance * (1 - chance))[:, None])
        return np.asarray((design.T @ weighted).toarray() + np.eye(len(change)))

    no_change = np.zeros(design.shape[1])
    options = {"initial_trust_radius": 100, "gtol": 0.01}
    fit = minimize(loss, no_change, method="dogleg", jac=True, hess=curvature, options=options)
    return np.asarray(fit.x)
