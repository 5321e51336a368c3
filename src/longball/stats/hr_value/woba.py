"""wOBA's weights for any season, from the realistic chain's value of each kind of play.

An event's weight is its mean RE24 above an out's, on the scale at which the league's wOBA equals
its on-base percentage (Tango, Lichtman and Dolphin, "The Book"). Both leave out intentional walks
and bunts.
"""

import numpy as np
import pandas as pd

from longball.stats.hr_value.realistic import PLAYS, RUNS, PlayChances, play_chances

ON_BASE = ["walk", "single", "double", "triple", "home_run"]
# Reaching on an error is an at-bat without a hit.
OUTS = ["out", "strikeout", "double_play", "reached_on_error"]


def woba_weights(totals: pd.DataFrame, advancement: pd.DataFrame) -> pd.DataFrame:
    """A row for each row of league totals."""
    chances = play_chances(totals, advancement)
    rates = pd.DataFrame(chances.frequency.sum(axis=2), columns=PLAYS)
    runs = pd.DataFrame(_runs_per_plate_appearance(chances), columns=PLAYS)
    out = runs[OUTS].sum(axis="columns") / rates[OUTS].sum(axis="columns")
    above_out = (runs[ON_BASE] / rates[ON_BASE]).sub(out, axis="index")

    counts = totals[["walks", "singles", "doubles", "triples", "hr"]].to_numpy(float, copy=True)
    counts[:, 0] -= totals.ibb.to_numpy(float, na_value=0)
    scale = counts.sum(axis=1) / (counts * above_out.to_numpy()).sum(axis=1)
    weights = above_out.mul(scale, axis="index").add_suffix("_weight")
    innings = chances.frequency.sum(axis=1) * chances.inning[..., -1]
    runs_per_inning = (chances.leadoff * chances.expected_runs).sum(axis=1)
    return weights.assign(
        season=totals.season.to_numpy(),
        woba_scale=scale,
        runs_per_pa=runs_per_inning * innings.sum(axis=1),
    )


def _runs_per_plate_appearance(chances: PlayChances) -> np.ndarray:
    """Season, kind: RE24, summed over the states in which that kind of play happens."""
    before = chances.expected_runs
    moves = chances.outcomes.sum(axis=3)[..., :-1]
    gained = chances.outcomes.sum(axis=2) @ RUNS + np.einsum("kst,nt->nks", moves, before)
    usual = np.where(chances.usual > 0, chances.usual, 1)
    return np.asarray((chances.frequency * (gained / usual - before[:, None])).sum(axis=2))
