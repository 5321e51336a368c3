from longball.stats import markov
from longball.warehouse.fits import FitCache, bundle


def model(dbt, session):
    seasons = dbt.ref("feat_hr_value__seasons").order("season").df()
    plays = dbt.ref("feat_hr_value__training_plays").order("all").df()
    advancement = dbt.ref("runner_advancement").order("all").df()

    tables = markov.solve_seasons(seasons, advancement)
    with FitCache("hr_value") as remember:
        held_out = remember(markov.leave_one_season_out, *markov.training_data(plays, seasons))
    return bundle({**tables, "backtest": markov.backtest(seasons, tables["seasons"], held_out)})
