import pandas as pd

from longball.stats import vintages
from longball.stats.hr_forecast import league
from longball.warehouse.fits import bundle


def model(dbt, session):
    dbt.config(materialized="reused")
    days = dbt.ref("feat_hr_forecast__days").order("game_date").df()
    dates = dbt.ref("feat_hr_forecast__dates").order("as_of_date").df()
    rates = league.season_rates(dbt.ref("feat_hr_forecast__team_seasons").df())
    seed = dbt.ref("hr_forecast_hyperparameters").df()
    parts = [
        league.forecast_season(season, days[days.season == season], rows, rates, seed)
        for season, rows in vintages.by_season(dates) or [(0, dates)]
    ]
    return bundle({name: pd.concat([part[name] for part in parts]) for name in parts[0]})
