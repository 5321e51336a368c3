"""What the matchup filter starts from when the season before is not loaded."""

import duckdb
import pandas as pd

from longball.reseed.matchups_parameters import LAST_SEASON, followed
from longball.stats.matchups.seasons import PARKS, RULES_OF_THUMB

# By the season that they are known through. Parks change, so they are given again later.
EFFECTS = {LAST_SEASON: RULES_OF_THUMB + PARKS, 2024: PARKS}


def learn(work: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    frames = [
        beliefs.to_frame(EFFECTS[beliefs.season]).assign(known_through=beliefs.season)
        for beliefs, _, _ in followed(work, max(EFFECTS))
        if beliefs.season in EFFECTS
    ]
    return pd.concat(frames, ignore_index=True).round(3) if frames else pd.DataFrame()
