"""The article's choice of inputs, with a record of every step.

An input stays if adjusted R² rises, every p-value is under 0.05 and every VIF is under 2.5. The
article starts from the best single input and gives no order for the rest; here the candidate
that would explain most goes next, and each is tried once.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from longball.stats.phr.inputs import ARTICLE, BARRED, CANDIDATES
from longball.stats.phr.regression import Regression, filled, home_run_rate, regress

MAX_P_VALUE = 0.05
MAX_VIF = 2.5
# Steps are comparable only on the same rows, so a candidate must be known for nearly all.
MIN_KNOWN_SHARE = 0.95
# A candidate with less of its variance left than this is a sum of the inputs already in.
REDUNDANT = 1e-10

STEP_COLUMNS = {
    "step": "int32",
    "stage": "str",
    "candidate": "str",
    "decision": "str",
    "reason": "str",
    "inputs": "str",
    **dict.fromkeys(["adjusted_r2", "aic", "bic", "max_p_value", "max_vif"], "float64"),
}
TERM_COLUMNS = {
    "step": "int32",
    "term": "str",
    **dict.fromkeys(["coefficient", "p_value", "vif"], "float64"),
}


class Step(NamedTuple):
    stage: str
    candidate: str | None
    decision: str
    reason: str
    regression: Regression | None = None


def can_use(batters: pd.DataFrame, candidate: str) -> bool:
    values = batters[candidate]
    return bool(values.notna().mean() >= MIN_KNOWN_SHARE and values.nunique() > 1)


def select(
    batters: pd.DataFrame, candidates: Sequence[str] = CANDIDATES
) -> tuple[list[str], list[Step]]:
    """The inputs that the procedure picks, and how it got there."""
    usable = [name for name in candidates if can_use(batters, name)]
    unusable = [name for name in candidates if name not in usable]
    waiting = usable.copy()
    current = regress(batters, [])
    steps: list[Step] = []
    while waiting:
        gains = _gains(batters, list(current.inputs.index), waiting)
        candidate = str(gains.fillna(-1).idxmax())
        waiting.remove(candidate)
        if np.isnan(gains[candidate]):
            steps.append(Step("selection", candidate, "refused", "The inputs already in imply it."))
        else:
            current, tried = _try(batters, current, candidate)
            steps += tried

    selected = list(current.inputs.index)
    absent = "The loaded files lack it for too many batters, or it does not vary."
    steps += [Step("selection", name, "unavailable", absent) for name in unusable]
    steps += [Step("selection", name, "barred", "It contains home runs.") for name in BARRED]
    steps += _confirm(batters, "confirm_selected", selected)
    if set(ARTICLE) <= set(usable):
        steps += _confirm(batters, "confirm_article", ARTICLE)
    return selected, steps


def _gains(batters: pd.DataFrame, inputs: list[str], waiting: list[str]) -> pd.Series:
    """The sum of squares that each waiting candidate would explain; NaN if it is redundant."""
    design = np.column_stack([np.ones(len(batters)), filled(batters, inputs)])
    values = filled(batters, waiting)
    new_parts = values - design @ np.linalg.lstsq(design, values)[0]
    sizes = pd.Series((new_parts**2).sum(axis=0), waiting)
    sizes = sizes.where(sizes > REDUNDANT * values.var(axis=0) * len(values))
    # Rounded so that exact ties, as between two of pull, centre and opposite, go to the first.
    return sizes.rdiv((home_run_rate(batters) @ new_parts) ** 2).round(12)


def _try(
    batters: pd.DataFrame, current: Regression, candidate: str
) -> tuple[Regression, list[Step]]:
    """The model after the candidate's trial, with a step for each regression that it took."""
    trial = regress(batters, [*current.inputs.index, candidate])
    steps: list[Step] = []
    while (vif := trial.inputs["vif"].max()) >= MAX_VIF:
        weaker, stronger = _collinear_pair(batters, trial)
        reason = f"A VIF is {vif:.2f}, and {weaker} is less significant than {stronger}."
        if weaker == candidate:
            return current, [*steps, Step("selection", candidate, "refused", reason, trial)]
        steps.append(Step("selection", candidate, "retried", f"{reason} Tried without it.", trial))
        trial = regress(batters, list(trial.inputs.index.drop(weaker)))

    fault = _fault(current, trial)
    if fault:
        return current, [*steps, Step("selection", candidate, "refused", fault, trial)]
    replaced = ", ".join(current.inputs.index.difference(trial.inputs.index))
    reason = f"Adjusted R² rises by {trial.adjusted_r2 - current.adjusted_r2:.4f}"
    reason += f", in place of {replaced}." if replaced else "."
    return trial, [*steps, Step("selection", candidate, "kept", reason, trial)]


