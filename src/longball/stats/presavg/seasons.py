"""Puts the filters together for one season."""

from collections.abc import Mapping

import pandas as pd
import pyarrow as pa

from longball.stats.presavg import article, form, probability, surroundings
from longball.stats.presavg.parameters import RATES, Parameters
from longball.stats.presavg.surroundings import Belief
from longball.stats.presavg.talent import Dynamics

TEAM_GAME_COLUMNS = r"_league$|^(team_game_key|day|is_home|series_chance|league_avg)$"
# What a season's fit may see of a batter-game; nothing here tells of a later game. No later step
# reads the first list, so the result leaves it out.
DROPPED_INPUTS = [
    *("pitched_share", "usual_ab", "usual_pa"),
    *(f"{rate}_{part}" for rate in RATES for part in ("count", "trials")),
]
INPUTS = [
    *DROPPED_INPUTS,
    *("batter_season_key", "team_game_key", "game_seq", "days_since_last_game", "is_fresh_start"),
    *("pa", "ab", "h", "season_ab", "ov_avg", "window_ab", "window_avg"),
]
ESTIMATES = pa.schema(
    {
        **dict.fromkeys(["rec_avg", "rec_avg_sd", "pres_avg", "league_avg"], pa.float64()),
        **dict.fromkeys(["hit_probability", "game_hit_probability"], pa.float64()),
        **dict.fromkeys(["neutral_hit_probability", "neutral_sd"], pa.float64()),
        "is_pitcher": pa.bool_(),
        "form_test": pa.list_(pa.struct(dict.fromkeys(["shuffle", *form.SUMS], pa.float64()))),
    }
)


def with_surroundings(team_games: pd.DataFrame, last: Belief | None) -> tuple[pd.DataFrame, Belief]:
    """One season's team-games with their effects, and the belief that it ends with."""
    rows = team_games.sort_values(["day", "team_game_key"], ignore_index=True)
    effects, belief = surroundings.follow_season(rows, last)
    return rows.filter(regex=TEAM_GAME_COLUMNS).join(effects), belief


def with_background(
    games: pd.DataFrame,
    team_games: pd.DataFrame,
    careers: pd.DataFrame,
    dynamics: Mapping[str, Dynamics],
) -> pd.DataFrame:
    """Batter-games in their order, each with its team's game and the batter's earlier seasons."""
    careers = careers.sort_values(["player_id", "season"])
    openings = careers[["batter_season_key", "age", "last_season_ab", "has_hidden_past"]]
    openings = openings.join(probability.openings(careers, dynamics))
    games = games.merge(team_games, "left", "team_game_key")
    return games.merge(openings, "left", "batter_season_key")


def with_estimates(
    games: pa.Table,
    team_games: pd.DataFrame,
    careers: pd.DataFrame,
    last: Belief | None,
    settings: article.Settings,
    parameters: Parameters,
) -> tuple[pa.Table, Belief | None]:
    """Add the `ESTIMATES` to one season's batter-games, which are sorted by batter and game.

    The first row carries the season's test of form.
    """
    estimates, belief = ESTIMATES.empty_table(), None
    if len(games):
        team_games, belief = with_surroundings(team_games, last)
        rows = games.select(INPUTS).to_pandas()
        rows = with_background(rows, team_games, careers, parameters.dynamics)
        form_test = form.form_effect(rows, parameters.dynamics, settings.seed).to_dict("records")
        columns = {
            **article.present_average(rows, settings),
            **probability.hit_probabilities(rows, parameters),
            "league_avg": rows["league_avg"],
            "is_pitcher": probability.is_pitcher(rows),
            "form_test": pd.Series([form_test] + [None] * (len(rows) - 1)),
        }
        estimates = pa.table(columns, schema=ESTIMATES)
    kept = games.drop_columns(DROPPED_INPUTS)
    names = kept.column_names + estimates.column_names
    return pa.table(kept.columns + estimates.columns, names), belief
