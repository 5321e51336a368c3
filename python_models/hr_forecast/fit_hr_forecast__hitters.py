from longball.stats.forecast import hitters, vintages
from longball.warehouse.fits import FitCache, bundle


def model(dbt, session):
    seed = dbt.ref("hr_forecast_hyperparameters").df()
    teams = dbt.ref("feat_hr_forecast__teams").order("as_of_date, team").df()
    batters = dbt.ref("feat_hr_forecast__batters").order("as_of_date, player_id").df()
    frames = {}
    with FitCache("hr_forecast_hitters") as remember:
        for subject, rows in (("team", teams), ("batter", batters)):
            frames[f"{subject}_forecasts"], frames[f"{subject}_distributions"] = (
                hitters.forecast_seasons(subject, rows, vintages.from_seed(seed, subject), remember)
            )
    return bundle(frames)