def _collinear_pair(batters: pd.DataFrame, trial: Regression) -> tuple[str, str]:
    """The input with the highest VIF and the one most tied to it, the less significant first."""
    inputs = trial.inputs
    precision = np.linalg.inv(np.corrcoef(filled(batters, list(inputs.index)), rowvar=False))
    partial = pd.DataFrame(precision / np.sqrt(np.diag(precision)), inputs.index, inputs.index)
    worst = str(inputs["vif"].idxmax())
    partner = str(partial.loc[worst].drop(worst).abs().idxmax())
    # By t statistic, as two very small p-values can both round to zero.
    strength = (inputs["coefficient"] / inputs["std_error"]).abs()
    weaker, stronger = strength[[worst, partner]].sort_values().index
    return weaker, stronger


def _fault(current: Regression, trial: Regression) -> str | None:
    if trial.adjusted_r2 <= current.adjusted_r2:
        return f"Adjusted R² falls by {current.adjusted_r2 - trial.adjusted_r2:.4f}."
    p_values = trial.inputs["p_value"]
    if p_values.max() >= MAX_P_VALUE:
        return f"The p-value of {p_values.idxmax()} is {p_values.max():.3f}."
    return None


def _confirm(batters: pd.DataFrame, stage: str, inputs: Sequence[str]) -> Iterator[Step]:
    """A set of inputs against smaller ones: each left out in turn, then its first few alone."""
    full = regress(batters, inputs)
    yield Step(stage, None, "full", "The model that the next steps are compared with.", full)
    subsets = [[name for name in inputs if name != left_out] for left_out in inputs]
    subsets += [list(inputs[:count]) for count in range(len(inputs) - 2, 0, -1)]
    for subset in filter(None, subsets):
        smaller = regress(batters, subset)
        aic, bic = smaller.aic - full.aic, smaller.bic - full.bic
        decision = "confirmed" if min(aic, bic) > 0 else "not_confirmed"
        left_out = ", ".join(name for name in inputs if name not in subset)
        reason = f"Leaving out {left_out} moves AIC by {aic:+.1f} and BIC by {bic:+.1f}."
        yield Step(stage, left_out, decision, reason, smaller)


def tabulate(steps: Sequence[Step]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A row for each step, and a row for each input of each step's regression."""
    step_rows, term_rows = [], []
    for number, step in enumerate(steps, start=1):
        row = {"step": number, **step._asdict()}
        if fit := step.regression:
            row |= {
                "inputs": ", ".join(fit.inputs.index),
                "adjusted_r2": fit.adjusted_r2,
                "aic": fit.aic,
                "bic": fit.bic,
                "max_p_value": fit.inputs["p_value"].max(),
                "max_vif": fit.inputs["vif"].max(),
            }
            term_rows += fit.inputs.reset_index().assign(step=number).to_dict("records")
        step_rows.append(row)
    return (
        pd.DataFrame(step_rows, columns=list(STEP_COLUMNS)).astype(STEP_COLUMNS),
        pd.DataFrame(term_rows, columns=list(TERM_COLUMNS)).astype(TERM_COLUMNS),
    )
