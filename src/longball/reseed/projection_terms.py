"""The projections' terms that season totals cannot teach: playing time in season, and Statcast."""

import duckdb
import pandas as pd

from longball.stats.projections import learning
from longball.stats.vintages import to_seed
from longball.warehouse.fits import numbers


def learn(work: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    batters = work.table("main_internal.feat_projections__batters").filter("actual_pa is not null")
    rows = numbers(batters.order("as_of_date, player_id"))
    learnt = work.table("main_internal.fit_projections__terms").df()
    time = to_seed(learning.in_season(rows, learnt), "in_season")
    statcast = to_seed(learning.statcast(rows, learnt), "contact")
    return pd.concat([time, statcast], ignore_index=True)
