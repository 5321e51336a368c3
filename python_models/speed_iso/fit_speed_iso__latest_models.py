from longball.stats.speed_iso.estimate import train
from longball.warehouse.fits import bundle


def model(dbt, session):
    dbt.config(
        materialized="reused",
        meta={
            "seasons_of": "feat_speed_iso__latest_season",
            "reads": {"feat_speed_iso__hits": "earlier"},
        },
    )
    dbt.ref("feat_speed_iso__latest_season")
    earlier = dbt.ref("feat_speed_iso__hits").filter("is_usable").df()
    return bundle({}, keep=train(earlier))
