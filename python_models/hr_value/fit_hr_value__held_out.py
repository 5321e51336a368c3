from longball.stats import hr_value


def model(dbt, session):
    dbt.config(materialized="reused")
    seasons = dbt.ref("feat_hr_value__event_seasons").order("season").df()
    plays = dbt.ref("feat_hr_value__training_plays").order("all").df()
    return hr_value.leave_one_season_out(*hr_value.training_data(plays, seasons))
