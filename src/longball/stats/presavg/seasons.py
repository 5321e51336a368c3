"""Runs the layer a season at a time, so that a new day refits only its own season."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import pyarrow as pa

from longball.stats.memo import Remember, recompute
from longball.stats.presavg import article, form, probability, surroundings
from longball.stats.presavg.parameters import RATES, Parameters
from longball.stats.presavg.talent import Dynamics

TEAM_GAME_COLUMNS = r"_league$|^(team_game_key|day|is_home|series_chance|league_avg)$"
# What a season's fit may see of a batter-game. Nothing here tells of a later game.
INPUTS = [
    *("batter_season_key", "team_game_key", "game_seq", "days_since_last_game", "is_fresh_start"),
    *("pa", "ab", "h", "season_ab", "ov_avg", "window_ab", "window_avg"),
    *("pitched_share", "usual_ab", "usual_pa"),
    *(f"{rate}_{part}" for rate in RATES for part in ("count", "trials")),
]
SPENT = [
    name for name in INPUTS if name.endswith(("_count", "_trials", "_share")) or "usual" in name
]
ESTIMATES = pa.schema(
    {
        **dict.fromkeys(["rec_avg", "rec_avg_sd", "pres_avg", "hit_probability"], pa.float64()),
        **dict.fromkeys(["neutral_hit_probability", "game_hit_probability"], pa.float64()),
        "league_avg": pa.float64(),
        "is_pitcher": pa.bool_(),
        "form_test": pa.list_(pa.struct(dict.fromkeys(["shuffle", *form.SUMS], pa.float64()))),
    }
)


class Background:
    """What a batter-game is set against: its team's game, and the batter's earlier seasons."""

    def __init__(
        self,
        team_games: pd.DataFrame,
        batter_seasons: pd.DataFrame,
        dynamics: Mapping[str, Dynamics],
        remember: Remember = recompute,
    ) -> None:
        self.team_games: dict[int, pd.DataFrame] = {}
        beliefs: dict[int, surroundings.Belief] = {}
        for season, rows in team_games.sort_values(["day", "team_game_key"]).groupby("season"):
            effects, beliefs[season] = remember(
                surroundings.follow_season,
                rows[surroundings.INPUTS].reset_index(drop=True),
                beliefs.get(season - 1),
            )
            self.team_games[season] = rows.filter(regex=TEAM_GAME_COLUMNS).join(
                effects.set_axis(rows.index)
            )
        self.careers = batter_seasons.sort_values(["player_id", "season"])
        self.openings = self.careers[["season", "batter_season_key", "age", "last_season_ab"]].join(
            probability.openings(self.careers, dynamics)
        )

    def of(self, season: int) -> tuple[pd.DataFrame, pd.DataFrame]:
        openings = self.openings[self.openings["season"] == season].drop(columns="season")
        return self.team_games[season], openings


def assemble(games: pd.DataFrame, team_games: pd.DataFrame, openings: pd.DataFrame) -> pd.DataFrame:
    """Give each batter-game its background, keeping the order."""
    return games.merge(team_games, "left", "team_game_key").merge(
        openings, "left", "batter_season_key"
    )


def fit_all(
    games: pa.Table,
    background: Background,
    settings: article.Settings,
    parameters: Parameters,
    remember: Remember = recompute,
) -> pa.Table:
    """Add the `ESTIMATES` to batter-games that are sorted by season, batter and game."""
    parts = [ESTIMATES.empty_table()]
    for season, start, length in zip(
        *np.unique(games["season"], return_index=True, return_counts=True), strict=True
    ):
        rows = games.slice(start, length).select(INPUTS).to_pandas()
        parts.append(remember(fit_season, rows, background.of(season), settings, parameters))
    kept, estimates = games.drop_columns(SPENT), pa.concat_tables(parts)
    return pa.table(kept.columns + estimates.columns, kept.column_names + estimates.column_names)


def fit_season(
    games: pd.DataFrame,
    background: tuple[pd.DataFrame, pd.DataFrame],
    settings: article.Settings,
    parameters: Parameters,
) -> pa.Table:
    """The `ESTIMATES` of one season's batter-games; the first row carries the test of form."""
    games = assemble(games, *background)
    estimates = article.present_average(games, settings).join(
        probability.hit_probabilities(games, parameters)
    )
    estimates["is_pitcher"] = probability.is_pitcher(games)
    estimates["league_avg"] = games["league_avg"]
    form_test = form.form_effect(games, parameters.dynamics, settings.seed).to_dict("records")
    estimates["form_test"] = [form_test] + [None] * (len(games) - 1)
    return pa.Table.from_pandas(estimates, ESTIMATES).replace_schema_metadata()
