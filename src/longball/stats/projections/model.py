"""Talent and playing time together, as a season's projections.

A row is a batter on a date, as feat_projections__batters has him. January 1 is the preseason.
"""

import numpy as np
import pandas as pd

from longball.stats import totals, vintages
from longball.stats.projections import contact, home_runs, playing_time, skills

MILESTONES = (30, 40, 50, 60)
# Variances of wOBA: of talent about its projection, for an established batter and beyond that for
# a newcomer, and of one plate appearance, without home runs and for each.
TALENT_VARIANCE, NEWCOMER_VARIANCE = 0.021**2, 0.024**2
TURN_VARIANCE, HOME_RUN_VARIANCE = 0.16, 3.2


def choose_terms(season: int, learnt: pd.DataFrame, seed: pd.DataFrame) -> pd.Series:
    """The newest terms that have not seen the season: the build's own, and the seed's."""
    parts = [
        vintages.choose(learnt, "preseason", season, pd.Series(dtype=float)),
        vintages.choose(seed, "in_season", season, playing_time.PRIOR),
        vintages.choose(seed, "contact", season, contact.PRIOR),
    ]
    return pd.Series(pd.concat(parts))


def surprises(rows: pd.DataFrame) -> pd.DataFrame:
    """What Statcast adds, date by date."""
    record, found = skills.records(rows), pd.DataFrame(0.0, rows.index, contact.MEASURES)
    is_measured = (rows.balls.notna() | rows.sprint_speed.notna()) & ~rows.is_pitcher
    for _, part in rows[is_measured].groupby("as_of_date"):
        found.loc[part.index] = contact.surprises(part, record.loc[part.index])
    return found


def talent(rows: pd.DataFrame, terms: pd.Series) -> pd.DataFrame:
    """The log of each skill over the league's, from his record and from Statcast."""
    return skills.predict(rows, terms).add(contact.shifts(surprises(rows), terms), fill_value=0)


def project(rows: pd.DataFrame, terms: pd.Series) -> dict[str, pd.DataFrame]:
    """A line for each row, and the distribution of home runs where `keeps_distribution`."""
    ability = talent(rows, terms)
    value, per_pa = skills.value(ability), skills.line(rows, ability)
    full_time = (rows.games_left * playing_time.full_time(rows)).to_numpy(float)
    shares = playing_time.probabilities(rows, value, full_time * per_pa.hr.to_numpy(float), terms)
    pa = full_time * (shares @ playing_time.SHARES)
    pmf = home_runs.pmf(rows, pa * per_pa.hr.to_numpy(float), shares, terms)

    keys = rows[["season", "as_of_date", "player_id"]].astype({"player_id": "str"})
    lines = keys.join(per_pa).assign(pa=pa)
    for name, level in (("q10", 0.1), ("q90", 0.9)):
        steps = np.minimum(totals.smooth_quantile(shares, level), playing_time.STEPS)
        lines[f"pa_{name}"] = full_time * steps / playing_time.STEPS
        lines[f"hr_{name}"] = totals.smooth_quantile(pmf, level) * (full_time > 0)
    # His rate is seen only if he plays, so it is judged on the time that he would then get.
    turns = full_time * (shares @ playing_time.SHARES**2) / (shares @ playing_time.SHARES)
    lines["woba_sd"] = np.sqrt(
        TALENT_VARIANCE
        + NEWCOMER_VARIANCE * skills.doubts(rows).hr
        + (TURN_VARIANCE + HOME_RUN_VARIANCE * per_pa.hr) / np.maximum(turns, 1)
    )
    kept = rows.keeps_distribution.to_numpy(bool)
    return {
        "lines": lines.join(totals.summarise(pmf, rows, MILESTONES)),
        "distributions": totals.long_form(keys[kept], pmf[kept]),
    }
