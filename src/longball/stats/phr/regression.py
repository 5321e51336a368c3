"""The least-squares fit of HR/PA, and the home runs that it predicts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.optimize import nnls
from scipy.special import ndtri

from longball.stats.phr.inputs import BARRELS

INTERVAL = 0.9
INTERCEPT = "intercept"
VARIANCE_TERMS = ["variance_per_pa", "variance_per_phr", "variance_per_phr_squared"]


@dataclass(frozen=True)
class Regression:
    """`terms` has coefficient, std_error, p_value, vif and mean, by term, the intercept first."""

    terms: pd.DataFrame
    r2: float
    adjusted_r2: float
    aic: float
    bic: float

    @cached_property
    def inputs(self) -> pd.DataFrame:
        return self.terms.drop(INTERCEPT)


def regress(batters: pd.DataFrame, inputs: Sequence[str]) -> Regression:
    """Ordinary least squares of HR/PA. The odd missing value counts as average."""
    # Imported here: it takes a second, and a build that reuses its fits never needs it.
    from statsmodels.regression.linear_model import OLS

    design = filled(batters, inputs)
    design = np.column_stack([np.ones(len(design)), design])
    fit = OLS(home_run_rate(batters), design).fit()
    # 1 / (1 - R² on the other inputs), read off the inverse that the fit has already taken.
    vif = np.diag(fit.normalized_cov_params) * design.var(axis=0) * len(design)
    terms = pd.DataFrame(
        {
            "coefficient": fit.params,
            "std_error": fit.bse,
            "p_value": fit.pvalues,
            "vif": [np.nan, *vif[1:]],
            "mean": design.mean(axis=0),
        },
        index=pd.Index([INTERCEPT, *inputs], name="term"),
    )
    return Regression(terms, fit.rsquared, fit.rsquared_adj, fit.aic, fit.bic)


def home_run_rate(batters: pd.DataFrame) -> np.ndarray:
    """HR/PA, as it would be in a whole season's weather."""
    return np.asarray(batters["hr"] / batters["pa"] / batters["time_of_year"], float)


def filled(batters: pd.DataFrame, inputs: Sequence[str]) -> np.ndarray:
    values = batters[list(inputs)].to_numpy(float)
    return np.where(np.isnan(values), np.nanmean(values, axis=0), values)


@dataclass(frozen=True)
class Formula:
    """A regression's terms, and the weights of PA, pHR and pHR² in the variance of HR - pHR."""

    terms: pd.DataFrame
    variance: np.ndarray

    @classmethod
    def fit(cls, batters: pd.DataFrame, inputs: Sequence[str]) -> "Formula":
        terms = regress(batters, inputs).terms
        phr = cls(terms, np.zeros(len(VARIANCE_TERMS))).predict(batters)["phr"]
        # Least squares assumes one variance for all, but a slugger's misses are larger, and
        # luck shrinks as a rate while the season goes on.
        scale = (1 + phr).to_numpy()
        squared_miss = ((batters["hr"] - phr) ** 2).to_numpy(float)
        variance, _ = nnls(_variance_design(batters, phr) / scale[:, None], squared_miss / scale)
        return cls(terms, variance)

    @classmethod
    def from_table(cls, table: pd.DataFrame) -> "Formula":
        rows = table.set_index("term").astype(float)
        return cls(rows.drop(VARIANCE_TERMS), rows.loc[VARIANCE_TERMS, "coefficient"].to_numpy())

    def to_table(self) -> pd.DataFrame:
        variance = pd.DataFrame({"coefficient": self.variance}, VARIANCE_TERMS)
        return pd.concat([self.terms, variance]).rename_axis("term").reset_index()

    def contributions(self, batters: pd.DataFrame) -> pd.DataFrame:
        """Home runs by cause, summing to pHR.

        `baseline` is an average batter's in as many PA. An input adds its coefficient times its
        distance from average times PA, or nothing if unknown. `time_of_year` scales their sum, and
        `limit` keeps it between 0 and his batted balls. Without barrels there is no pHR.
        """
        inputs = self.terms.drop(INTERCEPT)
        rates = (batters[inputs.index].astype(float) - inputs["mean"]).fillna(0)
        rates *= inputs["coefficient"]
        rates.insert(0, "baseline", self.terms["coefficient"] @ self.terms["mean"])
        home_runs = rates.mul(batters["pa"].astype(float), axis=0)
        home_runs["time_of_year"] = home_runs.sum(axis=1) * (batters["time_of_year"] - 1)
        unlimited = home_runs.sum(axis=1)
        home_runs["limit"] = unlimited.clip(0, batters["bbe"].astype(float)) - unlimited
        return home_runs.where(batters[BARRELS].notna(), axis=0)

    def predict(self, batters: pd.DataFrame) -> pd.DataFrame:
        """pHR, the spread of HR around it, and the prediction interval for HR."""
        bbe = batters["bbe"].astype(float)
        phr = self.contributions(batters).sum(axis=1, skipna=False).clip(0, bbe)
        spread = np.sqrt(_variance_design(batters, phr) @ self.variance)
        reach = ndtri((1 + INTERVAL) / 2) * spread
        return pd.DataFrame(
            {
                "phr": phr,
                "phr_sd": spread,
                "phr_low": (phr - reach).clip(lower=0),
                "phr_high": (phr + reach).clip(upper=bbe),
            }
        )


def _variance_design(batters: pd.DataFrame, phr: pd.Series) -> np.ndarray:
    return np.column_stack([batters["pa"].to_numpy(float), phr, phr**2])
