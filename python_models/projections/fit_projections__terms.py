from longball.stats import vintages
from longball.stats.projections import learning
from longball.warehouse.fits import numbers


def model(dbt, session):
    dbt.config(materialized="reused")
    batters = dbt.ref("feat_projections__history").filter("not is_pitcher")
    history = numbers(batters.order("season, player_id"))
    return vintages.to_seed(learning.preseason(history), "preseason")
