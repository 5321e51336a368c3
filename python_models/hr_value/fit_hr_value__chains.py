from longball.stats import hr_value
from longball.warehouse.fits import bundle


def model(dbt, session):
    dbt.config(materialized="reused")
    seasons = dbt.ref("feat_hr_value__seasons").order("season").df()
    held_out = dbt.ref("fit_hr_value__held_out").order("season").df()
    advancement = dbt.ref("runner_advancement").order("all").df()

    tables = hr_value.solve_seasons(seasons, advancement)
    return bundle({**tables, "backtest": hr_value.backtest(seasons, tables["seasons"], held_out)})
