"""The chance of a hit: a logistic blend of the filtered rates, usage and surroundings."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from longball.stats.presavg import panel, talent
from longball.stats.presavg.panel import Floats
from longball.stats.presavg.parameters import RATES, Parameters
from longball.stats.presavg.talent import TYPICAL_AGE, Dynamics, Evidence

# No pitcher bats this often in a season unless he is also a hitter.
TWO_WAY_AT_BATS = 150
# `variance_share` in an average at-bat, and after the longest careers of pitchers.
TYPICAL_SHARE = 0.5
LEAST_PITCHER_SHARE = 0.6
# Day of the year by which the spring's cold has stopped costing hits: June 1.
WARM_DAY = 152
# The terms that guess where, and against whom, he plays next.
VENUE_TERMS = ("same_opponent", "same_park", "same_side", "back_home")


def openings(seasons: pd.DataFrame, dynamics: Mapping[str, Dynamics]) -> pd.DataFrame:
    """Each rate's talent as each batter-season opens; `seasons` is sorted by batter and season."""
    steps = panel.steps(seasons["season_seq"])
    year, age = seasons["season"].to_numpy(float), seasons["age"].to_numpy(float)
    age = np.nan_to_num(age, nan=TYPICAL_AGE)
    columns = {}
    for rate, moves in dynamics.items():
        columns[f"{rate}_opening"], columns[f"{rate}_variance"] = talent.before_seasons(
            Evidence.of(seasons, rate), year, age, seasons["has_hidden_past"], steps, moves
        )
    return pd.DataFrame(columns, index=seasons.index)


def opening_of(games: pd.DataFrame, rate: str) -> tuple[Floats, Floats]:
    return games[f"{rate}_opening"].to_numpy(), games[f"{rate}_variance"].to_numpy()


def is_pitcher(games: pd.DataFrame) -> pd.Series:
    """He has pitched in most of the games in which he has batted, and seldom bats."""
    at_bats = np.maximum(games["last_season_ab"], games["season_ab"])
    return (games["pitched_share"] > 0.5) & (at_bats < TWO_WAY_AT_BATS)


class FilteredRates(NamedTuple):
    """A batter's rates less the league's after each game, and how well they are known."""

    means: dict[str, Floats]
    variances: dict[str, Floats]
    variance_share: Floats  # Of his talent on balls in play, against a newcomer's


def filtered_rates(games: pd.DataFrame, dynamics: Mapping[str, Dynamics]) -> FilteredRates:
    steps, days = panel.steps(games["game_seq"]), games["days_since_last_game"].to_numpy(float)
    states, means, variances = {}, {}, {}
    for rate, moves in dynamics.items():
        states[rate] = state = talent.after_games(
            Evidence.of(games, rate), opening_of(games, rate), days, steps, moves
        )
        league = games[f"{rate}_league"].to_numpy(float)
        means[rate] = (state.talent + state.form) * np.sqrt(league * (1 - league))
        variances[rate] = state.variance * league * (1 - league)
    share = states["in_play"].talent_variance / dynamics["in_play"].talent_sd ** 2
    return FilteredRates(means, variances, share)


def at_bat_terms(games: pd.DataFrame, rates: FilteredRates) -> dict[str, Floats]:
    """Everything that the chance of a hit depends on, as known after each game."""

    def column(name: str) -> Floats:
        return np.asarray(games[name], float)

    pitcher = np.asarray(is_pitcher(games), float)
    years = (np.nan_to_num(column("age"), nan=TYPICAL_AGE) - TYPICAL_AGE).clip(-10, 15) / 10
    same_series = column("series_chance")
    return {
        "intercept": np.ones(len(games)),
        **rates.means,
        # A short record is a bad sign in itself, unless the files are what is short.
        "unproven": (1 - column("has_hidden_past")) * (rates.variance_share - TYPICAL_SHARE),
        # The filters start everyone as a hitter. This corrects that until a record of his own has.
        "pitcher": pitcher * (rates.variance_share - LEAST_PITCHER_SHARE).clip(min=0),
        "age": years,
        "age_squared": years**2,
        # Managers know more than the box score does, and give the better hitters more turns.
        "usual_pa": (1 - pitcher) * (column("usual_pa") - 4),
        "spring": (WARM_DAY - column("day")).clip(0, 70) / 70,
        "league": column("league_effect"),
        "home_park": column("home_park_effect"),
        "same_opponent": same_series * column("opponent_effect"),
        "same_park": same_series * column("park_effect"),
        "same_side": same_series * (column("is_home") - 0.5),
        "back_home": (1 - same_series) * column("home_park_effect"),
    }


def game_terms(games: pd.DataFrame, hit_probability: Floats) -> dict[str, Floats]:
    """Terms for at least one hit, given the number of at-bats that he usually gets.

    Treating those as independent trials is only a start: their number varies, and rises with hits.
    """
    return {
        "intercept": np.ones(len(games)),
        "per_at_bat": logit(hit_probability),
        "independent": logit(1 - (1 - hit_probability) ** games["usual_ab"].to_numpy(float)),
        "usual_pa": games["usual_pa"].to_numpy(float),
        "last_pa": games["pa"].to_numpy(float).clip(max=5),
        "pitcher": np.asarray(is_pitcher(games), float),
    }


def hit_probabilities(games: pd.DataFrame, parameters: Parameters) -> pd.DataFrame:
    """The chance of a hit per at-bat, at a neutral venue (with its error), and in a game."""
    rates = filtered_rates(games, parameters.dynamics)
    terms = at_bat_terms(games, rates)
    odds = logit(games["hit_league"].to_numpy(float)) + combine(terms, parameters.at_bat)
    venue = combine(terms, {term: parameters.at_bat[term] for term in VENUE_TERMS})
    per_at_bat, neutral = expit(odds), expit(odds - venue)
    variance = combine(rates.variances, {rate: parameters.at_bat[rate] ** 2 for rate in RATES})
    return pd.DataFrame(
        {
            "hit_probability": per_at_bat,
            "neutral_hit_probability": neutral,
            "neutral_sd": neutral * (1 - neutral) * np.sqrt(variance),
            "game_hit_probability": expit(combine(game_terms(games, per_at_bat), parameters.game)),
        },
        index=games.index,
    )


def combine(terms: Mapping[str, Floats], coefficients: Mapping[str, float]) -> Floats:
    return np.asarray(sum(weight * terms[term] for term, weight in coefficients.items()))
