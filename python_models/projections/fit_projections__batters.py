from longball.stats.projections import model as projections
from longball.warehouse.fits import bundle, numbers


def model(dbt, session):
    dbt.config(materialized="reused", meta={"seasons_of": "feat_projections__batters"})
    rows = numbers(dbt.ref("feat_projections__batters").order("as_of_date, player_id"))
    learnt, seed = dbt.ref("fit_projections__terms").df(), dbt.ref("projection_terms").df()
    return bundle(projections.project(rows, projections.choose_terms(dbt.season, learnt, seed)))
