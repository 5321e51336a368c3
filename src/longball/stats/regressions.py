"""The small regressions that the forecasts of teams and batters share.

Coefficients are a Series whose terms are `<part>_<feature>`, such as `rate_age`.
"""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.optimize import nnls
from sklearn.linear_model import LogisticRegression, PoissonRegressor

from longball.stats.totals import Floats


def linear(terms: pd.Series, part: str, features: pd.DataFrame) -> Floats:
    """The linear predictor; a term that is absent counts as 0."""
    coefficients = terms.reindex(f"{part}_" + features.columns, fill_value=0.0)
    return np.asarray(features.to_numpy(float) @ coefficients.to_numpy(float))


def fit_counts(
    part: str, features: pd.DataFrame, count: ArrayLike, expected: ArrayLike, penalty: float
) -> pd.Series:
    """Poisson regression of counts on what multiplies their expectation.

    `penalty` is the precision of a normal prior that holds each coefficient at 0.
    """
    count, expected = np.asarray(count, float), np.asarray(expected, float)
    rows, coefficients = (expected > 0) & (count >= 0), np.zeros(features.shape[1])
    if count[rows].any():
        alpha = penalty / expected[rows].sum()
        model = PoissonRegressor(alpha=alpha, fit_intercept=False, solver="newton-cholesky")
        model.fit(features.to_numpy(float)[rows], count[rows] / expected[rows], expected[rows])
        coefficients = model.coef_
    return pd.Series(coefficients, f"{part}_" + features.columns)


def fit_shares(part: str, features: pd.DataFrame, share: Floats, weight: Floats) -> pd.Series:
    """Logistic regression of fractions, each entered as part success and part failure."""
    model = LogisticRegression(C=10, fit_intercept=False, solver="newton-cholesky", tol=1e-8)
    model.fit(
        np.tile(features.to_numpy(float), (2, 1)),
        np.repeat([1, 0], len(share)),
        sample_weight=np.concatenate([share * weight, (1 - share) * weight]),
    )
    return pd.Series(model.coef_[0], f"{part}_" + features.columns)


def fit_variances(part: str, features: pd.DataFrame, squares: Floats, weight: Floats) -> pd.Series:
    """Weighted least squares of squared errors, with no coefficient below zero."""
    root = np.sqrt(weight)
    solution = nnls(features.to_numpy(float) * root[:, None], squares * root)[0]
    return pd.Series(solution, f"{part}_" + features.columns)


def fit_rate_variances(
    part: str, features: pd.DataFrame, count: Floats, mean: Floats, known: Floats
) -> pd.Series:
    """The relative variance of the rate, beyond the `known` variance of the counts."""
    excess = ((count - mean) ** 2 - known) / mean**2
    return fit_variances(part, features, excess, (mean**2 / (known + 0.03 * mean**2)) ** 2)
