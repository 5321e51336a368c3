from longball.stats import hr_value
from longball.warehouse.fits import FitCache, bundle


def model(dbt, session):
    seasons = dbt.ref("feat_hr_value__seasons").order("season").df()
    plays = dbt.ref("feat_hr_value__training_plays").order("all").df()
    advancement = dbt.ref("runner_advancement").order("all").df()

    tables = hr_value.solve_seasons(seasons, advancement)
    with FitCache("hr_value") as remember:
        held_out = remember(hr_value.leave_one_season_out, *hr_value.training_data(plays, seasons))
    return bundle({**tables, "backtest": hr_value.backtest(seasons, tables["seasons"], held_out)})
