"""The chance that a batter takes one more base: second given a hit, or third given second.

    log-odds = a + b * contact + slope * sprint speed + park surface + batter

`contact` is the log-odds from boosted trees that never see sprint speed. The other terms are a
logistic regression with normal priors, fitted to the trees' out-of-fold predictions, which also
calibrates them. Trees that took speed under a monotone constraint would find an effect in pure
noise; one slope does not, and has a standard error.
"""

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.linalg import solve
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

from longball.stats.speed_iso.contact import contact_inputs, field_zones
from longball.stats.speed_iso.hits import SEED

TREE_FOLDS = 3
TYPICAL_SPEED = 27.0  # Centres the regression; any nearby value gives the same fit.
# Prior standard deviations in log-odds: of a, b and the slope, then of each park and batter term.
LEADING_PRIORS = np.array([10.0, 10.0, 1.0])
SLOPE = 2
EFFECT_PRIOR = 0.3


class Advance:
    """One step round the bases, fitted to hits and whether each `advanced`."""

    def __init__(self, hits: pd.DataFrame, advanced: np.ndarray) -> None:
        self.parks = pd.Index(sorted(hits.park.unique()))
        self.batters = pd.Index(sorted(hits.player_id.unique()))

        inputs = contact_inputs(hits)
        fold = _batter_folds(hits.player_id, advanced)
        contact = np.empty(len(hits))
        self.trees = []
        for held_out in (fold == number for number in range(TREE_FOLDS)):
            trees = _boosted_trees(len(hits)).fit(inputs[~held_out], advanced[~held_out])
            contact[held_out] = trees.decision_function(inputs[held_out])
            self.trees.append(trees)

        # Each column is scaled by its prior, so that the unit penalty is that prior.
        design = sparse.hstack(self._terms(hits, contact), format="csr")
        regression = LogisticRegression(solver="newton-cholesky", fit_intercept=False, tol=1e-7)
        self.coefficients = regression.fit(design, advanced).coef_[0]
        chance = regression.predict_proba(design)[:, 1]
        self.slope_error = LEADING_PRIORS[SLOPE] * _posterior_deviation(design, chance, SLOPE)
        # A faster runner never gets fewer bases.
        self.coefficients[SLOPE] = max(self.coefficients[SLOPE], 0)
        self.slope = float(LEADING_PRIORS[SLOPE] * self.coefficients[SLOPE])

    def log_odds(self, hits: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
        """At each batter's own speed: with his batter term, and without it."""
        inputs = contact_inputs(hits)
        contact = np.mean([trees.decision_function(inputs) for trees in self.trees], axis=0)
        *shared, batter = self._terms(hits, contact)
        anyone = sparse.hstack(shared) @ self.coefficients[: -len(self.batters)]
        return anyone + batter @ self.coefficients[-len(self.batters) :], anyone

    def _terms(self, hits: pd.DataFrame, contact: np.ndarray) -> list[sparse.csr_array]:
        ones = np.ones((len(hits), 1))
        leading = np.column_stack([ones, contact, hits.sprint_speed - TYPICAL_SPEED])
        return [
            sparse.csr_array(leading * LEADING_PRIORS),
            _by_group(hits.park, self.parks, EFFECT_PRIOR * field_zones(hits)),
            _by_group(hits.player_id, self.batters, EFFECT_PRIOR * ones),
        ]


def _boosted_trees(hits: int) -> HistGradientBoostingClassifier:
    return HistGradientBoostingClassifier(
        max_iter=int(np.clip(hits // 200, 25, 70)),
        learning_rate=0.12,
        max_leaf_nodes=int(np.clip(hits // 1000, 5, 31)),
        min_samples_leaf=40,
        l2_regularization=5,
        max_features=0.3,
        max_bins=int(np.clip(hits // 100, 31, 255)),
        early_stopping=False,
        random_state=SEED,
    )


def _batter_folds(batters: pd.Series, advanced: np.ndarray) -> np.ndarray:
    """Keep a batter in one fold, lest the trees learn his speed, and share out the advances."""
    codes, _ = pd.factorize(batters, sort=True)
    rank = np.bincount(codes, advanced).argsort(kind="stable").argsort()
    return np.asarray(rank[codes] % TREE_FOLDS)


def _by_group(members: pd.Series, groups: pd.Index, values: np.ndarray) -> sparse.csr_array:
    """Put each row's values in its group's block of columns; an unknown group has none."""
    group = groups.get_indexer(pd.Index(members))
    rows, columns = np.nonzero(values * (group >= 0)[:, None])
    width = values.shape[1]
    entries = values[rows, columns], (rows, group[rows] * width + columns)
    return sparse.csr_array(entries, shape=(len(members), len(groups) * width))


def _posterior_deviation(design: sparse.csr_array, chance: np.ndarray, column: int) -> float:
    """Laplace's approximation: the covariance is the inverse of X'WX + I."""
    identity = np.eye(design.shape[1])
    information = (design.T @ design.multiply((chance * (1 - chance))[:, None])).toarray()
    return float(np.sqrt(solve(information + identity, identity[column], assume_a="pos")[column]))
