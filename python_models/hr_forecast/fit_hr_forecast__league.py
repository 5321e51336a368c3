from longball.stats import vintages
from longball.stats.hr_forecast import league, teams
from longball.warehouse.fits import bundle


def model(dbt, session):
    dbt.config(
        materialized="reused",
        meta={
            "seasons_of": "feat_hr_forecast__dates",
            "reads": {"feat_hr_forecast__team_seasons": "earlier"},
        },
    )
    days = dbt.ref("feat_hr_forecast__days").order("game_date").df()
    dates = dbt.ref("feat_hr_forecast__dates").order("as_of_date").df()
    rates = league.season_rates(dbt.ref("feat_hr_forecast__team_seasons").df())
    seed = dbt.ref("hr_forecast_hyperparameters").df()
    frames = league.forecast_season(dbt.season, days, dates, rates, seed)

    rows = dbt.ref("feat_hr_forecast__teams").order("as_of_date, team").df()
    terms = vintages.choose(seed, "team", dbt.season, teams.DEFAULT_TERMS)
    return bundle(frames | teams.forecast(rows.merge(frames["outlook"]), terms))
