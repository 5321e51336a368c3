"""Talent and playing time together: what is learnt from season totals, and a season's projections.

A row is a batter on a date, as feat_projections__batters has him. January 1 is the preseason.
"""

import numpy as np
import pandas as pd

from longball.stats import totals, vintages
from longball.stats.projections import contact, home_runs, playing_time, skills

TRAINING_SEASONS = 15
MILESTONES = (30, 40, 50, 60)
# Variances of wOBA: of talent about its projection, for an established batter and beyond that for
# a newcomer, and of one plate appearance, without home runs and for each.
TALENT_VARIANCE, NEWCOMER_VARIANCE = 0.021**2, 0.024**2
TURN_VARIANCE, HOME_RUN_VARIANCE = 0.16, 3.2


def learn(history: pd.DataFrame) -> vintages.Vintages:
    """A vintage every fifth year that is projected, from the preseason rows before it."""
    finished = history[history.actual_pa.notna() & ~history.is_simulated]
    # Seasons long after the last on record, such as simulated ones, share the newest vintage.
    seasons = history.season[history.is_projected].clip(upper=finished.season.max() + 1)
    firsts = sorted(set(seasons // vintages.REFIT_YEARS * vintages.REFIT_YEARS))
    training = {
        first: finished[finished.season.between(first - TRAINING_SEASONS, first - 1)]
        for first in firsts
    }
    return {first: _learn_terms(rows) for first, rows in training.items() if rows.is_listed.any()}


def learn_seed(rows: pd.DataFrame, learnt: pd.DataFrame) -> dict[str, vintages.Vintages]:
    """The terms that need games or Statcast, from rows whose outcome is known."""
    parts = []
    for season, part in vintages.by_season(rows[rows.games_left > 0]):
        terms = vintages.choose(learnt, "preseason", season, pd.Series(dtype=float))
        ability = skills.predict(part, terms)
        value = skills.value(ability)
        share = playing_time.preseason_share(part, value, terms)
        parts.append(part.assign(value=value, share=share).join(ability.add_prefix("talent_")))
    rows = pd.concat(parts)

    time = {}
    in_season = rows[rows.is_checkpoint & (rows.games > 0)]
    for first, seasons in vintages.training_seasons(in_season.season).items():
        part = in_season[in_season.season.isin(seasons)]
        time[first] = playing_time.learn_in_season(part, part.value, part.share.to_numpy())

    # From January 1 and July 1 only, since a season's other dates would count it many times.
    is_measured = rows.balls.notna() | rows.sprint_speed.notna()
    is_used = rows.as_of_date.dt.strftime("%m-%d").isin(["01-01", "07-01"]) & ~rows.is_pitcher
    rows = rows[is_used & rows.as_of_date.isin(rows.as_of_date[is_measured])]
    surprise, events, expected = surprises(rows), {}, {}
    for skill in contact.SKILLS:
        events[skill] = rows[f"actual_{skill}_events"]
        mean = rows[f"actual_{skill}_chances"] * np.exp(rows[f"talent_{skill}"])
        mean *= skills.park(rows, skill)
        # At the level that the league turned out to have.
        totals_by_date = pd.DataFrame({"events": events[skill], "mean": mean})
        by_date = totals_by_date.groupby(rows.as_of_date).transform("sum")
        expected[skill] = mean * by_date.events / by_date["mean"]
    outcomes = surprise, pd.DataFrame(events), pd.DataFrame(expected)
    measured = {
        season + 1: contact.learn(*(frame[rows.season <= season] for frame in outcomes))
        for season in sorted(map(int, set(rows.season[rows.balls.notna()])))
    }
    return {"in_season": time, "contact": measured}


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
        lines[f"hr_{name}"] = totals.smooth_quantile(pmf, level)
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


def _learn_terms(rows: pd.DataFrame) -> pd.Series:
    rates = skills.learn(rows)
    recent = rows[rows.season > rows.season.max() - vintages.REFIT_YEARS]
    newcomers = recent.actual_hr_events[~recent.is_listed].sum() / recent.actual_hr_events.sum()
    rows = rows[rows.is_listed]
    ability = skills.predict(rows, rates)
    time = playing_time.learn_preseason(rows, skills.value(ability))
    expected = rows.actual_hr_chances * rows.actual_hr_league * rows.hr_factor * np.exp(ability.hr)
    power = home_runs.learn(rows[expected > 0], expected[expected > 0].to_numpy(float))
    return pd.Series(pd.concat([rates, time, power, pd.Series({"newcomers": newcomers})]))
