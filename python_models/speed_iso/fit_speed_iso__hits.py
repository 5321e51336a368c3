from longball.stats.speed_iso.estimate import estimate
from longball.warehouse.fits import FitCache, bundle


def model(dbt, session):
    dbt.config(materialized="reused")
    hits = dbt.ref("feat_speed_iso__hits").filter("is_usable and sprint_speed is not null")
    with FitCache("speed_iso") as remember:
        tables = estimate(hits.project("* exclude (game_id, event, handling)").df(), remember)
    return bundle(tables)
