from longball.stats.speed_iso.estimate import estimate
from longball.warehouse.fits import bundle, kept


def model(dbt, session):
    dbt.config(
        materialized="reused",
        meta={"seasons_of": "feat_speed_iso__hits", "reads": {"feat_speed_iso__hits": "to_date"}},
    )
    hits = dbt.ref("feat_speed_iso__hits").filter("is_usable and sprint_speed is not null").df()
    trained = kept(dbt.ref("fit_speed_iso__latest_models"))
    return bundle(estimate(hits, dbt.season, trained))
