"""The carry and fences that xHR starts from."""

import duckdb
import pandas as pd

from longball.stats.phr.xhr.reference import learn_reference


def learn(work: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    balls = work.sql("from main_internal.feat_phr__balls order by game_pk, at_bat_number")
    return learn_reference(balls.df())
