"""Runs the team or the batter model over all seasons, each with terms learnt before it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from longball.stats.forecast import batters, teams, totals, vintages
from longball.stats.forecast.totals import Floats
from longball.stats.forecast.vintages import Vintages
from longball.stats.memo import Remember, recompute

REFIT_YEARS = 5
TRAINING_SEASONS = 10
# With fewer of the last ten seasons than this, the seed knows more than the user's files.
ENOUGH_SEASONS = 9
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


def learn(
    subject: str, rows: pd.DataFrame, enough: int = 0, remember: Remember = recompute
) -> Vintages:
    """A vintage every fifth year that has new seasons, and `enough` of the ten before it."""
    rows = rows[rows.is_checkpoint & rows.actual_remaining.notna() & (rows.games_left > 0)]
    rows = rows.drop(columns="keeps_distribution")
    seasons = sorted(map(int, rows.season.unique()))
    learnt = {}
    for first in sorted({(season // REFIT_YEARS + 1) * REFIT_YEARS for season in seasons}):
        if vintages.count_before(first, seasons, TRAINING_SEASONS) >= enough:
            training = [season for season in seasons if season < first][-TRAINING_SEASONS:]
            terms = remember(SUBJECTS[subject].learn, rows[rows.season.isin(training)])
            learnt[first] = vintages.rounded(terms)
    return learnt


def forecast_seasons(
    subject: str, rows: pd.DataFrame, seeded: Vintages, remember: Remember = recompute
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A forecast for each row, and the whole distribution where `keeps_distribution`."""
    own, default = learn(subject, rows, ENOUGH_SEASONS, remember), SUBJECTS[subject].default
    parts = [
        remember(forecast, subject, part, vintages.choose(season, own, seeded, default).to_dict())
        for season, part in vintages.by_season(rows)
    ]
    summaries, distributions = zip(*parts or [forecast(subject, rows, {})], strict=True)
    return pd.concat(summaries), pd.concat(distributions)


def forecast(
    subject: str, rows: pd.DataFrame, terms: dict[str, float]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    model = SUBJECTS[subject]
    pmf = model.predict(rows, pd.Series(terms, dtype=float))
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
