from longball.stats.hr_value.wins import win_expectancy


def model(dbt, session):
    dbt.config(materialized="reused", meta={"seasons_of": "feat_hr_value__played_environments"})
    totals = dbt.ref("feat_hr_value__played_environments").order("game_type").df()
    return win_expectancy(totals, dbt.ref("runner_advancement").order("all").df())
