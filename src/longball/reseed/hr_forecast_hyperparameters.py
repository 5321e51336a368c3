"""The league's and the teams' terms, in vintages that each learnt only from earlier seasons."""

import duckdb
import pandas as pd

from longball.stats.hr_forecast import league, teams
from longball.stats.vintages import by_season, to_seed


def learn(work: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    def read(name: str, order: str) -> pd.DataFrame:
        return pd.DataFrame(work.table(f"main_internal.feat_hr_forecast__{name}").order(order).df())

    days, rates = read("days", "game_date"), league.season_rates(read("team_seasons", "season"))
    seed = to_seed(league.learn(days, rates), "league")
    outlook = pd.concat(
        league.forecast_season(season, days[days.season == season], dates, rates, seed)["outlook"]
        for season, dates in by_season(read("dates", "as_of_date"))
    )
    rows = read("teams", "as_of_date, team").merge(outlook)
    return pd.concat([seed, to_seed(teams.learn(rows), "team")], ignore_index=True)
