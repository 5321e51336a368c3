"""Runs the team or the batter model over all seasons, each with terms learnt before it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from longball.stats import totals, vintages
from longball.stats.hr_forecast import batters, teams
from longball.stats.totals import Floats
from longball.stats.vintages import Vintages

REFIT_YEARS = 5
TRAINING_SEASONS = 10
QUANTILES = (5, 10, 50, 90, 95)


@dataclass(frozen=True)
class Subject:
    key: str
    learn: Callable[[pd.DataFrame], pd.Series]
    predict: Callable[[pd.DataFrame, pd.Series], Floats]
    default: pd.Series
    milestones: tuple[int, ...]


SUBJECTS = {
    "team": Subject("team", teams.learn, teams.predict, teams.DEFAULT_TERMS, teams.MILESTONES),
    "batter": Subject(
        "player_id", batters.learn, batters.predict, batters.DEFAULT_TERMS, batters.MILESTONES
    ),
}


def learn(subject: str, rows: pd.DataFrame) -> Vintages:
    """A vintage every fifth year that has new seasons."""
    rows = rows[rows.is_checkpoint & rows.actual_remaining.notna() & (rows.games_left > 0)]
    seasons = sorted(map(int, rows.season.unique()))
    learnt = {}
    for first in sorted({(season // REFIT_YEARS + 1) * REFIT_YEARS for season in seasons}):
        training = [season for season in seasons if season < first][-TRAINING_SEASONS:]
        learnt[first] = SUBJECTS[subject].learn(rows[rows.season.isin(training)])
    return learnt


def forecast_seasons(
    subject: str, rows: pd.DataFrame, seed: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A forecast for each row, and the whole distribution where `keeps_distribution`."""
    default = SUBJECTS[subject].default
    parts = [
        forecast(subject, part, vintages.choose(seed, subject, season, default))
        for season, part in vintages.by_season(rows)
    ]
    summaries, distributions = zip(*parts or [forecast(subject, rows, default)], strict=True)
    return pd.concat(summaries), pd.concat(distributions)


def forecast(
    subject: str, rows: pd.DataFrame, terms: pd.Series
) -> tuple[pd.DataFrame, pd.DataFrame]:
    model = SUBJECTS[subject]
    pmf = model.predict(rows, terms)
    keys = rows[["as_of_date", model.key]].astype({model.key: "str"})
    hr, actual = rows.hr.to_numpy(int), rows.actual_remaining.astype(float)
    summary = keys.assign(
        final_mean=hr + pmf @ np.arange(pmf.shape[1]),
        **{f"final_q{level:02}": hr + totals.quantile(pmf, level / 100) for level in QUANTILES},
        **{f"p_{goal}": totals.at_least(pmf, goal - hr) for goal in model.milestones},
        p_record=totals.at_least(pmf, rows.record_hr.astype(float) - hr),
        cover_80=totals.randomised_cover(pmf, actual, 0.8),
    )
    kept = rows.keeps_distribution.to_numpy(bool)
    return summary, totals.long_form(keys[kept], pmf[kept])
