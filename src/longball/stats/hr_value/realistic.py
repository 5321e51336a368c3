"""A 24-state chain with real advancement, reweighted to any season's league totals.

In state s, a play of kind k has a chance proportional to w[k] * p[k, s], where p comes from the
advancement table. The weights w are found by iterative scaling, until the chain produces each kind
as often per plate appearance as the season did. So a season of many bunts gets them where managers
bunt, and home runs stay rarer where pitchers are careful.
"""

import numpy as np
import pandas as pd

from longball.stats.hr_value.advancement import COUNTED_BY, RUNNING_PLAYS
from longball.stats.hr_value.chain import (
    RUNNERS,
    STATES,
    Chain,
    next_inning,
    run_expectancy,
    stationary,
)

PLAYS = pd.Index(list(COUNTED_BY))
IS_BATTING = ~PLAYS.isin(RUNNING_PLAYS)
HOME_RUN = list(COUNTED_BY).index("home_run")
# A kind that a season did not count shares the weight of the kind that its plays are hidden in.
HIDDEN_IN = {
    "strikeout": "out",
    "double_play": "out",
    "sacrifice_bunt": "out",
    "reached_on_error": "out",
    "intentional_walk": "walk",
    "caught_stealing": "stolen_base",
}

AUTOMATIC_RUNNER_SINCE = 2020
# One game in eleven goes on, for about three half-innings beyond its eighteen.
EXTRA_INNING_SHARE = 0.015

# No weight reaches zero, so that a season without home runs still has a value for one.
LEAST_RATE = 1e-12
WEIGHT_RANGE = (1e-15, 1e4)
TOLERANCE = 1e-9
MAX_STEPS = 300


def realistic_chain(totals: pd.DataFrame, advancement: pd.DataFrame) -> Chain:
    """Solve a chain for each row of league totals. A step is a play, so steals are steps too."""
    moves, runs = _as_arrays(advancement)
    usual = moves.sum(axis=2)
    targets = _target_rates(totals, advancement)
    leadoff = np.zeros((len(totals), STATES))
    leadoff[:, 2] = EXTRA_INNING_SHARE * (totals.season >= AUTOMATIC_RUNNER_SINCE)
    leadoff[:, 0] = 1 - leadoff[:, 2]

    hidden_in = PLAYS.get_indexer(pd.Index([HIDDEN_IN.get(play, play) for play in PLAYS]))
    leader = np.where(np.isnan(targets), hidden_in, np.arange(len(PLAYS)))
    # Outs and walks are totalled with what hides in them; steals are not.
    totalled_in = np.eye(len(PLAYS))[np.where(IS_BATTING, leader, np.arange(len(PLAYS)))]

    weights = np.ones_like(targets)
    for _ in range(MAX_STEPS):
        scale = _scale(weights, usual)
        inning = np.einsum("nks,kst->nst", scale, moves, optimize=True)
        matrix = next_inning(inning, leadoff)
        frequency = stationary(matrix)[:, None] * scale * usual
        frequency /= frequency[:, IS_BATTING].sum(axis=(1, 2), keepdims=True)
        rates = np.einsum("nk,nkg->ng", frequency.sum(axis=2), totalled_in)
        is_fitted = ~np.isnan(targets) & (rates > 0)
        if np.abs(targets - rates).max(where=is_fitted, initial=0) < TOLERANCE:
            break
        step = np.divide(targets, rates, out=np.ones_like(rates), where=is_fitted)
        weights = (weights * np.take_along_axis(step, leader, axis=1)).clip(*WEIGHT_RANGE)

    home_runs = frequency[:, HOME_RUN]
    expected_runs = run_expectancy(inning, (scale * runs).sum(axis=1))
    return Chain(
        matrix,
        shares=frequency[:, IS_BATTING].sum(axis=1),
        value=1 + home_runs @ RUNNERS / home_runs.sum(axis=1),
        expected_runs=expected_runs,
        runs_per_nine=9 * (leadoff * expected_runs).sum(axis=1),
    )


def _as_arrays(advancement: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    """Chances by kind, state and next state, and mean runs by kind and state."""
    kind = PLAYS.get_indexer(pd.Index(advancement.play))
    state = 8 * advancement.outs + advancement.bases
    after = np.minimum(8 * advancement.outs_after + advancement.bases_after, STATES)
    moves, runs = np.zeros((len(PLAYS), STATES, STATES + 1)), np.zeros((len(PLAYS), STATES))
    np.add.at(moves, (kind, state, after), advancement.probability)
    np.add.at(runs, (kind, state), advancement.probability * advancement.runs)
    return moves, runs


def _target_rates(totals: pd.DataFrame, advancement: pd.DataFrame) -> np.ndarray:
    """Plays of each kind per plate appearance; NaN where the season has no count."""
    per_play = advancement.groupby("play").total_per_play.first().reindex(PLAYS)
    counts = totals.reindex(columns=list(COUNTED_BY.values())).to_numpy(float, na_value=np.nan)
    rates = pd.DataFrame(counts / totals[["pa"]].to_numpy(float), columns=PLAYS) / per_play
    rates["walk"] -= rates.intentional_walk.fillna(0)
    rates["out"] = 1 - rates.loc[:, IS_BATTING].sum(axis="columns")
    return rates.clip(lower=LEAST_RATE).to_numpy()


def _scale(weights: np.ndarray, usual: np.ndarray) -> np.ndarray:
    """Factors by season, kind and state that turn the table's chances into the season's."""
    # Batting plays trade chances among themselves, so more hits do not mean fewer steals.
    batting = usual[IS_BATTING].sum(axis=0) / (weights[:, IS_BATTING] @ usual[IS_BATTING])
    scale = weights[:, :, None] * np.where(IS_BATTING[:, None], batting[:, None], 1)
    return np.asarray(scale / (scale * usual).sum(axis=1, keepdims=True))
