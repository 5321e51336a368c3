"""What Statcast adds to a batting record.

A measure, such as how hard he hits his best balls, tells nothing new as far as his record already
implies it. So each is regressed on the records of all batters of the same date, and only what is
left over moves his skills. A batter whom Statcast has not measured stays where he was.
"""

import numpy as np
import pandas as pd

from longball.stats import regressions
from longball.stats.projections import skills
from longball.stats.totals import Floats

# The batted balls of an average batter that each measure is diluted with.
BALLAST = {
    "barrels": 100,
    "top_speed": 70,
    "hard_hit": 100,
    "pulled_air": 150,
    "expected_hr": 100,
    "expected_gap_hits": 300,
    "expected_singles": 300,
}
# Brings each to about the same spread among batters.
SCALE = {"hard_hit": 2, "expected_gap_hits": 5, "expected_singles": 5, "sprint_speed": 0.1}
MEASURES = [*BALLAST, "sprint_speed"]
SKILLS = ["so", "walks", "hr", "gap_hits", "singles", "triples", "sb"]
# The terms before any season has been learnt from. Expected stats have none, since their own
# model was learnt from Statcast seasons.
PRIOR = pd.Series(
    {
        "hr_barrels": 0.2,
        "hr_top_speed": 0.15,
        "hr_pulled_air": 0.25,
        "gap_hits_hard_hit": 0.08,
        "gap_hits_sprint_speed": 0.15,
        "singles_hard_hit": 0.04,
        "singles_pulled_air": -0.08,
        "singles_sprint_speed": 0.05,
        "triples_sprint_speed": 0.8,
        "sb_sprint_speed": 0.8,
    }
)
PENALTY = 300


def surprises(rows: pd.DataFrame, record: pd.DataFrame) -> pd.DataFrame:
    """Each measure, less what his record implies of it. `rows` are of one date."""
    balls = rows.balls.fillna(0).to_numpy(float)
    known = (
        record[["hr", "so", "gap_hits", "singles", "sb"]]
        .assign(constant=1, age=skills.age(rows))
        .to_numpy(float)
    )
    found = {}
    for name, ballast in BALLAST.items():
        measure = np.log((rows[name].to_numpy(float) + ballast) / (balls + ballast))
        found[name] = _residual(measure, known * (balls / (balls + ballast))[:, None], balls)
    speed = rows.sprint_speed.to_numpy(float)
    found["sprint_speed"] = _residual(speed, known, np.isfinite(speed) * 1.0)
    return pd.DataFrame({name: SCALE.get(name, 1) * found[name] for name in found}, rows.index)


def shifts(surprise: pd.DataFrame, terms: pd.Series) -> pd.DataFrame:
    """What to add to the log of each of SKILLS."""
    shift = {skill: regressions.linear(terms, skill, surprise) for skill in SKILLS}
    return pd.DataFrame(shift, surprise.index)


def learn(surprise: pd.DataFrame, events: pd.DataFrame, expected: pd.DataFrame) -> pd.Series:
    """Move the prior towards what batters did, where their records alone gave `expected`."""
    expected = expected * np.exp(shifts(surprise, PRIOR))
    moves = [
        regressions.fit_counts(skill, surprise, events[skill], expected[skill], PENALTY)
        for skill in SKILLS
    ]
    return pd.Series(pd.concat(moves)).add(PRIOR, fill_value=0)


def _residual(measure: Floats, known: Floats, weight: Floats) -> Floats:
    residual, rows = np.zeros(len(measure)), weight > 0
    root = np.sqrt(weight[rows])
    fit = np.linalg.lstsq(known[rows] * root[:, None], measure[rows] * root, rcond=None)[0]
    residual[rows] = measure[rows] - known[rows] @ fit
    return residual
