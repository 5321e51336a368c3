"""The forecast's hyperparameters, in vintages that each learnt only from earlier seasons."""

import duckdb
import pandas as pd

from longball.stats.hr_forecast import hitters, league
from longball.stats.vintages import to_seed
from longball.warehouse.fits import unbundle


def learn(work: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    def read(table: str, order: str) -> pd.DataFrame:
        return pd.DataFrame(work.table(f"main_internal.{table}").order(order).df())

    rates = league.season_rates(read("feat_hr_forecast__team_seasons", "season"))
    outlook = unbundle(work.table("main_internal.fit_hr_forecast__league"), "outlook")
    teams = read("feat_hr_forecast__teams", "as_of_date, team")
    batters = read("feat_hr_forecast__batters", "as_of_date, player_id")
    learnt = {
        "league": league.learn(read("feat_hr_forecast__days", "game_date"), rates),
        "team": hitters.learn("team", teams.merge(outlook)),
        "batter": hitters.learn("batter", batters.merge(outlook)),
    }
    return pd.concat([to_seed(vintages, subject) for subject, vintages in learnt.items()])
