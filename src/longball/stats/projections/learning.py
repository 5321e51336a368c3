"""Learns the projections' terms, in vintages that have each seen only earlier seasons."""

import numpy as np
import pandas as pd

from longball.stats import vintages
from longball.stats.projections import contact, home_runs, model, playing_time, skills

TRAINING_SEASONS = 15


def preseason(history: pd.DataFrame) -> vintages.Vintages:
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


def in_season(rows: pd.DataFrame, learnt: pd.DataFrame) -> vintages.Vintages:
    """Playing time, from rows whose outcome is known; `learnt` is the seed of `preseason`."""
    rows = rows[rows.is_checkpoint & (rows.games > 0) & (rows.games_left > 0)]
    rows = rows.join(_from_records(rows, learnt)[["value", "share"]])
    parts = {
        first: rows[rows.season.isin(seasons)]
        for first, seasons in vintages.training_seasons(rows.season).items()
    }
    return {
        first: playing_time.learn_in_season(part, part.value, part.share.to_numpy())
        for first, part in parts.items()
    }


def statcast(rows: pd.DataFrame, learnt: pd.DataFrame) -> vintages.Vintages:
    """The weights of the measures, as they stood after each season with batted balls."""
    # From January 1 and July 1 only, since a season's other dates would count it many times.
    is_used = rows.as_of_date.dt.strftime("%m-%d").isin(["01-01", "07-01"]) & ~rows.is_pitcher
    is_measured = rows.balls.notna() | rows.sprint_speed.notna()
    rows = rows[is_used & rows.as_of_date.isin(rows.as_of_date[is_measured])]
    if rows.empty:
        return {}
    ability = _from_records(rows, learnt)
    events = pd.DataFrame({skill: rows[f"actual_{skill}_events"] for skill in contact.SKILLS})
    expected = pd.DataFrame({skill: _chances(rows, ability, skill) for skill in contact.SKILLS})
    # At the level that the league turned out to have.
    hit, foreseen = (part.groupby(rows.as_of_date).transform("sum") for part in (events, expected))
    outcomes = model.surprises(rows), events, expected * hit / foreseen
    return {
        season + 1: contact.learn(*(frame[rows.season <= season] for frame in outcomes))
        for season in sorted(map(int, set(rows.season[rows.balls.notna()])))
    }


def _from_records(rows: pd.DataFrame, learnt: pd.DataFrame) -> pd.DataFrame:
    """Skills, value and preseason share, each by the terms of its own time."""
    parts = [rows.head(0).reindex(columns=["value", "share"])]
    for season, part in vintages.by_season(rows):
        terms = vintages.choose(learnt, "preseason", season, pd.Series(dtype=float))
        ability = skills.predict(part, terms)
        value = skills.value(ability)
        share = playing_time.preseason_share(part, value, terms)
        parts.append(ability.assign(value=value, share=share))
    return pd.concat(parts).reindex(rows.index)


def _chances(rows: pd.DataFrame, ability: pd.DataFrame, skill: str) -> pd.Series:
    """The chances that he went on to have, in units of an average batter's in an average park."""
    chances = rows[f"actual_{skill}_chances"]
    return pd.Series(chances * np.exp(ability[skill]) * skills.park(rows, skill))


def _learn_terms(rows: pd.DataFrame) -> pd.Series:
    rates = skills.learn(rows)
    recent = rows[rows.season > rows.season.max() - vintages.REFIT_YEARS]
    newcomers = recent.actual_hr_events[~recent.is_listed].sum() / recent.actual_hr_events.sum()
    rows = rows[rows.is_listed]
    ability = skills.predict(rows, rates)
    time = playing_time.learn_preseason(rows, skills.value(ability))
    expected = _chances(rows, ability, "hr") * rows.actual_hr_league
    power = home_runs.learn(rows[expected > 0], expected[expected > 0].to_numpy(float))
    return pd.Series(pd.concat([rates, time, power, pd.Series({"newcomers": newcomers})]))
