from longball.stats.speed_iso.comparison import compare
from longball.warehouse.fits import bundle


def model(dbt, session):
    dbt.config(materialized="reused")
    hits = dbt.ref("feat_speed_iso__hits").filter("handling = 'modelled'")
    is_wanted = dbt.config.meta_get("compare")
    return bundle(compare((hits if is_wanted else hits.limit(0)).df()))
