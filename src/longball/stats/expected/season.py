"""Learns the reference model from one season, and adapts it to the season that it scores."""

from itertools import product

import numpy as np
import pandas as pd

from longball.stats.expected import model, terms

FROM_NOTHING = terms.prior(
    level=5, ripples={8: 3, 4: 1.5, 2: 0.8, 1: 0.35}, sprint=0.1, untracked=3
)
# The ball, the fences and the fielders' places change from one season to another.
BETWEEN_SEASONS = terms.prior(level=0.1, ripples={4: 0.1, 2: 0.1}, sprint=0.01, untracked=0.3)
COLUMNS = [f"{step}_{fold}" for fold, step in product(range(model.FOLDS), model.STEPS)]


def learn_reference(balls: pd.DataFrame) -> pd.DataFrame:
    """A row for each term, and a column for each step and fold."""
    # Few balls are untracked, so every ball is also shown without its launch, and its type.
    untracked = balls.assign(launch_speed=np.nan, launch_angle=np.nan)
    shown = pd.concat([balls, untracked, untracked.assign(bb_type="unknown")], ignore_index=True)
    weights = model.learn(shown, np.zeros(model.WEIGHTS_SHAPE), FROM_NOTHING)
    table = pd.DataFrame(weights.reshape(len(COLUMNS), -1).T, terms.TERMS, COLUMNS)
    return table.round(3).reset_index()


def score_season(balls: pd.DataFrame, reference: pd.DataFrame) -> pd.DataFrame:
    """Each ball's chances (`p_out` to `p_home_run`), from a model that saw no game of its fold.

    The `reference_p_` columns are the reference model's, for an average runner. They depend on
    no other ball in `balls`.
    """
    table = reference.set_index("term").loc[terms.TERMS, COLUMNS]
    start = table.to_numpy(float).T.reshape(model.WEIGHTS_SHAPE)
    adapted = model.learn(balls, start, BETWEEN_SEASONS)
    average_runner = start * ~terms.TERMS.isin(terms.SPRINT_TERMS)
    design, fold = terms.design(balls), model.folds(balls)
    parts = [
        balls[["game_pk", "at_bat_number", "season"]].reset_index(drop=True),
        model.chances(design, fold, adapted).add_prefix("p_"),
        model.chances(design, fold, average_runner).add_prefix("reference_p_"),
    ]
    return pd.concat(parts, axis=1)
