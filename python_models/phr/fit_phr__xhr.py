import pyarrow as pa

from longball.reseed.xhr_reference import by_season
from longball.stats.phr.xhr.reference import read_reference
from longball.stats.phr.xhr.season import score_seasons
from longball.warehouse.fits import FitCache, bundle


def model(dbt, session):
    dbt.config(materialized="reused")
    balls = dbt.ref("feat_phr__balls")
    reference = read_reference(dbt.ref("xhr_reference").df())
    [(test_season,)] = dbt.ref("feat_phr__batters").filter("is_test").max("season").fetchall()
    # A row a season, so that only one season's balls are ever in pandas.
    with FitCache("xhr") as remember:
        seasons = score_seasons(by_season(balls), reference, test_season, remember)
        rows = [bundle(scores._asdict()) for scores in seasons]
    return pa.concat_tables(rows)
