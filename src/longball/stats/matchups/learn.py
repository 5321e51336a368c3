"""Fits the regressions of `forecast` to past games."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression, PoissonRegressor

from longball.stats.matchups import forecast
from longball.stats.matchups.forecast import COUNTS, Terms

# The prior standard deviation of a correction.
CORRECTION_SD = 0.3


def fit_parameters(games: pd.DataFrame, seasons: Sequence[Terms]) -> pd.DataFrame:
    """Rows of part, term and value. `games` has the `pa` and COUNTS of the rows of `seasons`."""
    terms = Terms(
        {name: np.concatenate([s.first[name] for s in seasons]) for name in seasons[0].first},
        pd.concat([season.corrections for season in seasons], ignore_index=True),
        np.concatenate([season.by_reason for season in seasons], axis=1),
    )
    weights = pd.DataFrame(index=terms.corrections.columns)
    for count in ("pa", *COUNTS):
        exposure = terms.first[count] * (1.0 if count == "pa" else games["pa"].to_numpy(float))
        used = exposure > 0
        fit = PoissonRegressor(
            alpha=CORRECTION_SD**-2 / exposure.sum(),
            fit_intercept=False,
            solver="newton-cholesky",
            tol=1e-8,
        ).fit(terms.corrections[used], games[count][used] / exposure[used], exposure[used])
        weights[count] = fit.coef_

    parts = dict(weights.items())
    pa = forecast.expected(terms, weights, "pa")
    for count in ("hit", "hr"):
        rows = forecast.game_terms(forecast.expected(terms, weights, count), pa)
        fit = LogisticRegression(C=np.inf, fit_intercept=False, solver="newton-cholesky", tol=1e-8)
        parts[f"any_{count}"] = pd.Series(fit.fit(rows, games[count] > 0).coef_[0], rows.columns)
    is_hitter = terms.corrections["batter_is_pitcher"] == 0
    parts["typical"] = pd.DataFrame(forecast.factors(terms, weights))[is_hitter].mean()
    return pd.DataFrame({"value": pd.concat(parts, names=["part", "term"])}).reset_index()
