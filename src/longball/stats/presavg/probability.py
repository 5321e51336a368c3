"""The chance of a hit: a logistic blend of the filtered rates, usage and surroundings."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from longball.stats.presavg import panel, talent
from longball.stats.presavg.panel import Floats
from longball.stats.presavg.parameters import Parameters
from longball.stats.presavg.talent import TYPICAL_AGE, Dynamics, Evidence

# No pitcher bats this often in a season unless he is also a hitter.
TWO_WAY_AT_BATS = 150
# Doubt about a batter's balls in play, as a share of that about a newcomer: in an average at-bat,
# and after the longest careers of pitchers.
TYPICAL_DOUBT = 0.5
ESTABLISHED = 0.6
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


def at_bat_terms(games: pd.DataFrame, dynamics: Mapping[str, Dynamics]) -> dict[str, Floats]:
    """Everything that the chance of a hit depends on, as known after each game."""

    def column(name: str) -> Floats:
        return np.asarray(games[name], float)

    steps, days = panel.steps(games["game_seq"]), column("days_since_last_game")
    terms = {"intercept": np.ones(len(games))}
    for rate, moves in dynamics.items():
        state = talent.after_games(
            Evidence.of(games, rate), opening_of(games, rate), days, steps, moves
        )
        league = column(f"{rate}_league")
        terms[rate] = (state.talent + state.form) * np.sqrt(league * (1 - league))
        if rate == "in_play":
            doubt = state.talent_variance / moves.talent_sd**2

    pitcher = np.asarray(is_pitcher(games), float)
    years = (np.nan_to_num(column("age"), nan=TYPICAL_AGE) - TYPICAL_AGE).clip(-10, 15) / 10
    same_series = column("series_chance")
    return terms | {
        # A short record is a bad sign in itself, unless the files are what is short.
        "unproven": (1 - column("has_hidden_past")) * (doubt - TYPICAL_DOUBT),
        # The filters start everyone as a hitter. This corrects that until a record of his own has.
        "pitcher": pitcher * (doubt - ESTABLISHED).clip(min=0),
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
    """The chance of a hit per at-bat, the same at a neutral venue, and the chance in a game."""
    terms = at_bat_terms(games, parameters.dynamics)
    odds = logit(games["hit_league"].to_numpy(float)) + combine(terms, parameters.at_bat)
    venue = combine(terms, {term: parameters.at_bat[term] for term in VENUE_TERMS})
    per_at_bat = expit(odds)
    return pd.DataFrame(
        {
            "hit_probability": per_at_bat,
            "neutral_hit_probability": expit(odds - venue),
            "game_hit_probability": expit(combine(game_terms(games, per_at_bat), parameters.game)),
        },
        index=games.index,
    )


def combine(terms: Mapping[str, Floats], coefficients: Mapping[str, float]) -> Floats:
    return np.asarray(sum(weight * terms[term] for term, weight in coefficients.items()))
