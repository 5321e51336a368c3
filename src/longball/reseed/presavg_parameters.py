"""The parameters of hit_probability, from the seasons before those on which it is scored."""

import duckdb
import pandas as pd

from longball.stats.presavg import learn as fitting

FIRST_SEASON, LAST_SEASON = 1999, 2010


def learn(work: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    def read(name: str, first_season: int = FIRST_SEASON) -> duckdb.DuckDBPyRelation:
        table = work.table(f"main_internal.feat_presavg__{name}")
        return table.filter(f"season between {first_season} and {LAST_SEASON}")

    games = read("batter_games").order("season, batter_season_key, game_seq").to_arrow_table()
    if not len(games):
        return pd.DataFrame()
    parameters = fitting.fit_parameters(
        games.to_pandas(), read("team_games").df(), read("batter_seasons", first_season=0).df()
    )
    return parameters.to_frame().round(6)
