"""The pHR formula that scores batters when the user's files cannot support a fit."""

import duckdb
import pandas as pd

from longball.stats.phr.layer import fit


def learn(work: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    training = work.sql(
        "from main_internal.feat_phr__batters where is_training order by season, player_id"
    ).df()
    formula = fit(training, "article").formula
    if formula is None:
        return pd.DataFrame()
    return formula.to_table().set_index("term").map(lambda x: float(f"{x:.6g}")).reset_index()
