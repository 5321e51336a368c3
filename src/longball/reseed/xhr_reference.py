"""The carry and fences that xHR starts from."""

from collections.abc import Iterator

import duckdb
import pandas as pd

from longball.stats.phr.xhr.reference import learn_reference


def learn(work: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    return learn_reference(by_season(work.sql("from main_internal.feat_phr__balls")))


def by_season(balls: duckdb.DuckDBPyRelation) -> Iterator[tuple[int, pd.DataFrame]]:
    """Each season's balls in a fixed order. With none, one empty season keeps the shape."""
    seasons = sorted(season for (season,) in balls.select("season").distinct().fetchall())
    for season in seasons or [0]:
        yield season, balls.filter(f"season = {season:d}").order("game_pk, at_bat_number").df()
