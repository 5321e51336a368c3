"""The projections' terms that season totals cannot teach: playing time in season, and Statcast."""

import duckdb
import pandas as pd

from longball.stats.projections import model
from longball.stats.vintages import to_seed
from longball.warehouse.fits import numbers


def learn(work: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    batters = work.table("main_internal.feat_projections__batters").filter("actual_pa is not null")
    rows = numbers(batters.order("as_of_date, player_id"))
    preseason = work.table("main_internal.fit_projections__terms").df()
    learnt = model.learn_seed(rows, preseason)
    seeds = [to_seed(vintages, subject) for subject, vintages in learnt.items()]
    return pd.concat(seeds, ignore_index=True)
