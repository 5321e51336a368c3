from longball.stats.speed_iso.comparison import compare
from longball.warehouse.fits import FitCache, bundle


def model(dbt, session):
    dbt.config(materialized="reused")
    hits = dbt.ref("feat_speed_iso__hits").filter("handling = 'modelled'")
    if dbt.config.meta_get("compare"):
        with FitCache("speed_classifiers") as remember:
            tables = remember(compare, hits.order("game_pk, at_bat_number").df())
    else:
        tables = compare(hits.limit(0).df())
    return bundle(tables)
