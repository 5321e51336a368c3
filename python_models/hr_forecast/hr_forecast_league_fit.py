from longball.stats.forecast import league, vintages
from longball.warehouse.fits import FitCache, bundle


def model(dbt, session):
    days = dbt.ref("int_forecast_days").order("game_date").df()
    dates = dbt.ref("int_forecast_dates").order("as_of_date").df()
    rates = league.season_rates(dbt.ref("int_team_season_totals").df())
    seeded = vintages.from_seed(dbt.ref("hr_forecast_hyperparameters").df(), "league")
    with FitCache("hr_forecast_league") as remember:
        frames = league.forecast_seasons(days, dates, rates, seeded, remember)
    return bundle(frames)
