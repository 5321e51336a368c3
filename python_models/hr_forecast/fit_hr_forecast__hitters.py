from longball.stats.hr_forecast import hitters
from longball.warehouse.fits import bundle, unbundle


def model(dbt, session):
    dbt.config(materialized="reused")
    seed = dbt.ref("hr_forecast_hyperparameters").df()
    league = unbundle(dbt.ref("fit_hr_forecast__league"), "outlook")
    teams = dbt.ref("feat_hr_forecast__teams").order("as_of_date, team").df()
    batters = dbt.ref("feat_hr_forecast__batters").order("as_of_date, player_id").df()
    frames = {}
    for subject, rows in (("team", teams), ("batter", batters)):
        frames[f"{subject}_forecasts"], frames[f"{subject}_distributions"] = (
            hitters.forecast_seasons(subject, rows.merge(league), seed)
        )
    return bundle(frames)
