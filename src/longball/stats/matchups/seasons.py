"""Runs one season: from what the last one left, through its days, to its forecasts."""

import pandas as pd
import pyarrow as pa

from longball.stats.matchups import forecast
from longball.stats.matchups.beliefs import SEASONS_KEPT, Beliefs
from longball.stats.matchups.filtering import Mornings, follow_days, learn_lines

# Effects that the seed holds for a season with no season before it. The first are learnt once,
# with the regressions; parks are used only after the season that they are known through.
RULES_OF_THUMB = (
    *("age", "speed", "pitcher_batting", "hands", "bullpen_hands"),
    *("era", "relief", "calendar", "home", "short_game", "slot"),
)
PARKS = ("park", "park_side", "park_spring")


def open_season(
    last: Beliefs | None, season: int, lines: pd.DataFrame, openings: pd.DataFrame | None = None
) -> Beliefs:
    """Beliefs as a season opens, or a copy of `last` if that is of the same season.

    `lines` has earlier seasons' totals, as `learn_lines` reads them. `openings` is the seed.
    """
    if last is not None and last.season == season:
        return last.in_season(season)
    first = max(season - SEASONS_KEPT, last.season if last else 0)
    beliefs = last or Beliefs(first)
    for year in range(first, season + 1):
        beliefs = beliefs.in_season(year)
        if openings is not None and (last is None or last.season < season - 1):
            beliefs.adopt(_known_before(openings, season))
        rows = lines[lines["season"] == year]
        if len(rows) and year < season:
            learn_lines(beliefs, rows.sort_values(["player_id", "pitcher_id"]))
    return beliefs


def follow_season(beliefs: Beliefs, games: pa.Table) -> tuple[pa.Table, Mornings]:
    """Move `beliefs` through one season's batter-games; return the starters and their mornings."""
    order = ["day", "game_id", "team", "player_id", "pitcher_id"]
    games = games.sort_by([(name, "ascending") for name in order])
    effects, league, doubt = follow_days(beliefs, games.to_pandas())
    starts = games["is_starter"].to_numpy()
    return games.filter(starts), Mornings(effects[starts], league, doubt[starts])


def with_forecasts(games: pa.Table, beliefs: Beliefs, parameters: pd.DataFrame) -> pa.Table:
    """The starters among one season's batter-games, each with his forecast. `beliefs` move on."""
    starters, mornings = follow_season(beliefs, games)
    terms = forecast.terms_of(starters.select(forecast.INPUTS).to_pandas(), mornings)
    for name, values in forecast.forecast(terms, parameters).items():
        starters = starters.append_column(name, pa.array(values, pa.float32()))
    return starters


def _known_before(openings: pd.DataFrame, season: int) -> pd.DataFrame:
    is_park = openings["label"].str.startswith(tuple(f"{effect}:" for effect in PARKS))
    known = openings[~is_park | (openings["known_through"] < season)]
    return known.sort_values(["label", "known_through"]).drop_duplicates("label", keep="last")
