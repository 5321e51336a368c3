"""Puts the filters together, a season at a time."""

from collections.abc import Mapping

import pandas as pd
import pyarrow as pa

from longball.stats.presavg import article, form, probability, surroundings
from longball.stats.presavg.parameters import RATES, Parameters
from longball.stats.presavg.talent import Dynamics

TEAM_GAME_COLUMNS = r"_league$|^(team_game_key|day|is_home|series_chance|league_avg)$"
COUNTS = [f"{rate}_{part}" for rate in RATES for part in ("count", "trials")]
# What a season's fit may see of a batter-game. Nothing here tells of a later game.
INPUTS = [
    *("batter_season_key", "team_game_key", "game_seq", "days_since_last_game", "is_fresh_start"),
    *("pa", "ab", "h", "season_ab", "ov_avg", "window_ab", "window_avg"),
    *("pitched_share", "usual_ab", "usual_pa"),
    *COUNTS,
]
# Of no use once the fit has read them.
SPENT = ["pitched_share", "usual_ab", "usual_pa", *COUNTS]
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
        beliefs: Mapping[int, surroundings.Belief] | None = None,
    ) -> None:
        """`beliefs` are those of an earlier `Background`, to go on from its last season."""
        self.team_games: dict[int, pd.DataFrame] = {}
        self.beliefs = dict(beliefs or {})
        for season in sorted(team_games["season"].unique()):
            rows = team_games[team_games["season"] == season]
            rows = rows.sort_values(["day", "team_game_key"], ignore_index=True)
            effects, self.beliefs[season] = surroundings.follow_season(
                rows[surroundings.INPUTS], self.beliefs.pop(season - 1, None)
            )
            self.team_games[season] = rows.filter(regex=TEAM_GAME_COLUMNS).join(effects)
        careers = batter_seasons.sort_values(["player_id", "season"])
        self.openings = careers[
            ["batter_season_key", "age", "last_season_ab", "has_hidden_past"]
        ].join(probability.openings(careers, dynamics))

    def join(self, games: pd.DataFrame, season: int) -> pd.DataFrame:
        """Give each of a season's batter-games its background, keeping their order."""
        games = games.merge(self.team_games[season], "left", "team_game_key")
        return games.merge(self.openings, "left", "batter_season_key")


def with_estimates(
    games: pa.Table, background: Background, settings: article.Settings, parameters: Parameters
) -> pa.Table:
    """Add the `ESTIMATES` to one season's batter-games, which are sorted by batter and game.

    The first row carries the season's test of form.
    """
    estimates = ESTIMATES.empty_table()
    if len(games):
        rows = background.join(games.select(INPUTS).to_pandas(), games["season"][0].as_py())
        form_test = form.form_effect(rows, parameters.dynamics, settings.seed).to_dict("records")
        columns = {
            **article.present_average(rows, settings),
            **probability.hit_probabilities(rows, parameters),
            "league_avg": rows["league_avg"],
            "is_pitcher": probability.is_pitcher(rows),
            "form_test": pd.Series([form_test] + [None] * (len(rows) - 1)),
        }
        estimates = pa.table(columns, schema=ESTIMATES)
    kept = games.drop_columns(SPENT)
    return pa.table(kept.columns + estimates.columns, kept.column_names + estimates.column_names)
