from longball.stats.phr.xhr.reference import read_reference
from longball.stats.phr.xhr.season import score_season
from longball.warehouse.fits import bundle


def model(dbt, session):
    dbt.config(materialized="reused", meta={"seasons_of": "feat_phr__balls", "chained": True})
    balls = dbt.ref("feat_phr__balls").order("game_pk, at_bat_number").df()
    [(test_season,)] = dbt.ref("feat_phr__batters").max("test_season").fetchall()
    before = dbt.previous or read_reference(dbt.ref("xhr_reference").df())
    learnt, scores = score_season(before, dbt.season, balls, test_season)
    return bundle(scores._asdict(), keep=learnt)
