from longball.stats.hr_value.woba import woba_weights


def model(dbt, session):
    dbt.config(materialized="reused")
    totals = dbt.ref("feat_hr_value__environments").order("season").df()
    return woba_weights(totals, dbt.ref("runner_advancement").order("all").df())
