from longball.stats.phr.layer import fit_and_score
from longball.stats.phr.regression import Formula
from longball.warehouse.fits import bundle


def model(dbt, session):
    dbt.config(materialized="reused")
    variables = dbt.config.meta_get("variables")
    batters = dbt.ref("feat_phr__batters").df()
    reference = Formula.from_table(dbt.ref("phr_reference").df())
    return bundle(fit_and_score(batters, reference, variables))
