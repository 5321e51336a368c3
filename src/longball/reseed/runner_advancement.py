"""Relearns the realistic chain's advancement table from the loaded event files."""

import duckdb
import pandas as pd

from longball.errors import LongballError
from longball.stats import hr_value


def learn(work: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    plays, seasons = hr_value.training_data(
        work.sql("from main_internal.feat_hr_value__training_plays order by all").df(),
        work.sql("from main_internal.feat_hr_value__seasons order by season").df(),
    )
    if seasons.empty:
        first, *_, last = hr_value.TRAINING_SEASONS
        raise LongballError(f"Build with a whole season of event files from {first}-{last} first.")
    table = hr_value.learn_advancement(plays, seasons)
    return table.round({"probability": 10, "total_per_play": 6})
