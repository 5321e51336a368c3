"""The model of a batted ball that expected stats start from."""

import duckdb
import pandas as pd

from longball.stats.expected.season import learn_reference

# The first whole season alone, so that a backtest on later ones learns nothing from the future.
FIRST_WHOLE_SEASON = """
    with seasons as (
        select season from main_internal.feat_expected__balls
        where is_training and launch_speed is not null
        group by season
        having count(*) >= 100000
    )
    from main_internal.feat_expected__balls
    where season = (select min(season) from seasons)
    order by game_pk, at_bat_number
"""


def learn(work: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    balls = work.sql(FIRST_WHOLE_SEASON).df()
    return pd.DataFrame() if balls.empty else learn_reference(balls)
