"""The matchup model's regressions, from the seasons before those on which it is scored."""

from collections.abc import Iterator

import duckdb
import pandas as pd
import pyarrow as pa

from longball.stats.matchups import forecast, seasons
from longball.stats.matchups import learn as fitting
from longball.stats.matchups.beliefs import Beliefs
from longball.stats.matchups.filtering import Mornings

FIRST_SEASON, LAST_SEASON = 2009, 2021
# The first three only settle the filter, and 2020 had rules of its own.
FITTED_SEASONS = set(range(2012, LAST_SEASON + 1)) - {2020}
RESULTS = """
    starter_pa + bullpen_pa as pa, starter_h + bullpen_h as hit, starter_hr + bullpen_hr as hr,
    total_bases as bases
"""


def learn(work: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    results, terms = [], []
    for beliefs, starters, mornings in followed(work, LAST_SEASON):
        if beliefs.season in FITTED_SEASONS:
            results.append(work.from_arrow(starters).project(RESULTS).df())
            terms.append(forecast.terms_of(starters.select(forecast.INPUTS).to_pandas(), mornings))
    if not results:
        return pd.DataFrame()
    return fitting.fit_parameters(pd.concat(results, ignore_index=True), terms).round(4)


def followed(
    work: duckdb.DuckDBPyConnection, last_season: int
) -> Iterator[tuple[Beliefs, pa.Table, Mornings]]:
    """Each loaded season from FIRST_SEASON on, by a filter that starts with no seed."""
    lines = work.table("main_internal.feat_matchups__lines").df()
    games = work.table("main_internal.feat_matchups__batter_games")
    beliefs = None
    for season in range(FIRST_SEASON, last_season + 1):
        rows = games.filter(f"season = {season}").to_arrow_table()
        if len(rows):
            beliefs = seasons.open_season(beliefs, season, lines)
            yield beliefs, *seasons.follow_season(beliefs, rows)
