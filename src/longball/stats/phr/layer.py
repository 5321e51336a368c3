"""The whole procedure: choose the inputs, fit or fall back on the reference, score everyone."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from longball.stats.phr import selection
from longball.stats.phr.inputs import ARTICLE, CANDIDATES
from longball.stats.phr.regression import INTERCEPT, Formula

# Ten batter-seasons for each of the article's inputs. With fewer, the reference does better.
MIN_TRAINING_ROWS = 60
TOTALS = ("pa", "bbe", "hr", "time_of_year")


class Fitted(NamedTuple):
    """`formula` is None when the batters cannot support one."""

    formula: Formula | None
    steps: pd.DataFrame
    step_terms: pd.DataFrame


def fit(training: pd.DataFrame, variables: str) -> Fitted:
    """Run the selection, and fit the `article` inputs or the `selected` ones."""
    if len(training) < MIN_TRAINING_ROWS:
        return Fitted(None, *selection.tabulate([]))
    selected, steps = selection.select(training)
    inputs = selected if variables == "selected" else ARTICLE
    is_possible = inputs and all(selection.can_use(training, name) for name in inputs)
    formula = Formula.fit(training, inputs) if is_possible else None
    return Fitted(formula, *selection.tabulate(steps))


def fit_and_score(
    batters: pd.DataFrame, reference: Formula, variables: str = "article"
) -> dict[str, pd.DataFrame]:
    """The layer's tables. `batters` also has the flag is_training, and test_season.

    Rows of that season get `holdout_phr`, from the training rows of earlier seasons alone.
    """
    batters = batters.sort_values(["season", "player_id"], ignore_index=True)
    training = batters.loc[batters["is_training"], ["season", *TOTALS, *CANDIDATES]]
    fitted = fit(training, variables)
    formula = fitted.formula or reference
    source = variables if fitted.formula else "reference"

    scores = batters[["player_id", "season"]].join(formula.predict(batters))
    scores = scores.assign(phr_fit=source, holdout_phr=np.nan)
    test = batters[batters["season"].isin(batters["test_season"])]
    if len(test):
        earlier = fit(training[training["season"] < test["season"].min()], variables)
        if earlier.formula:
            scores["holdout_phr"] = earlier.formula.predict(test)["phr"]

    terms = formula.terms.reset_index().assign(phr_fit=source)
    return {
        "batters": scores,
        "contributions": _contributions(formula, batters),
        "coefficients": terms if scores["phr"].notna().any() else terms.iloc[:0],
        "steps": fitted.steps,
        "step_terms": fitted.step_terms,
    }


def _contributions(formula: Formula, batters: pd.DataFrame) -> pd.DataFrame:
    keys = ["player_id", "season"]
    means = formula.terms["mean"].drop(INTERCEPT)
    home_runs = batters[keys].join(formula.contributions(batters))
    values = batters[keys].join(batters[means.index].astype(float))
    rows = (
        home_runs.melt(keys, var_name="term", value_name="home_runs")
        .dropna()
        .merge(values.melt(keys, var_name="term"), how="left", on=[*keys, "term"])
    )
    return rows.assign(average=rows["term"].map(means)).astype({"term": "str", "average": float})
