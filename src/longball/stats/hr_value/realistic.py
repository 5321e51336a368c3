"""A 24-state chain with real advancement, reweighted to any season's league totals.

In state s, a play of kind k has a chance proportional to w[k] * p[k, s], where p comes from the
advancement table. The weights w are found by iterative scaling, until the chain produces each kind
as often per plate appearance as the season did. So a season of many bunts gets them where managers
bunt, and home runs stay rarer where pitchers are careful.
"""

from dataclasses import dataclass, replace
from functools import cached_property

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

RUNS = np.arange(5)  # That one play can score.
RUNNER_ON_SECOND = 2
AUTOMATIC_RUNNER_SINCE = 2020
# One game in eleven goes on, for about three half-innings beyond its eighteen.
EXTRA_INNING_SHARE = 0.015

# No weight reaches zero, so that a season without home runs still has a value for one.
LEAST_RATE = 1e-12
WEIGHT_RANGE = (1e-15, 1e4)
TOLERANCE = 1e-9
MAX_STEPS = 300


@dataclass(frozen=True)
class PlayChances:
    """What the next play will be, in each of several seasons."""

    # Kind, state, next state, runs: the advancement table's chances.
    outcomes: np.ndarray
    # Season, kind: the weights that turn those into the season's.
    weights: np.ndarray
    # Season, state: where half-innings start.
    leadoff: np.ndarray

    @cached_property
    def usual(self) -> np.ndarray:
        """Kind, state: the table's chance of each kind of play."""
        return np.asarray(self.outcomes.sum(axis=(2, 3)))

    @cached_property
    def scale(self) -> np.ndarray:
        """Season, kind, state: the factor on the table's chance."""
        usual, weights = self.usual, self.weights
        # Batting plays trade chances among themselves, so more hits do not mean fewer steals.
        batting = usual[IS_BATTING].sum(axis=0) / (weights[:, IS_BATTING] @ usual[IS_BATTING])
        scale = weights[:, :, None] * np.where(IS_BATTING[:, None], batting[:, None], 1)
        return np.asarray(scale / (scale * usual).sum(axis=1, keepdims=True))

    @cached_property
    def inning(self) -> np.ndarray:
        """Season, state, next state, of which the last is the third out."""
        moves = self.outcomes.sum(axis=3)
        return np.asarray(np.einsum("nks,kst->nst", self.scale, moves, optimize=True))

    @cached_property
    def frequency(self) -> np.ndarray:
        """Season, kind, state: plays per plate appearance."""
        visits = stationary(next_inning(self.inning, self.leadoff))
        plays = visits[:, None] * self.scale * self.usual
        return np.asarray(plays / plays[:, IS_BATTING].sum(axis=(1, 2), keepdims=True))

    @cached_property
    def expected_runs(self) -> np.ndarray:
        """Season, state: runs from there to the third out."""
        runs = self.outcomes.sum(axis=2) @ RUNS
        return run_expectancy(self.inning, (self.scale * runs).sum(axis=1))


def realistic_chain(totals: pd.DataFrame, advancement: pd.DataFrame) -> Chain:
    """Solve a chain for each row of league totals. A step is a play, so steals are steps too."""
    chances = play_chances(totals, advancement)
    home_runs = chances.frequency[:, HOME_RUN]
    return Chain(
        next_inning(chances.inning, chances.leadoff),
        shares=chances.frequency[:, IS_BATTING].sum(axis=1),
        value=1 + home_runs @ RUNNERS / home_runs.sum(axis=1),
        expected_runs=chances.expected_runs,
        runs_per_nine=9 * (chances.leadoff * chances.expected_runs).sum(axis=1),
    )


def play_chances(totals: pd.DataFrame, advancement: pd.DataFrame) -> PlayChances:
    """Reweight the advancement table to each row of league totals."""
    targets = _target_rates(totals, advancement)
    leadoff = np.zeros((len(totals), STATES))
    leadoff[:, RUNNER_ON_SECOND] = EXTRA_INNING_SHARE * (totals.season >= AUTOMATIC_RUNNER_SINCE)
    leadoff[:, 0] = 1 - leadoff[:, RUNNER_ON_SECOND]

    hidden_in = PLAYS.get_indexer(pd.Index([HIDDEN_IN.get(play, play) for play in PLAYS]))
    leader = np.where(np.isnan(targets), hidden_in, np.arange(len(PLAYS)))
    # Outs and walks are totalled with what hides in them; steals are not.
    totalled_in = np.eye(len(PLAYS))[np.where(IS_BATTING, leader, np.arange(len(PLAYS)))]

    chances = PlayChances(_outcomes(advancement), np.ones_like(targets), leadoff)
    for _ in range(MAX_STEPS):
        rates = np.einsum("nk,nkg->ng", chances.frequency.sum(axis=2), totalled_in)
        is_fitted = ~np.isnan(targets) & (rates > 0)
        if np.abs(targets - rates).max(where=is_fitted, initial=0) < TOLERANCE:
            break
        step = np.divide(targets, rates, out=np.ones_like(rates), where=is_fitted)
        weights = chances.weights * np.take_along_axis(step, leader, axis=1)
        chances = replace(chances, weights=weights.clip(*WEIGHT_RANGE))
    return chances


def _outcomes(advancement: pd.DataFrame) -> np.ndarray:
    kind = PLAYS.get_indexer(pd.Index(advancement.play))
    state = 8 * advancement.outs + advancement.bases
    after = np.minimum(8 * advancement.outs_after + advancement.bases_after, STATES)
    outcomes = np.zeros((len(PLAYS), STATES, STATES + 1, len(RUNS)))
    np.add.at(outcomes, (kind, state, after, advancement.runs), advancement.probability)
    return outcomes


def _target_rates(totals: pd.DataFrame, advancement: pd.DataFrame) -> np.ndarray:
    """Plays of each kind per plate appearance; NaN where the season has no count."""
    per_play = advancement.groupby("play").total_per_play.first().reindex(PLAYS)
    counts = totals.reindex(columns=list(COUNTED_BY.values())).to_numpy(float, na_value=np.nan)
    rates = pd.DataFrame(counts / totals[["pa"]].to_numpy(float), columns=PLAYS) / per_play
    rates["walk"] -= rates.intentional_walk.fillna(0)
    rates["out"] = 1 - rates.loc[:, IS_BATTING].sum(axis="columns")
    return rates.clip(lower=LEAST_RATE).to_numpy()
