from longball.stats.forecast import league, vintages
from longball.warehouse.fits import FitCache, bundle


def model(dbt, session):
    days = dbt.ref("feat_hr_forecast__days").order("game_date").df()
    dates = dbt.ref("feat_hr_forecast__dates").order("as_of_date").df()
    rates = league.season_rates(dbt.ref("feat_hr_forecast__team_seasons").df())
    seeded = vintages.from_seed(dbt.ref("hr_forecast_hyperparameters").df(), "league")
    with FitCache("hr_forecast_league") as remember:
        frames = league.forecast_seasons(days, dates, rates, seeded, remember)
    return bundle(frames)
